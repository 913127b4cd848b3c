//! What a player keeps on disk: the settings, the records, recordings and tracks.

pub mod config;
pub mod counting;
mod file;
mod guest_secret;
pub mod puzzle_set;
pub mod ranking;
mod recording_source;
pub mod records;
pub mod replays;
pub mod scoreboard;
pub mod season;
mod track_file;

pub use file::{StoreError, StoredFile, shown};
pub use guest_secret::guest_secret;
pub use recording_source::{load_challenges, load_recording};
pub use track_file::load_track;
