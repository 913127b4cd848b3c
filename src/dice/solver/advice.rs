//! The chances that each option of a decision gives.

use crate::dice::Decision;

/// Chances that differ by less are the same, but for rounding.
const TOLERANCE: f64 = 1e-13;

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
        let (win, tie) = (self.win - other.win, self.tie - other.tie);
        win > TOLERANCE || win >= -TOLERANCE && tie > TOLERANCE
    }
}

/// Each option's number and its chances, with best play afterwards. The usual option is first.
#[derive(Debug, Clone)]
pub struct Advice(pub Vec<(u32, Chances)>);

impl Advice {
    pub fn chances(&self, option: u32) -> Chances {
        self.0
            .iter()
            .find(|&&(own, _)| own == option)
            .map(|&(_, chances)| chances)
            .unwrap_or_default()
    }

    /// The first option, unless another is really better.
    pub fn best(&self) -> u32 {
        self.0
            .iter()
            .fold(self.0[0], |best, &other| if other.1.beats(best.1) { other } else { best })
            .0
    }

    /// The chance to win with the best option.
    pub fn win(&self) -> f64 {
        self.chances(self.best()).win()
    }

    pub fn decision(&self, option: u32) -> Decision {
        let worst = self.0.iter().map(|(_, chances)| chances.win()).fold(1.0, f64::min);
        let (best, chosen) = (self.win(), self.chances(option));
        let is_mistake = self.chances(self.best()).beats(chosen);
        Decision { chosen: if is_mistake { chosen.win() } else { best }, best, worst, is_mistake }
    }
}
