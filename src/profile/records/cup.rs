//! How far the cup has got against one rival. The types mirror the file.

use serde::{Deserialize, Serialize};

use super::progress::Slot;
use super::{Records, Unknown};
use crate::dice::{Grade, Match};
use crate::rival::Rival;
use crate::util::named::Named;
use crate::util::num::round;

#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct CupRecord {
    pub beaten: bool,
    /// The most stars from any one match.
    pub stars: u8,
    /// The match under way.
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    pub current: Option<SavedMatch>,
    /// The match that ended last.
    #[serde(skip_serializing_if = "Option::is_none")]
    last_match: Option<SavedMatch>,
    #[serde(flatten)]
    unknown: Unknown,
}

#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedMatch {
    won: u8,
    lost: u8,
    /// The grade, in millionths.
    at_stake: u32,
    earned: u32,
    /// The race under way, to be played again up to where it was left.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub race: Option<SavedRace>,
    #[serde(flatten)]
    unknown: Unknown,
}

#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedRace {
    pub seed: u64,
    pub moves: Answers,
    /// Whether the coach has been on in the round to come.
    pub coached: bool,
    #[serde(flatten)]
    pub unknown: Unknown,
}

impl SavedRace {
    pub fn new(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }
}

/// A digit for each of the player's answers.
#[derive(Debug, Clone, PartialEq, Eq, Default, Serialize, Deserialize)]
pub struct Answers(String);

impl Answers {
    pub fn new(answers: &[u32]) -> Self {
        Self(answers.iter().map(u32::to_string).collect())
    }

    pub fn to_vec(&self) -> Vec<u32> {
        self.0.chars().filter_map(|digit| digit.to_digit(10)).collect()
    }
}

impl SavedMatch {
    pub fn score(&self) -> Match {
        let [at_stake, earned] = [self.at_stake, self.earned].map(|sum| f64::from(sum) / 1e6);
        Match { won: self.won, lost: self.lost, grade: Grade { at_stake, earned } }
    }

    pub fn set_score(&mut self, Match { won, lost, grade }: Match) {
        [self.at_stake, self.earned] =
            [grade.at_stake, grade.earned].map(|sum| round(sum * 1e6).unsigned_abs());
        self.won = won;
        self.lost = lost;
    }
}

impl Records {
    pub fn cup(&self, rival: Rival) -> CupRecord {
        self.cup.get(rival.name()).cloned().unwrap_or_default()
    }
}

/// The latest match against this rival.
#[derive(Debug, Clone, Copy)]
pub struct CupSlot(pub Rival);

impl Slot for CupSlot {
    type Saved = SavedMatch;

    fn read(&self, records: &Records) -> SavedMatch {
        let CupRecord { current, last_match, .. } = records.cup(self.0);
        current.or(last_match).unwrap_or_default()
    }

    fn write(&self, saved: &SavedMatch, records: &mut Records) {
        let record = records.cup.entry(self.0.name().to_owned()).or_default();
        let score = saved.score();
        if score.is_over() {
            record.current = None;
            record.last_match = Some(saved.clone());
            record.beaten |= score.is_won();
            record.stars = record.stars.max(score.stars());
        } else {
            record.current = Some(saved.clone());
        }
    }

    /// A finished match has still counted, once another window has begun the next.
    fn holds(&self, saved: &SavedMatch, records: &Records) -> bool {
        self.read(records) == *saved || records.cup(self.0).last_match.as_ref() == Some(saved)
    }
}
