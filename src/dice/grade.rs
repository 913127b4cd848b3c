//! How good a player's decisions were, and how much of a result was luck.

use super::solver::Advice;
use super::{Answer, Seat};

/// A smaller error than this, in the chance to win, is not called a mistake.
pub const MISTAKE: f64 = 0.01;
const LARGE_MISTAKE: f64 = 0.05;

/// Whether the player could see the coach's advice.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Help {
    #[default]
    None,
    Coach,
}

impl Help {
    pub fn of(has_coach: bool) -> Self {
        if has_coach { Self::Coach } else { Self::None }
    }
}

/// One answer, with the chances to win that it and the others gave.
#[derive(Debug, Clone, Copy)]
pub struct Decision {
    pub seat: Seat,
    pub round: usize,
    /// How many answers people had given before this one.
    pub index: usize,
    pub answer: Answer,
    pub help: Help,
    pub chances: DecisionChances,
    /// Car 1's chance to win before the answer, whoever gave it.
    pub first_cars_chance: f64,
    /// Whether the answer is right because of the rival's habit, and a mistake against Regina.
    pub is_outwitting: bool,
}

impl Decision {
    pub fn is_worth_practising(&self) -> bool {
        self.seat == Seat::One && self.help == Help::None && self.chances.error() >= LARGE_MISTAKE
    }
}

#[derive(Debug, Clone, Copy)]
pub struct DecisionChances {
    pub chosen: f64,
    pub best: f64,
    pub worst: f64,
    /// Whether no other answer was better, even in its chance to tie.
    pub is_best: bool,
}

impl DecisionChances {
    pub fn of(answer: Answer, advice: &Advice) -> Self {
        let is_best = advice.is_best(answer);
        let best = advice.win();
        let chosen = if is_best { best } else { advice.chances(answer).win() };
        Self { chosen, best, worst: advice.worst_win(), is_best }
    }

    /// The chance to win that the decision gave up.
    pub fn error(self) -> f64 {
        self.best - self.chosen
    }

    pub fn is_mistake(self) -> bool {
        self.error() >= MISTAKE
    }
}

/// The sum of some decisions, in chances to win.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Grade {
    /// The best answers less the worst ones, so that important decisions count more.
    pub at_stake: f64,
    /// The chosen answers less the worst ones.
    pub earned: f64,
}

impl Grade {
    /// A decision that was made with the coach earns nothing.
    pub fn add(&mut self, chances: DecisionChances, help: Help) {
        self.at_stake += chances.best - chances.worst;
        if help == Help::None {
            self.earned += chances.chosen - chances.worst;
        }
    }

    /// In percent. With nothing at stake it is 100.
    pub fn accuracy(self) -> f64 {
        if self.at_stake > 0.0 { 100.0 * (self.earned / self.at_stake) } else { 100.0 }
    }
}

/// How well one turn was played, over its move and its shift together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TurnGrade {
    Best,
    SmallMistake,
    LargeMistake,
}

impl TurnGrade {
    pub fn of(error: f64) -> Self {
        match error {
            ..MISTAKE => Self::Best,
            ..LARGE_MISTAKE => Self::SmallMistake,
            _ => Self::LargeMistake,
        }
    }
}

/// How well a whole race was driven. Accuracy would flatter: pressing only Enter scores about 80%.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rating {
    Reckless,
    Shaky,
    Solid,
    Sharp,
    Flawless,
}

impl Rating {
    /// `given_away` is the sum of the driver's errors.
    pub fn of(given_away: f64) -> Self {
        match given_away {
            ..MISTAKE => Self::Flawless,
            ..0.045 => Self::Sharp,
            ..0.095 => Self::Solid,
            ..0.245 => Self::Shaky,
            _ => Self::Reckless,
        }
    }
}

/// What has moved seat one's chance to win. At the end of a race, the result (1 or 0) is
/// `start + luck - errors[Seat::One] + errors[Seat::Two]`.
#[derive(Debug, Clone, Copy, Default)]
pub struct Analysis {
    pub start: f64,
    pub luck: f64,
    /// The chance to win that each car's decisions gave up.
    pub errors: [f64; 2],
    /// The grade of seat one's decisions, whoever helped.
    pub grade: Grade,
}
