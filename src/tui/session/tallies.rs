//! The running scores of the dice races since launch.

use std::collections::HashMap;

use crate::dice::Outcome;
use crate::setup::{DiceSetup, GameKind, Players};

/// As seat one sees it.
#[derive(Debug, Clone, Copy, Default)]
pub struct Tally {
    pub won: u32,
    pub tied: u32,
    pub lost: u32,
}

/// What the races of one tally have in common.
#[derive(Debug, PartialEq, Eq, Hash)]
struct Series {
    players: Players,
    game: GameKind,
}

impl Series {
    fn of(setup: &DiceSetup) -> Self {
        Self { players: setup.players, game: setup.game }
    }
}

#[derive(Debug, Default)]
pub struct Tallies(HashMap<Series, Tally>);

impl Tallies {
    pub fn of(&self, setup: &DiceSetup) -> Tally {
        self.0.get(&Series::of(setup)).copied().unwrap_or_default()
    }

    pub fn add(&mut self, setup: &DiceSetup, outcome: Outcome) {
        let tally = self.0.entry(Series::of(setup)).or_default();
        match outcome {
            Outcome::Win => tally.won += 1,
            Outcome::Tie => tally.tied += 1,
            Outcome::Loss => tally.lost += 1,
        }
    }
}
