//! The parts that more than one screen is built from.
//!
//! `examples.rs` shows each of them in use, as tests. `cargo test examples` runs them.

pub mod bars;
mod big_text;
mod blank;
pub mod confetti;
mod countryside;
mod dialog;
pub mod end_menu;
#[cfg(test)]
mod examples;
pub mod form;
pub mod form_chart;
mod jump;
pub mod menu;
pub mod page;
mod panel;
pub mod pause;
mod podium;
mod portrait;
mod scroll;
mod sidebar;
mod skyline;
mod surface;
mod text_field;
mod title_backdrop;
mod title_picture;
mod too_small;
mod ui;
mod wrap;

pub use big_text::BigText;
pub use blank::Blank;
pub use countryside::Countryside;
pub use dialog::{Card, Dialog};
pub use jump::JumpKind;
pub use panel::{Panel, middle, render_centered, split_bottom, split_top};
pub use podium::Podium;
pub use portrait::Portrait;
pub use scroll::Scroll;
pub use sidebar::Sidebar;
pub use skyline::Skyline;
pub use surface::Surface;
pub use text_field::TextField;
pub use title_backdrop::TitleBackdrop;
pub use too_small::TooSmall;
pub use ui::{ClickMap, FRAME, Ui};
pub use wrap::wrap;
