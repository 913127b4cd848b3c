//! How far the cup has got against one rival. The types mirror the file.

use serde::{Deserialize, Serialize};

use super::Unknown;
use crate::dice::{Grade, Match};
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

impl CupRecord {
    /// Whether the record has the match as it stands here, and not as another window has played it.
    pub fn holds(&self, own: &SavedMatch) -> bool {
        [&self.current, &self.last_match].into_iter().flatten().any(|stored| stored == own)
    }

    pub(super) fn update(&mut self, before: Option<&SavedMatch>, now: &SavedMatch) {
        if self.current.as_ref() != before {
            return;
        }
        if now.score().is_over() {
            self.current = None;
            self.last_match = Some(now.clone());
            self.beaten |= now.score().is_won();
            self.stars = self.stars.max(now.score().stars());
        } else {
            self.current = Some(now.clone());
        }
    }
}
