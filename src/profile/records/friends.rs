//! The best run of each friend on each road. The type mirrors the file.

use serde::{Deserialize, Serialize};

use super::{Records, TableId, Unknown};
use crate::highway::recording::Recording;
use crate::highway::{Road, RunResult, Settings};
use crate::profile::replays::ReplayId;
use crate::util::calendar;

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

impl Records {
    /// The player's best result on the road of a friend's run.
    pub fn own_result(&self, run: &FriendRun) -> Option<RunResult> {
        let recorded = self.recording(&run.replay).and_then(|recording| self.record_on(&recording));
        let shared = self.shared_drives.get(&run.road).copied();
        recorded.into_iter().chain(shared).max_by(|one, other| one.against(*other))
    }

    /// What the tables have for the road of a recording.
    fn record_on(&self, Recording { road, settings, .. }: &Recording) -> Option<RunResult> {
        match road {
            Road::Stage(stage) => self.stage(stage).map(|best| RunResult::Time(best.time)),
            Road::Classic { .. } | Road::Daily(_) => {
                let table = TableId::of(settings);
                let day = calendar::day_of(road.seed())
                    .filter(|_| table == TableId::of(&Settings::default()));
                let listed = self.entries(&table).iter().find(|entry| entry.seed == road.seed());
                listed.or_else(|| self.daily_road(day?)).map(|entry| RunResult::Points(entry.score))
            }
        }
    }

    pub(super) fn add_shared_drive(&mut self, road: &str, result: RunResult) {
        let best = self.shared_drives.entry(road.to_owned()).or_insert(result);
        if result.against(*best).is_gt() {
            *best = result;
        }
    }
}
