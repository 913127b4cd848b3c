//! What is remembered between launches. docs/records.md gives the format.

mod all;
mod classic;
mod cup;
mod daily;
mod drives;
mod format;
mod friends;
mod live;
mod position;
mod progress;
mod puzzles;
mod rally;
mod season;
mod shared_games;
mod store;
#[cfg(test)]
mod tests;
mod tour;
mod update;

pub use all::{Records, Unknown};
pub use classic::ClassicRace;
pub use cup::{Answers, CupRecord, CupSlot, SavedMatch, SavedRace};
pub use daily::Timing;
pub use drives::{DriveUpdate, Entry, RunState, TOP, TableId};
pub use friends::{FriendRun, FriendUpdate};
pub use live::LiveScore;
pub use position::SavedPosition;
pub use progress::Progress;
pub use puzzles::{PuzzleAnswer, PuzzleUpdate};
pub use rally::{CountedRally, DailySlot, FORM_RACES, Form};
pub use season::{CostliestMistake, SavedSeason, SeasonSlot};
pub use shared_games::{AttemptSlot, SavedAttempt};
pub use store::Store;
pub use tour::StageRecord;
pub use update::{MenuUpdate, Update};
