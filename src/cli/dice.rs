//! Checks the options of the dice race, and of its odds.

use std::io::{self, IsTerminal};
use std::path::Path;

use clap::CommandFactory;
use clap::error::ErrorKind;

use super::args::{Cli, CourseArgs, DiceArgs, DriveArgs, PlayArgs};
use super::{Task, conflict, file_error, full_screen, is_plain, or_random};
use crate::dice::{Die, NamedTrack};
use crate::messages;
use crate::plain::dice::Transcript;
use crate::profile::load_track;
use crate::setup::{DiceSetup, Players};
use crate::tui::Route;
use crate::util::text;

pub fn race_task(dice: &DiceArgs, play: &PlayArgs) -> Result<Task, clap::Error> {
    if dice.coach && dice.two_players {
        return Err(conflict(&format!(
            "--coach cannot go with --two-players: {}",
            messages::NO_COACH
        )));
    }
    if dice.course.rival.is_some() && dice.two_players {
        return Err(conflict("--rival cannot go with --two-players: a person drives that car"));
    }
    let players = if dice.two_players { Players::Two } else { Players::One };
    let setup = DiceSetup { players, coach: dice.coach, ..setup(&dice.course, dice.roll)? };
    if !is_plain(play) && !dice.transcript.describe {
        return full_screen(Route::Dice(setup), play, DriveArgs::default());
    }
    let transcript = Transcript {
        echo: !dice.transcript.no_echo && !io::stdin().is_terminal(),
        align_roof: dice.transcript.align_roof,
        describe: dice.transcript.describe,
    };
    Ok(Task::PlainDice { setup, transcript, seed: or_random(play.seed)? })
}

pub fn odds_task(
    course: &CourseArgs,
    die: Option<Die>,
    positions: Option<[u32; 2]>,
) -> Result<Task, clap::Error> {
    let setup = setup(course, die)?;
    let length = setup.track().length();
    match positions.into_iter().flatten().find(|&position| position >= length) {
        Some(position) => Err(invalid(&format!(
            "{position} is not on the track: a position is from 0 to {}",
            length - 1
        ))),
        None => Ok(Task::Odds { setup, positions }),
    }
}

fn setup(course: &CourseArgs, die: Option<Die>) -> Result<DiceSetup, clap::Error> {
    let track = course.track.as_deref().map(track).transpose()?;
    let setup = DiceSetup { die, track, rival: course.rival, ..DiceSetup::default() };
    setup.check(die.unwrap_or_default()).map_err(|reason| {
        let file = course
            .track
            .as_ref()
            .map(|path| format!(" with --track {}", text::escaped(&path.to_string_lossy())));
        conflict(&format!("--roll cannot be used{}: {reason}", file.unwrap_or_default()))
    })?;
    Ok(setup)
}

fn track(name: &Path) -> Result<NamedTrack, clap::Error> {
    if let Some(track) = name.to_str().and_then(NamedTrack::named) {
        return Ok(track.clone());
    }
    let loaded = load_track(name).map_err(file_error)?;
    loaded.ok_or_else(|| {
        let names: Vec<_> =
            NamedTrack::built_in().iter().map(|track| track.name.to_lowercase()).collect();
        invalid(&format!(
            "--track {} is no file, and none of {}",
            text::escaped(&name.to_string_lossy()),
            names.join(", ")
        ))
    })
}

fn invalid(message: &str) -> clap::Error {
    Cli::command().error(ErrorKind::InvalidValue, message)
}
