//! The seeded random number generator.

use std::ops::{Range, RangeInclusive};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::num::{floor, to_f64, to_usize};

/// A random number generator that gives the same values on every platform.
///
/// The type wraps `rand` so that a new version of that crate cannot break this API. Only raw bits
/// come from `rand`, since seeds and recordings depend on how the bits become numbers.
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

    pub(crate) fn float_in(&mut self, range: Range<f64>) -> f64 {
        range.start + (range.end - range.start) * self.fraction()
    }

    pub(crate) fn int_in(&mut self, range: RangeInclusive<u32>) -> u32 {
        let count = f64::from(range.end() - range.start()) + 1.0;
        range.start() + floor(count * self.fraction()).unsigned_abs()
    }

    /// Draws an index into a list that is not empty.
    pub(crate) fn index(&mut self, length: usize) -> usize {
        to_usize(floor(to_f64(length) * self.fraction()))
    }

    /// Draws an item from a list that is not empty.
    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.index(items.len())]
    }

    /// The items in a random order. Each is drawn only when it is asked for.
    pub(crate) fn shuffled<T>(&mut self, mut items: Vec<T>) -> impl Iterator<Item = T> {
        std::iter::from_fn(move || {
            (!items.is_empty()).then(|| items.remove(self.index(items.len())))
        })
    }

    /// Draws a number below `count` by Canon's method. Dice seeds depend on these exact steps.
    pub(crate) fn below(&mut self, count: u32) -> u32 {
        let mut scaled_draw = || (self.0.next_u64() >> 32) * u64::from(count);
        let mut product = scaled_draw();
        // A second draw supplies lower bits, but only if they could carry into the result.
        if product & 0xffff_ffff > count.wrapping_neg().into() {
            product += scaled_draw() >> 32;
        }
        (product >> 32) as u32
    }

    /// Draws a seed for a new game, short enough to type.
    pub(crate) fn seed(&mut self) -> u64 {
        self.below(1_000_000_000).into()
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    /// Earlier releases rolled with this version of `rand`. If a later one differs, pin the values.
    #[test]
    fn the_sampler_gives_the_values_of_rand_0_10() {
        for count in [1, 6, 3_000_000_000] {
            let [mut own, mut theirs] = [1; 2].map(Generator::new);
            assert!((0..10_000).all(|_| own.below(count) == theirs.0.random_range(0..count)));
        }
    }
}
