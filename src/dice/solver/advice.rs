//! The chances that each option of a decision gives.

use crate::dice::Answer;

/// Chances that differ by less are the same, but for rounding.
pub const TOLERANCE: f64 = 1e-13;

#[derive(Debug, Clone, Copy, Default)]
pub struct Chances {
    pub(super) win: f64,
    pub(super) tie: f64,
}

impl Chances {
    /// The chances in a race that cannot tie.
    pub fn to_win(win: f64) -> Self {
        Self { win, tie: 0.0 }
    }

    /// The chances to win, to tie and to lose.
    pub fn shares(self) -> [f64; 3] {
        // The solver's last digits are dropped, so that 1/128 is rounded as 0.0078125 is.
        [self.win, self.tie, 1.0 - self.win - self.tie]
            .map(|share| (share.clamp(0.0, 1.0) * 1e12).round().abs() / 1e12)
    }

    pub fn win(self) -> f64 {
        self.shares()[0]
    }

    /// Compares by the chance to win, and then by the chance to tie.
    pub(super) fn beats(self, other: Self) -> bool {
        let win = self.win - other.win;
        let tie = self.tie - other.tie;
        win > TOLERANCE || win >= -TOLERANCE && tie > TOLERANCE
    }
}

/// Each answer and its chances, with best play afterwards. The usual answer is first.
#[derive(Debug, Clone)]
pub struct Advice(pub Vec<(Answer, Chances)>);

impl Advice {
    pub fn answers(&self) -> impl Iterator<Item = Answer> {
        self.0.iter().map(|&(answer, _)| answer)
    }

    pub fn chances(&self, answer: Answer) -> Chances {
        let found = self.0.iter().find(|&&(own, _)| own == answer);
        found.map(|&(_, chances)| chances).unwrap_or_default()
    }

    /// The usual answer, unless another is really better.
    pub fn best(&self) -> Answer {
        let (mut best, mut best_chances) = self.0[0];
        for &(answer, chances) in &self.0 {
            if chances.beats(best_chances) {
                best = answer;
                best_chances = chances;
            }
        }
        best
    }

    /// The best answer but for [`best`](Self::best).
    pub fn runner_up(&self) -> Answer {
        let best = self.best();
        Self(self.0.iter().copied().filter(|&(answer, _)| answer != best).collect()).best()
    }

    /// Whether no other answer is better, even in its chance to tie.
    pub fn is_best(&self, answer: Answer) -> bool {
        !self.chances(self.best()).beats(self.chances(answer))
    }

    /// The chance to win with the best answer.
    pub fn win(&self) -> f64 {
        self.chances(self.best()).win()
    }

    /// The chance to win that an answer gives up.
    pub fn error(&self, answer: Answer) -> f64 {
        self.win() - self.chances(answer).win()
    }

    /// The chance to win with the worst answer.
    pub fn worst_win(&self) -> f64 {
        self.0.iter().map(|(_, chances)| chances.win()).fold(1.0, f64::min)
    }
}
