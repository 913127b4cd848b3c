//! What nearly every screen needs.

pub use std::time::Duration;

pub(super) use super::help;
pub use crate::tui::route::Route;
pub use crate::tui::screen::{Activity, Keyboard, Mouse, Screen, ScreenEvent, Status, Transition};
pub use crate::tui::session::{Session, Work, WorkResult};
pub use crate::tui::sound::Sound;
pub use crate::tui::widgets::page::Entry;
pub use crate::tui::widgets::prelude::*;
