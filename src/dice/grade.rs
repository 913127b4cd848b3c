//! How good a player's decisions were, and how much of a result was luck.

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
    /// The chance to win that it gave up.
    pub fn error(self) -> f64 {
        self.best - self.chosen
    }
}

/// The sum of some decisions, in chances to win.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Grade {
    /// The best options less the worst ones, so that important decisions count more.
    pub at_stake: f64,
    /// The chosen options less the worst ones.
    pub earned: f64,
}

impl Grade {
    /// A decision that was made with the coach earns nothing.
    pub fn add(&mut self, decision: Decision, is_coached: bool) {
        self.at_stake += decision.best - decision.worst;
        self.earned += if is_coached { 0.0 } else { decision.chosen - decision.worst };
    }

    /// In percent. With nothing at stake it is 100.
    pub fn accuracy(self) -> f64 {
        if self.at_stake > 0.0 { 100.0 * (self.earned / self.at_stake) } else { 100.0 }
    }
}

/// What has moved car 1's chance to win. At the end of a race, the result (1 or 0) is
/// `start + luck - errors[0] + errors[1]`.
#[derive(Debug, Clone, Copy, Default)]
pub struct Analysis {
    pub start: f64,
    pub luck: f64,
    /// The chance to win that each car's decisions gave up.
    pub errors: [f64; 2],
    /// The grade of car 1's decisions.
    pub grade: Grade,
}
