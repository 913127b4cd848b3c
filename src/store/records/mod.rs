//! What is remembered between launches. docs/records.md gives the format.

mod cup;
mod format;
mod store;
mod tables;
#[cfg(test)]
mod tests;
mod tour;

pub use cup::{Match, STAR_MARKS, SavedRace};
pub use store::Store;
pub use tables::{Board, DiceRecord, Entry, GameResult, Records, RunState, TOP, Unknown};
pub use tour::StageRecord;
