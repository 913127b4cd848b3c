//! The seeded source of all chance.

use std::ops::{Range, RangeInclusive};

use rand::distr::uniform::{SampleRange, SampleUniform};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};

use super::num::{floor, real, unsigned};

/// A random number generator that gives the same values on every platform.
///
/// It wraps `rand` so that a new version of that crate cannot break this API. The highway
/// takes only raw bits from it, since recordings depend on how those become numbers.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Generator(Xoshiro256PlusPlus);

impl Generator {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Draws a number that is at least 0 and less than 1.
    #[expect(clippy::cast_precision_loss, reason = "53 bits fit exactly")]
    pub fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
    }

    pub(crate) fn real(&mut self, range: Range<f64>) -> f64 {
        range.start + (range.end - range.start) * self.fraction()
    }

    pub(crate) fn whole(&mut self, range: RangeInclusive<u32>) -> u32 {
        let count = f64::from(range.end() - range.start()) + 1.0;
        range.start() + floor(count * self.fraction()).unsigned_abs()
    }

    /// Draws an index into a list that is not empty.
    pub(crate) fn index(&mut self, length: usize) -> usize {
        unsigned(floor(real(length) * self.fraction()))
    }

    /// Draws an item from a list that is not empty.
    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.index(items.len())]
    }

    /// Draws as `rand` does, which is what gives a dice seed its race.
    pub(crate) fn within<T: SampleUniform>(&mut self, range: impl SampleRange<T>) -> T {
        self.0.random_range(range)
    }

    /// Draws a seed for a new game, short enough to type.
    pub(crate) fn seed(&mut self) -> u64 {
        self.within(0..1_000_000_000)
    }
}
