//! The die that both cars roll.

use std::ops::RangeInclusive;

use crate::util::rng::Generator;

/// A fair six-sided die, or one that always shows the same number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Die {
    fixed: Option<u32>,
}

/// Why a number cannot be a fixed die.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DieError {
    /// The roll is 0 or less.
    #[error("with a roll of 0 or less the race would never end")]
    TooSmall,
    /// The roll is over 1000.
    #[error("the largest roll is {}", Die::MAX_FIXED)]
    TooLarge,
}

impl Die {
    /// Rolls 1 to 6, each as likely as the others.
    pub const RANDOM: Self = Self { fixed: None };

    pub(crate) const MAX_FIXED: u32 = 1000;

    /// A die that always shows `roll`.
    ///
    /// # Errors
    ///
    /// If `roll` is not from 1 to 1000.
    pub fn fixed(roll: i64) -> Result<Self, DieError> {
        match u32::try_from(roll) {
            Ok(roll @ 1..=Self::MAX_FIXED) => Ok(Self { fixed: Some(roll) }),
            _ if roll < 1 => Err(DieError::TooSmall),
            _ => Err(DieError::TooLarge),
        }
    }

    /// The number that a fixed die shows, or `None` for the random one.
    #[must_use]
    pub fn fixed_roll(self) -> Option<u32> {
        self.fixed
    }

    /// Reads an answer to the classic first prompt, where -1 means random.
    pub(crate) fn from_answer(answer: i64) -> Result<Self, DieError> {
        if answer == -1 { Ok(Self::RANDOM) } else { Self::fixed(answer) }
    }

    /// The rolls that can come up, all equally likely.
    pub(crate) fn faces(self) -> RangeInclusive<u32> {
        self.fixed.map_or(1..=6, |roll| roll..=roll)
    }

    pub(super) fn roll(self, rng: &mut Generator) -> u32 {
        self.fixed.unwrap_or_else(|| 1 + rng.below(6))
    }
}
