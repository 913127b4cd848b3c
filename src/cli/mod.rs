//! Turns the arguments and the environment into one checked [`Task`].

mod args;
mod environment;

use std::io::{self, IsTerminal};

use clap::Parser;
use clap::error::ContextValue;

use crate::setup::{DiceSetup, Look, Start, Transcript};
use crate::text;
use args::{Cli, Command, DiceArgs, PlayArgs};

/// What this run of the program is to do.
#[derive(Debug, Clone, Copy)]
pub enum Task {
    FullScreen { start: Start, look: Look, seed: Option<u64> },
    PlainDice { setup: DiceSetup, transcript: Transcript, seed: Option<u64> },
}

/// Fails for a wrong command line, and also to show the help or the version.
pub fn parse() -> Result<Task, clap::Error> {
    let cli = Cli::try_parse().map_err(escape_user_text)?;
    Ok(match cli.command {
        None if cli.dice == DiceArgs::default() && !is_plain(&cli.play) => {
            full_screen(Start::Menu, &cli.play)
        }
        None => dice_task(&cli.dice, &cli.play),
        Some(Command::Dice { dice, play }) => dice_task(&dice.or(&cli.dice), &play.or(&cli.play)),
    })
}

fn is_plain(play: &PlayArgs) -> bool {
    play.plain || !environment::can_go_full_screen()
}

fn full_screen(start: Start, play: &PlayArgs) -> Task {
    let look = Look {
        colors: environment::colors(play.color.unwrap_or_default()),
        ascii: play.ascii || !environment::has_unicode(),
        animated: !play.no_animation,
    };
    Task::FullScreen { start, look, seed: play.seed }
}

fn dice_task(dice: &DiceArgs, play: &PlayArgs) -> Task {
    let setup = DiceSetup { die: dice.roll };
    if !is_plain(play) {
        return full_screen(Start::Dice(setup), play);
    }
    let transcript = Transcript {
        echo: !dice.transcript.no_echo && !io::stdin().is_terminal(),
        align_roof: dice.transcript.align_roof,
    };
    Task::PlainDice { setup, transcript, seed: play.seed }
}

/// clap quotes a wrong argument as it came, escape sequences and all.
fn escape_user_text(mut error: clap::Error) -> clap::Error {
    let unsafe_parts: Vec<_> = error
        .context()
        .filter_map(|(kind, value)| match value {
            ContextValue::String(part) if part.contains(text::is_control) => {
                Some((kind, text::escaped(part)))
            }
            _ => None,
        })
        .collect();
    for (kind, part) in unsafe_parts {
        error.insert(kind, ContextValue::String(part));
        // A tip would repeat the argument.
        error.remove(clap::error::ContextKind::Suggested);
    }
    error
}
