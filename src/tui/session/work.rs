//! Work that takes too long for a key to wait for. A screen asks for it with an effect, and gets
//! the result in [`Screen::receive`](crate::tui::screen::Screen::receive).

use std::sync::Arc;

use crate::challenge::{SharedGame, SolvedGame};
use crate::dice::Contest;
use crate::dice::rally::{Part, TooSlow};
use crate::dice::season::{OFFERED, PickOdds, Season};
use crate::highway::tour::Stage;
use crate::profile::puzzle_set::{PuzzleSet, PuzzleSource};
use crate::setup::DiceSetup;

/// Tells which screen has asked for some work, so that only that screen gets the result.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct ScreenId(u64);

impl ScreenId {
    pub(super) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

#[derive(Debug)]
pub enum Work {
    /// Solves the race that has this setup and seed.
    Solve(Box<DiceSetup>, u64),
    LoadPuzzles(PuzzleSource),
    SolveShared(SharedGame),
    /// Works out what each part and route on offer is worth in the next race.
    WeighPicks(Season, [Part; OFFERED]),
    /// Drives the rivals of a stage.
    SimulateRivals(Arc<Stage>),
}

#[derive(Debug)]
pub enum WorkResult {
    Solved(Result<Box<Contest>, TooSlow>),
    PuzzlesLoaded(PuzzleSet),
    SharedSolved(Result<SolvedGame, TooSlow>),
    PicksWeighed(PickOdds),
    RivalsSimulated,
}

impl Work {
    pub fn run(self) -> WorkResult {
        match self {
            Self::Solve(setup, seed) => WorkResult::Solved(setup.contest(seed).map(Box::new)),
            Self::LoadPuzzles(source) => WorkResult::PuzzlesLoaded(source.load()),
            Self::WeighPicks(season, offer) => {
                WorkResult::PicksWeighed(PickOdds::new(&season, offer))
            }
            Self::SolveShared(game) => WorkResult::SharedSolved(SolvedGame::new(&game)),
            Self::SimulateRivals(stage) => {
                stage.rivals();
                WorkResult::RivalsSimulated
            }
        }
    }
}
