//! Two car games for the terminal.
//!
//! The rules are a library with no I/O: [`dice`] is a race of dice, turn by
//! turn, and [`highway`] is driving in real time. [`run`] is the whole program.

pub mod dice;
pub mod highway;

mod cli;
mod decode;
mod failure;
mod num;
mod phrases;
mod plain;
mod rng;
mod setup;
mod text;
mod tui;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use rand::TryRng;
use rand::rngs::SysRng;

use cli::Task;
use failure::{Failure, complain};
use rng::Generator;

/// Runs the program with this process's arguments and standard streams.
///
/// The status is 0 for a finished or quit game, 1 for a failure, 2 for a
/// wrong command line, and 128 + N after signal N.
#[must_use]
pub fn run() -> ExitCode {
    let result = match cli::parse() {
        Ok(task) => perform(task),
        Err(error) if error.use_stderr() => {
            let _ = error.print();
            Ok(ExitCode::from(2))
        }
        Err(help) => help.print().map(|()| ExitCode::SUCCESS).map_err(Failure::Output),
    };
    match result {
        Ok(status) => status,
        // The reader has all that it wanted, as with `| head`.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            complain(failure);
            ExitCode::FAILURE
        }
    }
}

fn perform(task: Task) -> Result<ExitCode, Failure> {
    let mut output = BufWriter::new(io::stdout());
    match task {
        Task::FullScreen(launch) => {
            let entropy = or_random(launch.seed)?;
            return tui::run(launch, entropy);
        }
        Task::PlainHighway { setup, seed } => {
            plain::highway::play(setup, or_random(seed)?, io::stdin().lock(), &mut output)?;
        }
        Task::PlainDice { setup, transcript, seed } => {
            plain::dice::play(
                setup,
                transcript,
                or_random(seed)?,
                io::stdin().lock(),
                &mut output,
            )?;
        }
    }
    output.flush()?;
    Ok(ExitCode::SUCCESS)
}

fn or_random(seed: Option<u64>) -> Result<u64, Failure> {
    match seed {
        Some(seed) => Ok(seed),
        None => Ok(Generator::new(SysRng.try_next_u64().map_err(Failure::NoEntropy)?).seed()),
    }
}
