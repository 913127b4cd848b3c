//! A car as the screen shows it.

use super::playback::Playback;
use crate::dice::{RaceCar, Rival};
use crate::tui::widgets::prelude::*;

pub struct Racer {
    pub name: &'static str,
    pub car: RaceCar,
    pub color: Rgb,
    pub rival: Option<Rival>,
    pub playback: Playback,
}
