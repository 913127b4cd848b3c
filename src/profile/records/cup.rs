//! How far the cup has got against one rival. The types mirror the file.

use serde::{Deserialize, Serialize};

use super::Unknown;
use crate::dice::{Grade, Match, Move};

#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct CupRecord {
    pub beaten: bool,
    /// The most from any one match.
    pub stars: u8,
    /// The match under way.
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    pub current: Option<SavedMatch>,
    #[serde(flatten)]
    unknown: Unknown,
}

#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedMatch {
    won: u8,
    lost: u8,
    #[serde(flatten)]
    grade: Grade,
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
    /// A 1 or a 2 for each round.
    moves: String,
    /// Whether the coach has been on in the round to come.
    pub coached: bool,
    #[serde(flatten)]
    unknown: Unknown,
}

impl SavedRace {
    pub fn new(seed: u64, moves: impl Iterator<Item = Move>, coached: bool) -> Self {
        let moves = moves.map(|choice| if choice == Move::Regular { '1' } else { '2' }).collect();
        Self { seed, moves, coached, unknown: Unknown::new() }
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.moves.chars().map(|digit| if digit == '2' { Move::Double } else { Move::Regular })
    }
}

impl SavedMatch {
    pub fn score(&self) -> Match {
        Match { won: self.won, lost: self.lost, grade: self.grade }
    }

    pub fn set_score(&mut self, score: Match) {
        Match { won: self.won, lost: self.lost, grade: self.grade } = score;
    }
}

impl CupRecord {
    /// Takes in the match as it now stands.
    pub(super) fn update(&mut self, now: &SavedMatch) {
        if now.score().is_over() {
            self.current = None;
            self.beaten |= now.score().is_won();
            self.stars = self.stars.max(now.score().stars());
        // Another window may have got further in the same match.
        } else if self
            .current
            .as_ref()
            .is_none_or(|old| old.score().progress() <= now.score().progress())
        {
            self.current = Some(now.clone());
        }
    }
}
