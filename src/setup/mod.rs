//! The checked choices that the command line and the menus hand to a game.

mod dice;
mod highway;
mod seeds;

pub use dice::{DiceSetup, GameKind, Players};
pub use highway::{HighwaySetup, RunKind};
pub use seeds::Seeds;
