//! What nearly every file that draws needs. Everything else is imported by name.

pub use ratatui::Frame;
pub use ratatui::buffer::Buffer;
pub use ratatui::layout::Constraint::{Fill, Length};
pub use ratatui::layout::{Layout, Margin, Rect, Size};
pub use ratatui::style::{Style, Stylize};
pub use ratatui::text::{Line, Span};
pub use ratatui::widgets::{Paragraph, Widget};

pub use super::input::{Action, Hint};
pub use super::style::Theme;
pub use super::widgets::Ui;
pub use crate::util::num::*;
