//! A car and its picture.

use std::fmt;

/// The roof over the wheels, with `#` in place of the car's number.
const ART: &str = include_str!("../../assets/race-car.txt");

/// A numbered car on the track.
///
/// `Display` draws it in two lines, with one underscore behind the wheels for
/// each spot that it has moved.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RaceCar {
    number: u8,
    position: u32,
}

impl RaceCar {
    /// The width of the picture, in columns.
    pub(crate) const WIDTH: u8 = 7;

    /// A car on the start line.
    #[must_use]
    pub fn new(number: u8) -> Self {
        Self { number, position: 0 }
    }

    /// The number on the roof.
    #[must_use]
    pub fn number(&self) -> u8 {
        self.number
    }

    /// The spots moved so far, which may be past the finish.
    #[must_use]
    pub fn position(&self) -> u32 {
        self.position
    }

    /// Puts the car on a spot.
    pub fn set_position(&mut self, position: u32) {
        self.position = position;
    }

    /// Moves the car ahead.
    pub fn move_forward(&mut self, spaces: u32) {
        self.position = self.position.saturating_add(spaces);
    }

    /// The roof and the wheels, without the trail.
    pub(crate) fn art(self) -> (String, &'static str) {
        let (roof, wheels) = ART.trim_end().split_once('\n').unwrap_or_default();
        (roof.replace('#', &self.number.to_string()), wheels)
    }
}

impl fmt::Display for RaceCar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (roof, wheels) = self.art();
        write!(f, "{roof}\n{}{wheels}", "_".repeat(self.position as usize))
    }
}
