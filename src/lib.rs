//! Two car games for the terminal.
//!
//! The rules are a library with no I/O: [`dice`] is a race of dice, turn by
//! turn, and [`highway`] is driving in real time. [`run`] is the whole program.

pub mod dice;
pub mod highway;

mod challenge;
mod cli;
mod error;
mod live;
mod messages;
mod plain;
mod profile;
mod races;
mod rival;
mod setup;
mod tui;
mod util;

use crate::util::name::PlayerName;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::error::ErrorKind;

use cli::{DiceGame, Task};
use error::{Error, print_error};
use messages::share::{Draft, Sender, Symbols};
use plain::console::{Console, Transcript};
use plain::saving::Saving;
use profile::config::ConfigFile;
use profile::puzzle_set::PuzzleSource;
use profile::records::{Store, Update};
use races::DailyRace;
use tui::Loaded;
use util::{calendar, text};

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
            // A file that the command line names is at fault, and not the line itself.
            Ok(ExitCode::from(if error.kind() == ErrorKind::Io { 1 } else { 2 }))
        }
        Err(help) => help.print().map(|()| ExitCode::SUCCESS).map_err(Error::Output),
    };
    match result {
        Ok(status) => status,
        // The reader has all that it wanted, as with `| head`.
        Err(Error::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            print_error(failure);
            ExitCode::FAILURE
        }
    }
}

fn perform(task: Task) -> Result<ExitCode, Error> {
    let mut output = BufWriter::new(io::stdout());
    match task {
        Task::FullScreen(launch) => return tui::run(*launch),
        Task::Config(defaults) => {
            let Loaded { config, error, unknown } = defaults.load();
            error.map_or(Ok(()), Err).map_err(Error::Config)?;
            unknown.iter().for_each(print_error);
            let path = ConfigFile::path().map_err(Error::Config)?;
            write!(output, "# {}\n{}", text::escaped(&path.to_string_lossy()), config.to_toml())?;
        }
        Task::Print(bytes) => output.write_all(&bytes)?,
        Task::Odds { setup, positions } => plain::odds::print(&setup, positions, &mut output)?,
        Task::RallyOdds(solver, standing) => {
            plain::odds::print_rally(&solver, standing, &mut output)?;
        }
        Task::Records { json } => {
            let mut store = Store::in_data_folder();
            let records = store.update(&[]).map_err(Error::Records)?;
            store.take_notices().into_iter().for_each(print_error);
            if json {
                output.write_all(records.to_json().as_bytes())?;
            } else {
                plain::records::print(&records, &mut output)?;
            }
        }
        Task::PlainHighway { setup, format, record } => {
            plain::highway::play(
                &setup,
                format,
                record.as_deref(),
                io::stdin().lock(),
                &mut output,
            )?;
        }
        Task::PlainReplay { recording, format } => {
            format.reply(&recording.play(|_| {}), None, &mut output)?;
        }
        Task::PlainLive { mut plan, asks_name, rematches, transcript } => {
            if asks_name {
                plan.name = cli::name::asking(&mut output)?;
            }
            plain::live::play(plan, rematches, transcript, &mut output)?;
        }
        Task::Stages => plain::stages::print(&mut output)?,
        Task::PlainDice(game, transcript) => {
            let name = match &game {
                DiceGame::Challenge(_, name) => name.clone(),
                _ => None,
            };
            if let Some(draft) = play_dice(game, transcript, &mut output)? {
                share(&draft, name, &mut output)?;
            }
        }
    }
    output.flush()?;
    Ok(ExitCode::SUCCESS)
}

/// Returns the message to share, if the game is one that counts.
fn play_dice(
    game: DiceGame,
    transcript: Transcript,
    output: &mut dyn Write,
) -> Result<Option<Draft>, Error> {
    let console = &mut Console::new(io::stdin().lock(), output, transcript);
    let saving = &mut if transcript.is_stored { Saving::stored() } else { Saving::default() };
    let today = calendar::today();
    match game {
        DiceGame::Race(setup, seed) => plain::dice::play_single(*setup, seed, console, saving),
        DiceGame::DailyRally(day, help) => {
            plain::dice::play(DailyRace::plan(day, help, &saving.records, today), console, saving)
        }
        DiceGame::Puzzles(day) => {
            let source = PuzzleSource::Daily(saving.records.puzzles.set_for(day));
            plain::puzzles::play(source, today, console, saving)
        }
        DiceGame::Mistakes => {
            let source = PuzzleSource::mistakes(&saving.records, today);
            plain::puzzles::play(source, today, console, saving)
        }
        DiceGame::Challenge(challenge, _) => plain::challenge::play(challenge, console, saving),
        DiceGame::Season(request, seeds) => {
            plain::season::play(request, seeds, console, saving).map(|()| None)
        }
    }
}

fn share(draft: &Draft, name: Option<PlayerName>, output: &mut dyn Write) -> Result<(), Error> {
    let name = &name.map_or_else(|| cli::name::asking(output), Ok)?;
    // A screen reader reads letters better than emoji.
    let message = draft.signed(Sender { name, symbols: Symbols::Ascii });
    Saving::stored().record(Update::sent(&message, name));
    Ok(writeln!(output, "To share:\n{message}")?)
}
