//! The best run of a stage. The type mirrors the file.

use std::collections::btree_map;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Unknown;
use crate::highway::tour::{Medal, Time};
use crate::highway::{CarGame, RunResult};
use crate::profile::replays::ReplayId;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct StageRecord {
    /// Straight from the file, so it may hold anything. Show it with `text::fitted`.
    pub name: String,
    #[serde(rename = "time_ms")]
    pub time: Time,
    /// Only for people who read the file. The game works the medal out from the time.
    #[serde(default)]
    medal: String,
    #[serde(rename = "splits_ms", default)]
    pub splits: Vec<Time>,
    pub date: Date,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replay: Option<ReplayId>,
    #[serde(flatten)]
    unknown: Unknown,
}

impl StageRecord {
    /// Stores this run in a place, unless that holds one as quick.
    pub(super) fn keep_if_best(&self, place: btree_map::Entry<'_, impl Ord, Self>) {
        let best = place.or_insert(self.clone());
        if self.time < best.time {
            best.clone_from(self);
        }
    }

    /// `None` unless the game is a stage that was finished.
    pub fn of(game: &CarGame, date: Date, replay: ReplayId) -> Option<Self> {
        let (tour, RunResult::Time(time)) = (game.tour()?, game.result()) else {
            return None;
        };
        Some(Self {
            name: game.settings().name.clone(),
            time,
            medal: Medal::name_of(game.medal()).to_owned(),
            splits: tour.splits.clone(),
            date,
            replay: Some(replay),
            unknown: Unknown::new(),
        })
    }
}
