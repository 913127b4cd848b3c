//! The front end that reads and writes lines of text.

pub mod console;
pub mod dice;
pub mod highway;
mod input;
pub mod odds;
mod prompts;
pub mod records;
pub mod reply;
mod signals;
pub mod stages;
mod track;
