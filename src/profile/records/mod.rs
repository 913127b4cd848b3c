//! What is remembered between launches. docs/records.md gives the format.

mod cup;
mod daily;
mod format;
mod friends;
mod live;
mod position;
mod puzzles;
mod rally;
mod result;
mod season;
mod shared_games;
mod store;
mod tables;
#[cfg(test)]
mod tests;
mod tour;

pub use cup::{Answers, SavedMatch, SavedRace};
pub use daily::Timing;
pub use friends::FriendRun;
pub use live::LiveScore;
pub use position::SavedPosition;
pub use puzzles::PuzzleAnswer;
pub use rally::{CountedRally, DailyRally, FORM_RACES, Form};
pub use result::{GameResult, RunState};
pub use season::{CostliestMistake, SavedSeason, SeasonSlot};
pub use shared_games::SavedAttempt;
pub use store::Store;
pub use tables::{Entry, Records, TOP, TableId, Unknown};
pub use tour::StageRecord;
