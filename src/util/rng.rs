//! The seeded source of all chance.

use rand::distr::uniform::{SampleRange, SampleUniform};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// A random number generator that gives the same values on every platform.
///
/// It wraps `rand` so that a new version of that crate cannot break this API.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Generator(Xoshiro256PlusPlus);

impl Generator {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Draws a number that is at least 0 and less than 1.
    pub fn fraction(&mut self) -> f64 {
        self.0.random()
    }

    /// Draws an item from a list that is not empty.
    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.within(0..items.len())]
    }

    /// Draws a value from a range that is not empty.
    pub(crate) fn within<T: SampleUniform>(&mut self, range: impl SampleRange<T>) -> T {
        self.0.random_range(range)
    }

    /// Draws a seed for a new game, short enough to type.
    pub(crate) fn seed(&mut self) -> u64 {
        self.within(0..1_000_000_000)
    }
}
