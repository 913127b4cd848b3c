//! The checked choices that the command line and the menus hand to a game.

mod dice;
mod highway;
mod recording_source;
mod track_file;

pub use dice::{DiceSetup, Players};
pub use highway::HighwaySetup;
pub use recording_source::load_recording;
pub use track_file::NamedTrack;
