//! The keys that drive the player's car.

use std::ops::BitOr;

use super::Side;

/// A set of keys, as in `Keys::UP | Keys::RIGHT`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Keys(u8);

impl Keys {
    /// No key.
    pub const NONE: Self = Self(0);
    /// One lane to the left, which is toward lane 0.
    pub const UP: Self = Self(1);
    /// Adds 1 to the velocity.
    pub const RIGHT: Self = Self(2);
    /// One lane to the right.
    pub const DOWN: Self = Self(4);
    /// Takes 1 off the velocity.
    pub const LEFT: Self = Self(8);

    /// Starts the boost, on the tour.
    pub(crate) const BOOST: Self = Self(16);

    pub(crate) fn toward(side: Side) -> Self {
        match side {
            Side::Left => Self::UP,
            Side::Right => Self::DOWN,
        }
    }

    /// The intersection of the two sets.
    pub(crate) fn only(self, keys: Self) -> Self {
        Self(self.0 & keys.0)
    }

    pub(crate) fn contains(self, keys: Self) -> bool {
        self.0 & keys.0 == keys.0
    }
}

impl BitOr for Keys {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
