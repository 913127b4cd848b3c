//! The score of the live races against one friend. The type mirrors the file.

use serde::{Deserialize, Serialize};

use super::Unknown;
use crate::dice::Outcome;

/// As this player sees it.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct LiveScore {
    pub won: u32,
    pub tied: u32,
    pub lost: u32,
    /// The ID of the latest race. A guest who joins again after the finish sees that race twice.
    last_race: String,
    #[serde(flatten)]
    unknown: Unknown,
}

impl LiveScore {
    /// Returns whether the race is new.
    pub(super) fn add(&mut self, race: u64, outcome: Outcome) -> bool {
        let id = format!("{race:016x}");
        if self.last_race == id {
            return false;
        }
        self.last_race = id;
        let count = match outcome {
            Outcome::Win => &mut self.won,
            Outcome::Tie => &mut self.tied,
            Outcome::Loss => &mut self.lost,
        };
        *count = count.saturating_add(1);
        true
    }
}
