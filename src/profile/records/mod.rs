//! What is remembered between launches. docs/records.md gives the format.

mod cup;
mod daily;
mod format;
mod friends;
mod rally;
mod store;
mod tables;
#[cfg(test)]
mod tests;
mod tour;

pub use cup::{Answers, SavedMatch, SavedRace};
pub use daily::Timing;
pub use friends::FriendRun;
pub use rally::{DailyRally, RallyResult};
pub use store::Store;
pub use tables::{DiceRecord, Entry, GameResult, Records, RunState, TOP, TableId, Unknown};
pub use tour::StageRecord;
