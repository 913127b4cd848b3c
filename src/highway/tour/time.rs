//! A time on a stage.

use std::fmt::{self, Display, Formatter};

use serde::{Deserialize, Serialize};

use crate::highway::TICKS_PER_SECOND;

/// A time in milliseconds, which prints as seconds, as in `61.275`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Time(pub u32);

impl Time {
    pub fn of_ticks(ticks: u32) -> Self {
        Self(ticks * (1000 / TICKS_PER_SECOND))
    }

    pub fn seconds(self) -> f64 {
        f64::from(self.0) / 1000.0
    }

    /// The absolute difference.
    pub fn gap(self, other: Self) -> Self {
        Self(self.0.abs_diff(other.0))
    }
}

impl Display for Time {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{:03}", self.0 / 1000, self.0 % 1000))
    }
}
