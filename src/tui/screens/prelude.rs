//! What nearly every screen needs.

pub use std::time::Duration;

pub(super) use super::help;
pub use crate::tui::route::{RaceStart, Route};
pub use crate::tui::screen::{Activity, Event, Keyboard, Mouse, Screen, Status, Transition};
pub use crate::tui::session::Session;
pub use crate::tui::sound::Sound;
pub use crate::tui::widgets::page::Entry;
pub use crate::tui::widgets::prelude::*;
