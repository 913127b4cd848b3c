//! The records, and how a result changes them. The types mirror the file.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::GameResult;
use super::cup::CupRecord;
use super::daily::Days;
use super::friends::FriendRun;
use super::live::LiveScore;
use super::puzzles::PuzzleRecord;
use super::rally::RallyRecord;
use super::season::SeasonRecord;
use super::shared_games::SharedRecord;
use super::tour::StageRecord;
use crate::dice::Outcome;
use crate::highway::recording::Recording;
use crate::highway::tour::{Stage, StageId};
use crate::highway::{Difficulty, Road, RunResult, Settings};
use crate::profile::replays::{ReplayCode, ReplayId};
use crate::rival::Rival;
use crate::util::named::Named;
use crate::util::text;

/// The places in a highway table.
pub const TOP: usize = 10;

/// Fields that this release does not know. They are written back as they came.
pub type Unknown = serde_json::Map<String, serde_json::Value>;

#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    pub dice: DiceRecord,
    highway: Vec<Table>,
    /// The best run of each day, newest first.
    pub(super) daily: Vec<Entry>,
    /// Keyed by the name of the rival's habit.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    cup: BTreeMap<String, CupRecord>,
    /// Keyed by the stage's ID.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    tour: BTreeMap<String, StageRecord>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub daily_stages: BTreeMap<Date, StageRecord>,
    #[serde(skip_serializing_if = "Days::is_empty")]
    pub(super) days: Days,
    /// The latest to arrive is first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub friends: Vec<FriendRun>,
    /// The player's best result on each road that is shared with a friend, by the road's command.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) shared_drives: BTreeMap<String, RunResult>,
    /// The latest to arrive is first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub shared_games: Vec<SharedRecord>,
    /// The name of the game that was last picked on the title.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub last_picked: String,
    /// Keyed by the friend's name, which comes straight from the file.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub live: BTreeMap<String, LiveScore>,
    #[serde(skip_serializing_if = "RallyRecord::is_empty")]
    pub rally: RallyRecord,
    #[serde(skip_serializing_if = "PuzzleRecord::is_empty")]
    pub puzzles: PuzzleRecord,
    #[serde(skip_serializing_if = "SeasonRecord::is_empty")]
    pub season: SeasonRecord,
    /// The names of the one-time tips that the player has seen.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub tips_shown: BTreeSet<String>,
    /// The recordings that have been read. They have files of their own.
    #[serde(skip)]
    pub(super) codes: BTreeMap<ReplayId, ReplayCode>,
    #[serde(flatten)]
    pub(super) unknown: Unknown,
}

