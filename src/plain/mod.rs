//! The front end that reads and writes lines of text.

pub mod challenge;
pub mod console;
pub mod dice;
pub mod highway;
mod input;
pub mod live;
pub mod odds;
mod prompts;
pub mod puzzles;
pub mod records;
pub mod reply;
pub mod saving;
pub mod season;
mod signals;
pub mod stages;
mod track;
