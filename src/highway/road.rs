//! Which road a run is on.

use std::sync::Arc;

use jiff::civil::Date;

use super::tour::Stage;
use crate::util::calendar;

#[derive(Debug, Clone, PartialEq)]
pub enum Road {
    Classic {
        seed: u64,
    },
    /// The classic road that everyone gets on this day.
    Daily(Date),
    Stage(Arc<Stage>),
}

impl Road {
    pub fn seed(&self) -> u64 {
        match self {
            Self::Classic { seed } => *seed,
            Self::Daily(day) => calendar::seed(*day),
            Self::Stage(stage) => stage.seed,
        }
    }
}
