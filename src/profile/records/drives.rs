//! The best runs on the highway and on the tour. The types mirror the file.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Records, StageRecord, Timing, Unknown};
use crate::highway::recording::Recording;
use crate::highway::tour::{Stage, StageId};
use crate::highway::{Difficulty, Settings};
use crate::profile::replays::{ReplayCode, ReplayId};
use crate::util::named::Named;
use crate::util::text;

/// The places in a highway table.
pub const TOP: usize = 10;

#[derive(Debug, Clone)]
pub enum DriveUpdate {
    /// The recording of any run, whether it counts or not. It comes before the result that names it.
    Recording(ReplayCode, RunState),
    Run {
        lanes: usize,
        difficulty: Difficulty,
        entry: Entry,
    },
    /// With the ID of a stage of the tour.
    Stage(u8, StageRecord),
    DailyRoad(Timing, Entry),
    DailyStage(Date, Timing, StageRecord),
}

/// How a run stood when it was recorded.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RunState {
    UnderWay,
    Left,
    Ended,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Table {
    lanes: usize,
    difficulty: String,
    top: Vec<Entry>,
    #[serde(flatten)]
    unknown: Unknown,
}

/// One highway run.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Entry {
    /// Straight from the file, so it may hold anything. Show it with `text::fitted`.
    pub name: String,
    pub score: u64,
    pub distance: u64,
    pub date: Date,
    pub seed: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replay: Option<ReplayId>,
    #[serde(flatten)]
    pub unknown: Unknown,
}

/// Which table a highway run belongs to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum TableId {
    Highway { lanes: usize, difficulty: String },
    Daily,
}

impl TableId {
    pub fn of(settings: &Settings) -> Self {
        Self::Highway { lanes: settings.lanes, difficulty: settings.difficulty.to_string() }
    }

    pub fn title(&self) -> String {
        match self {
            Self::Highway { lanes, difficulty } => {
                let plural = if *lanes == 1 { "" } else { "s" };
                format!("Highway: {lanes} lane{plural}, {}", text::escaped(difficulty))
            }
            Self::Daily => "Daily road".to_owned(),
        }
    }
}

impl Table {
    fn table_id(&self) -> TableId {
        TableId::Highway { lanes: self.lanes, difficulty: self.difficulty.clone() }
    }
}

impl Entry {
    /// Only random seeds count, so no two runs of a table share one.
    fn is_same_road(&self, other: &Self) -> bool {
        self.seed == other.seed
    }

    /// Sorts the better run first: by score, and then by distance.
    pub(super) fn standing(&self) -> Reverse<(u64, u64)> {
        Reverse((self.score, self.distance))
    }
}

impl Records {
    pub(super) fn add_drive(&mut self, update: &DriveUpdate) {
        match update {
            DriveUpdate::Recording(code, _) => {
                _ = self.codes.insert(ReplayId::of(code), code.clone());
            }
            DriveUpdate::Run { lanes, difficulty, entry } => {
                self.add_run(*lanes, &difficulty.to_string(), entry);
            }
            DriveUpdate::Stage(id, run) => run.keep_if_best(self.tour.entry(id.to_string())),
            DriveUpdate::DailyRoad(timing, entry) => self.add_daily_road(*timing, entry),
            DriveUpdate::DailyStage(day, timing, run) => self.add_daily_stage(*day, *timing, run),
        }
        self.sort();
    }

    fn add_run(&mut self, lanes: usize, difficulty: &str, entry: &Entry) {
        let index = self.table_index(lanes, difficulty).unwrap_or(self.highway.len());
        if index == self.highway.len() {
            let difficulty = difficulty.to_owned();
            self.highway.push(Table {
                lanes,
                difficulty,
                top: Vec::new(),
                unknown: Unknown::new(),
            });
        }
        let top = &mut self.highway[index].top;
        // A run is saved at each coin, and takes one place however often that is.
        top.retain(|old| !(old.is_same_road(entry) && old.standing() >= entry.standing()));
        top.push(entry.clone());
        top.sort_by_key(Entry::standing);
        top.truncate(TOP);
    }

