//! The ways in which a run can fail, and the messages for them.

use std::io::{self, Write};

use crate::dice::rally::TooSlow;
use crate::live::Ending;
use crate::profile::StoreError;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error("cannot read the input: {0}")]
    Input(io::Error),
    #[error("the input ended before the race did")]
    InputEnded,
    #[error("the input has a word of over 4 KiB, which is too long to be an answer")]
    WordTooLong,
    #[error("cannot use the terminal: {0}")]
    Terminal(io::Error),
    #[error("cannot read the records: {0}")]
    Records(StoreError),
    #[error("{0}")]
    Config(StoreError),
    #[error("cannot save the recording: {0}")]
    Record(StoreError),
    #[error(transparent)]
    Track(#[from] TooSlow),
    #[error(transparent)]
    Live(#[from] Ending),
    #[error("cannot get a random seed ({0}); give one with --seed")]
    NoEntropy(rand::rngs::SysError),
}

/// Writes a line to stderr. Unlike `eprintln!`, it does not panic if stderr is gone.
pub fn print_error(message: impl std::fmt::Display) {
    let _ = io::stderr().write_all(format!("racegame: {message}\n").as_bytes());
}
