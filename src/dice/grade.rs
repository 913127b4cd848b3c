//! How good a player's decisions were.

use serde::{Deserialize, Serialize};

use crate::util::num::round;

/// One decision, as the chances to win that its options gave.
#[derive(Debug, Clone, Copy)]
pub struct Decision {
    pub chosen: f64,
    pub best: f64,
    pub worst: f64,
    /// Whether another option was better, if only in its chance to tie.
    pub is_mistake: bool,
}

impl Decision {
    pub fn new<const N: usize>(options: [f64; N], chosen: usize, is_mistake: bool) -> Self {
        let [best, worst] =
            [f64::max, f64::min].map(|pick| options.into_iter().fold(options[0], pick));
        Self { chosen: options[chosen], best, worst, is_mistake }
    }
}

/// The sum of some decisions, in millionths of the chance to win.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Grade {
    /// The best options less the worst ones, so that important decisions count more.
    pub at_stake: u32,
    /// The chosen options less the worst ones.
    earned: u32,
}

impl Grade {
    /// A decision that was made with the coach earns nothing.
    pub fn add(&mut self, decision: Decision, is_coached: bool) {
        let millionths = |option: f64| round((option - decision.worst) * 1e6).unsigned_abs();
        self.at_stake = self.at_stake.saturating_add(millionths(decision.best));
        if !is_coached {
            self.earned = self.earned.saturating_add(millionths(decision.chosen));
        }
    }

    /// In percent, rounded down. `None` if nothing was at stake.
    pub fn accuracy(self) -> Option<u64> {
        (100 * u64::from(self.earned)).checked_div(self.at_stake.into())
    }
}