    /// The default road's table, the daily one, and then any others that have runs.
    pub fn tables(&self) -> Vec<(TableId, &[Entry])> {
        let usual = TableId::of(&Settings::default());
        let others = self.highway.iter().map(|table| (table.table_id(), &table.top[..]));
        let first = [usual.clone(), TableId::Daily].map(|table_id| {
            let entries = self.entries(&table_id);
            (table_id, entries)
        });
        first.into_iter().chain(others.filter(|(table_id, _)| *table_id != usual)).collect()
    }

    pub fn stage(&self, stage: &Stage) -> Option<&StageRecord> {
        match stage.id {
            StageId::Tour(id) => self.tour.get(&id.to_string()),
            StageId::Generated(_) | StageId::GeneratedWithCorners(_) => {
                self.daily_stage(stage.day()?)
            }
        }
    }

    /// On how many of the tour's stages the player has a medal.
    pub fn medals(&self) -> usize {
        // Reading the stages takes time, which the first frame need not spend.
        if self.tour.is_empty() {
            return 0;
        }
        Stage::tour().iter().filter_map(|stage| stage.medal(self.stage(stage)?.time)).count()
    }

    pub fn has_recording(&self, id: &ReplayId) -> bool {
        self.codes.contains_key(id)
    }

    pub fn recording(&self, id: &ReplayId) -> Option<Recording> {
        Recording::from_text(self.codes.get(id)?).ok()
    }

    /// The recordings that any record names.
    pub(super) fn replay_ids(&self) -> HashSet<ReplayId> {
        let runs = self.highway.iter().flat_map(|table| &table.top).chain(&self.daily);
        let stages = self.tour.values().chain(self.daily_stages.values());
        let ids = runs.map(|run| &run.replay).chain(stages.map(|stage| &stage.replay)).flatten();
        let ids = ids.chain(self.friends.iter().map(|run| &run.replay));
        ids.cloned().chain(self.days.replay_ids()).collect()
    }

    pub fn entries(&self, table_id: &TableId) -> &[Entry] {
        let TableId::Highway { lanes, difficulty } = table_id else {
            return &self.daily;
        };
        self.table_index(*lanes, difficulty).map_or(&[], |index| &self.highway[index].top)
    }

    fn table_index(&self, lanes: usize, difficulty: &str) -> Option<usize> {
        self.highway.iter().position(|table| table.lanes == lanes && table.difficulty == difficulty)
    }

    /// Makes one table of several for the same road, as when two files were joined by hand.
    pub(super) fn merge_tables(&mut self) {
        let mut places = HashMap::new();
        let mut merged = Vec::new();
        for mut table in std::mem::take(&mut self.highway) {
            if let Some(difficulty) = Difficulty::named(&table.difficulty) {
                table.difficulty = difficulty.to_string();
            }
            let place = *places
                .entry((table.lanes, table.difficulty.clone()))
                .or_insert(self.highway.len());
            if let Some(first) = self.highway.get_mut(place) {
                first.top.extend(table.top);
                for (name, value) in table.unknown {
                    first.unknown.entry(name).or_insert(value);
                }
                merged.push(place);
            } else {
                self.highway.push(table);
            }
        }
        merged.sort_unstable();
        merged.dedup();
        for place in merged {
            let mut seen = HashSet::new();
            self.highway[place].top.retain(|entry| seen.insert(entry.clone()));
        }
    }

    /// The sorts are stable, so of two equal runs the earlier stays ahead.
    pub(super) fn sort(&mut self) {
        self.daily.sort_by_key(|entry| Reverse(entry.date));
        self.highway.sort_by_key(|table| table.lanes);
        for table in &mut self.highway {
            table.top.sort_by_key(Entry::standing);
        }
    }
}
