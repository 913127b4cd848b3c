//! How far the cup has got against one rival. The types mirror the file.

use serde::{Deserialize, Serialize};

use super::Unknown;
use crate::dice::{Move, Outcome};
use crate::util::num::round;

pub const WINS_NEEDED: u8 = 2;
/// The marks for the calls that earn the second star and the third, in percent.
pub const STAR_MARKS: [u64; 2] = [85, 98];

#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct CupRecord {
    pub beaten: bool,
    /// The most from any one match.
    pub stars: u8,
    /// The match under way.
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    pub current: Option<Match>,
    #[serde(flatten)]
    unknown: Unknown,
}

#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Match {
    pub won: u8,
    pub lost: u8,
    /// In millionths, the chance to win that hung on the calls, and how much of it was taken.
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

impl Match {
    /// A call counts for as much of the chance to win as hung on it.
    pub fn add_call(&mut self, stake: f64, is_earned: bool) {
        let stake = round(stake * 1e6).unsigned_abs();
        self.at_stake = self.at_stake.saturating_add(stake);
        self.earned = self.earned.saturating_add(if is_earned { stake } else { 0 });
    }

    pub fn end_race(&mut self, outcome: Outcome) {
        self.race = None;
        self.won = self.won.saturating_add((outcome == Outcome::Win).into());
        self.lost = self.lost.saturating_add((outcome == Outcome::Loss).into());
    }

    pub fn is_won(&self) -> bool {
        self.won >= WINS_NEEDED
    }

    pub fn is_over(&self) -> bool {
        self.is_won() || self.lost >= WINS_NEEDED
    }

    /// How good the calls were, in percent.
    pub fn mark(&self) -> u64 {
        (100 * u64::from(self.earned)).checked_div(self.at_stake.into()).unwrap_or(0)
    }

    pub fn stars(&self) -> u8 {
        let earned = STAR_MARKS.map(|mark| self.mark() >= mark);
        earned.into_iter().chain([self.is_won()]).map(u8::from).sum()
    }
}

impl CupRecord {
    /// Takes in the match as it now stands.
    pub(super) fn update(&mut self, now: &Match) {
        // Another window may have got further in the same match.
        let progress = |score: &Match| (score.won.saturating_add(score.lost), score.at_stake);
        if now.is_over() || self.current.as_ref().is_none_or(|old| progress(old) <= progress(now)) {
            self.current = (!now.is_over()).then(|| now.clone());
        }
        if now.is_over() {
            self.beaten |= now.is_won();
            self.stars = self.stars.max(now.stars());
        }
    }
}
