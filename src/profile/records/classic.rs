//! The results of classic races. The type mirrors the file.

use serde::{Deserialize, Serialize};

use super::Unknown;
use crate::dice::Outcome;

/// A classic race that counts.
#[derive(Debug, Clone, Copy)]
pub struct ClassicRace {
    /// `None` if the race was left unfinished.
    pub outcome: Option<Outcome>,
    pub moves: u32,
    pub best_moves: u32,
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

    pub(super) fn add(&mut self, ClassicRace { outcome, moves, best_moves }: ClassicRace) {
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
