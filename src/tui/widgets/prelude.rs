//! What nearly every file that draws needs.

pub use ratatui::Frame;
pub use ratatui::buffer::Buffer;
pub use ratatui::layout::Constraint::{Fill, Length};
pub use ratatui::layout::{Layout, Margin, Rect, Size};
pub use ratatui::style::{Style, Stylize};
pub use ratatui::text::{Line, Span};
pub use ratatui::widgets::{Paragraph, Widget};

pub use super::{
    BigText, Blank, Card, Dialog, FRAME, Panel, Surface, Ui, middle, split_bottom, split_top, wrap,
};
pub use crate::tui::input::{Action, Hint, Keymap, LEFT_RIGHT, PAGES, UP_DOWN};
pub use crate::tui::pixels::{Palette, PixelRect, Pixels, Sheet, Sprite};
pub use crate::tui::style::{BLACK, Camera, Character, DisplayOptions, Rgb, Theme, WHITE};
pub use crate::util::named::Named;
pub use crate::util::num::*;
