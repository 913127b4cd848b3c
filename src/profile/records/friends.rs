//! The best run of each friend on each road. The type mirrors the file.

use serde::{Deserialize, Serialize};

use super::Unknown;
use crate::highway::RunResult;
use crate::highway::recording::Recording;
use crate::profile::replays::ReplayId;

/// The texts come straight from the file, so show them with `text::fitted`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct FriendRun {
    pub name: String,
    /// The command that gives the road.
    pub road: String,
    pub title: String,
    pub result: RunResult,
    pub replay: ReplayId,
    #[serde(flatten)]
    unknown: Unknown,
}

impl FriendRun {
    pub fn of(recording: &Recording) -> Self {
        Self {
            name: recording.settings.name.clone(),
            road: recording.road.command(&recording.settings),
            title: recording.road.title(),
            result: recording.result(),
            replay: ReplayId::of(&recording.to_code()),
            unknown: Unknown::new(),
        }
    }

    /// Puts the run first in the list, unless the list has as good a run by this friend on this road.
    pub(super) fn add_to(&self, runs: &mut Vec<Self>) {
        let is_same = |run: &Self| run.name == self.name && run.road == self.road;
        runs.retain(|run| !is_same(run) || run.result.against(self.result).is_ge());
        if !runs.iter().any(is_same) {
            runs.insert(0, self.clone());
        }
    }
}
