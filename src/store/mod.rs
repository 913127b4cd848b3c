//! What is kept on disk between launches.

pub mod config;
mod file;
pub mod records;
pub mod replays;

pub use file::{StoreError, StoredFile, shown};
