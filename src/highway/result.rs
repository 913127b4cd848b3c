//! The result of a run, which can be compared with another on the same road.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::rules::Rules;
use super::tour::{Medal, Time};
use super::{CarGame, GameOver};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RunResult {
    /// On the classic road, however the run ended.
    Points(u64),
    #[serde(rename = "time_ms")]
    Time(Time),
    /// A stage whose finish line was not reached.
    Unfinished,
}

impl RunResult {
    /// `Greater` if `self` is the better result.
    pub fn against(self, other: Self) -> Ordering {
        match (self, other) {
            (Self::Points(own), Self::Points(other)) => own.cmp(&other),
            (Self::Time(own), Self::Time(other)) => other.cmp(&own),
            _ => (other == Self::Unfinished).cmp(&(self == Self::Unfinished)),
        }
    }
}

impl CarGame {
    pub(crate) fn time(&self) -> Time {
        Time::of_ticks(self.ticks_played())
    }

    pub(crate) fn medal(&self) -> Option<Medal> {
        let RunResult::Time(time) = self.result() else { return None };
        self.tour()?.stage.medal(time)
    }

    pub(crate) fn result(&self) -> RunResult {
        let has_finished = self.game_over() == Some(GameOver::Finished);
        match self.rules {
            Rules::Classic { .. } => RunResult::Points(self.score()),
            Rules::Tour(_) if has_finished => RunResult::Time(self.time()),
            Rules::Tour(_) => RunResult::Unfinished,
        }
    }
}
