//! Which of the two cars.

use std::ops::{Index, IndexMut};

/// Seat one is always a person at this keyboard, and is drawn in the upper lane. Either seat may
/// start a rally, so "you" are seat one even in a race that a friend starts.
///
/// A seat indexes any pair of values, as in `positions[seat]`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Seat {
    One,
    Two,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    /// The number on the car's roof.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }
}

impl<T> Index<Seat> for [T; 2] {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self[seat as usize]
    }
}

impl<T> IndexMut<Seat> for [T; 2] {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat as usize]
    }
}
