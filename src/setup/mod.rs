//! The checked choices that the command line and the menus hand to a game.

mod dice;
mod highway;
mod track_file;

pub use dice::{DiceSetup, Players};
pub use highway::HighwaySetup;
pub use track_file::NamedTrack;
