//! How much of the road the player sees. This is part of the rules, and the same on every terminal.

use std::ops::Range;

pub(in crate::highway) const PLAYER_LENGTH: f64 = 5.0;

/// The front of the player's car.
#[derive(Debug, Clone, Copy)]
pub struct Viewpoint(pub f64);

impl Viewpoint {
    pub fn view(self) -> Range<f64> {
        self.stretch(&(-PLAYER_LENGTH - 15.0..60.0))
    }

    pub fn radar(self) -> Range<f64> {
        self.stretch(&(-100.0..300.0))
    }

    /// The stretch of road at these offsets from the player.
    pub(in crate::highway) fn stretch(self, offsets: &Range<f64>) -> Range<f64> {
        self.0 + offsets.start..self.0 + offsets.end
    }
}
