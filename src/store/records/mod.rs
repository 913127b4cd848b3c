//! What is remembered between launches. docs/records.md gives the format.

mod format;
mod store;
mod tables;
#[cfg(test)]
mod tests;

pub use store::Store;
pub use tables::{Board, DiceRecord, Entry, GameResult, Records, TOP, Unknown};