#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct DiceRecord {
    pub won: u32,
    tied: u32,
    lost: u32,
    /// The wins in a row up to now.
    pub streak: u32,
    pub best_streak: u32,
    /// The moves made without the coach, and how many of them were the best.
    moves: u32,
    best_moves: u32,
    #[serde(flatten)]
    unknown: Unknown,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Table {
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

impl DiceRecord {
    pub fn races(&self) -> u32 {
        self.won.saturating_add(self.tied).saturating_add(self.lost)
    }

    /// Each figure's name and value, for showing.
    pub fn figures(&self) -> [(&'static str, String); 5] {
        let share = f64::from(self.best_moves) / f64::from(self.moves);
        [
            ("won", self.won.to_string()),
            ("tied", self.tied.to_string()),
            ("lost", self.lost.to_string()),
            ("best streak", self.best_streak.to_string()),
            (
                "best moves",
                if self.moves == 0 { "-".to_owned() } else { format!("{:.0}%", 100.0 * share) },
            ),
        ]
    }

    fn add(&mut self, outcome: Option<Outcome>, moves: u32, best_moves: u32) {
        let add = |count: &mut u32, more| *count = count.saturating_add(more);
        add(&mut self.moves, moves);
        add(&mut self.best_moves, best_moves);
        match outcome {
            Some(Outcome::Win) => add(&mut self.won, 1),
            Some(Outcome::Tie) => add(&mut self.tied, 1),
            Some(Outcome::Loss) => add(&mut self.lost, 1),
            None => {}
        }
        self.streak = if outcome == Some(Outcome::Win) { self.streak.saturating_add(1) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }
}

impl Records {
    pub fn add(&mut self, result: &GameResult) {
        match result {
            &GameResult::Race { outcome, moves, best_moves } => {
                self.dice.add(outcome, moves, best_moves);
            }
            GameResult::Recording(code, _) => {
                self.codes.insert(ReplayId::of(code), ReplayCode::clone(code));
            }
            GameResult::Stage(id, run) => run.keep_if_best(self.tour.entry(id.to_string())),
            GameResult::DayStarted(day) => _ = self.days.started.insert(*day),
            GameResult::DailyRoad(timing, entry) => self.add_daily_road(*timing, entry),
            GameResult::DailyStage(day, timing, run) => self.add_daily_stage(*day, *timing, run),
            GameResult::Friend(run, code) => {
                self.codes.insert(run.replay.clone(), ReplayCode::clone(code));
                run.add_to(&mut self.friends);
            }
            GameResult::FriendDeleted(id) => self.friends.retain(|run| run.replay != *id),
            GameResult::LiveRace { friend, race, outcome, given_away } => {
                let is_new = self.live.entry(friend.clone()).or_default().add(*race, *outcome);
                if let Some(given_away) = given_away.filter(|_| is_new) {
                    self.rally.add_to_form(given_away);
                }
            }
            GameResult::LiveScoreDeleted(friend) => _ = self.live.remove(friend),
            GameResult::PuzzleAnswered(set, index, answer) => {
                self.puzzles.add_answer(*set, *index, answer);
            }
            GameResult::Mistake(position, day) => self.puzzles.add_mistake(position, *day),
            GameResult::MistakeMended(position, day) => {
                self.puzzles.add_right_answer(position, *day);
            }
            GameResult::SeasonStarted(slot, season) => self.season.start(*slot, season),
            GameResult::Season { slot, before, now, counted } => {
                if self.season.update(*slot, before, now)
                    && let Some(counted) = counted
                {
                    self.rally.add(*counted);
                }
            }
            GameResult::SharedDrive(road, result) => self.add_shared_drive(road, *result),
            GameResult::FriendsAttempt(game, attempt) => self.add_friends_attempt(game, attempt),
            GameResult::FriendsAttemptDeleted(game, name) => {
                self.delete_friends_attempt(game, name);
            }
            GameResult::OwnAttempt { game, before, now, counted } => {
                if self.update_own_attempt(game, before, now)
                    && let Some(counted) = counted
                {
                    self.rally.add(*counted);
                }
            }
            GameResult::Regraded(game, answers, score) => self.regrade(game, answers, *score),
            GameResult::Picked(name) => (*name).clone_into(&mut self.last_picked),
            GameResult::Tip(name) => _ = self.tips_shown.insert((*name).to_owned()),
            GameResult::Rally(counted) => self.rally.add(*counted),
            GameResult::DailyRally { day, before, now } => {
                self.rally.update_daily(*day, before, now);
            }
            GameResult::Cup { rival, before, now } => {
                self.cup.entry(rival.name().to_owned()).or_default().update(before.as_ref(), now);
            }
            GameResult::Run { lanes, difficulty, entry } => {
                self.add_run(*lanes, &difficulty.to_string(), entry);
            }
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

    pub fn cup(&self, rival: Rival) -> CupRecord {
        self.cup.get(rival.name()).cloned().unwrap_or_default()
    }

    pub fn stage(&self, stage: &Stage) -> Option<&StageRecord> {
        match stage.id {
            StageId::Tour(id) => self.tour.get(&id.to_string()),
            StageId::Generated(_) => self.daily_stage(stage.day()?),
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

    /// The friends' runs on a road, best first.
    pub fn friends_on(&self, road: &Road, settings: &Settings) -> Vec<&FriendRun> {
        let road = road.command(settings);
        let mut runs: Vec<_> = self.friends.iter().filter(|run| run.road == road).collect();
        runs.sort_by(|a, b| b.result.against(a.result));
        runs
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
