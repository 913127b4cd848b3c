//! The score of the live races against one friend. The type mirrors the file.

use std::collections::BTreeSet;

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
    /// The IDs of the races that have begun, and have no result.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub unfinished: BTreeSet<String>,
    /// The ID of the latest race with a result. A guest who joins again after the finish sees that race twice.
    last_race: String,
    #[serde(flatten)]
    unknown: Unknown,
}

impl LiveScore {
    /// Returns whether that gives a new result.
    pub(super) fn add(&mut self, race: u64, outcome: Option<Outcome>) -> bool {
        let id = format!("{race:016x}");
        if self.last_race == id {
            return false;
        }
        let Some(outcome) = outcome else {
            self.unfinished.insert(id);
            return false;
        };
        self.unfinished.remove(&id);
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
