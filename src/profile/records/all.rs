//! The records of every game. The type mirrors the file.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::classic::DiceRecord;
use super::cup::CupRecord;
use super::daily::Days;
use super::drives::Table;
use super::puzzles::PuzzleRecord;
use super::rally::RallyRecord;
use super::season::SeasonRecord;
use super::shared_games::SharedRecord;
use super::{Entry, FriendRun, LiveScore, StageRecord};
use crate::highway::RunResult;
use crate::profile::replays::{ReplayCode, ReplayId};

#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    pub dice: DiceRecord,
    pub(super) highway: Vec<Table>,
    /// The best run of each day, newest first.
    pub(super) daily: Vec<Entry>,
    /// Keyed by the name of the rival's habit.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) cup: BTreeMap<String, CupRecord>,
    /// Keyed by the stage's ID.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) tour: BTreeMap<String, StageRecord>,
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
    /// The checksums of the codes that the player has shared, by which a quoted one is known.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub(super) sent: BTreeSet<ReplayId>,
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

/// Fields that this release does not know. They are written back as they came.
pub type Unknown = serde_json::Map<String, serde_json::Value>;
