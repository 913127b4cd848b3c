//! The parts that more than one screen is built from.

pub mod bars;
mod big_text;
mod blank;
pub mod confetti;
mod countryside;
mod dialog;
pub mod end_menu;
pub mod form;
pub mod menu;
pub mod page;
mod panel;
pub mod pause;
mod portrait;
pub mod prelude;
mod scroll;
mod sidebar;
mod skyline;
mod surface;
mod title_backdrop;
mod too_small;
mod ui;
mod wrap;

pub use big_text::BigText;
pub use blank::Blank;
pub use countryside::Countryside;
pub use dialog::{Card, Dialog};
pub use panel::{Panel, middle, split_bottom, split_top};
pub use portrait::{Portrait, stars};
pub use scroll::Scroll;
pub use sidebar::Sidebar;
pub use skyline::Skyline;
pub use surface::Surface;
pub use title_backdrop::TitleBackdrop;
pub use too_small::TooSmall;
pub use ui::{ClickMap, FRAME, Ui};
pub use wrap::wrap;
