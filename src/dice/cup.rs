//! A match of the cup: races against one rival, until one driver has two wins.

use super::{Grade, Outcome};

#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Match {
    pub won: u8,
    pub lost: u8,
    pub grade: Grade,
}

impl Match {
    const WINS_NEEDED: u8 = 2;
    /// Each of these accuracies, in percent, earns a star. So does winning the match.
    const STAR_ACCURACIES: [f64; 2] = [85.0, 98.0];

    /// A tie changes nothing.
    pub fn add_race(&mut self, outcome: Outcome) {
        self.won = self.won.saturating_add((outcome == Outcome::Win).into());
        self.lost = self.lost.saturating_add((outcome == Outcome::Loss).into());
    }

    pub fn is_won(self) -> bool {
        self.won >= Self::WINS_NEEDED
    }

    pub fn is_over(self) -> bool {
        self.is_won() || self.lost >= Self::WINS_NEEDED
    }

    pub fn stars(self) -> u8 {
        let earned = Self::STAR_ACCURACIES.map(|needed| self.grade.accuracy() >= needed);
        earned.into_iter().chain([self.is_won()]).map(u8::from).sum()
    }
}
