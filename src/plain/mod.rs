//! The front end that reads and writes lines of text.

pub mod dice;
pub mod highway;
mod input;
