//! Checks the options of the highway, of its tour, and of their recordings.

use std::fs;
use std::rc::Rc;

use jiff::civil::Date;

use super::args::{DriveArgs, HighwayArgs, PlayArgs, SourceArgs, TranscriptArgs, ViewArgs};
use super::values::StageChoice;
use super::{
    DiceGame, Task, conflict, dice, environment, file_error, full_screen, is_plain, launch, name,
    or_random,
};
use crate::challenge::Challenge;
use crate::error::Error;
use crate::highway::recording::Recording;
use crate::highway::tour::Stage;
use crate::highway::{Road, Settings};
use crate::plain::reply::Format;
use crate::plain::saving::Saving;
use crate::profile::records::Records;
use crate::profile::season::SeasonRequest;
use crate::profile::{load_challenges, load_recording, replays};
use crate::setup::{HighwaySetup, RunKind, Seeds};
use crate::tui::{Launch, Route};
use crate::util::calendar;
use crate::util::name::PlayerName;

const HAS_OWN_SEED: &str = "a recording cannot go with --seed: it has its own";

pub fn classic_task(
    args: &HighwayArgs,
    autopilot: bool,
    drive: DriveArgs,
    play: &PlayArgs,
) -> Result<Task, clap::Error> {
    if args.daily {
        refuse_seed(play, "--daily cannot go with --seed: the date is the seed")?;
    }
    let custom_options = [
        args.tick_length.map(|_| "--tick-length"),
        args.countdown.map(|_| "--countdown"),
        args.traffic.map(|_| "--traffic"),
        args.coins.map(|_| "--coins"),
    ];
    let default = Settings::default();
    let settings = Settings {
        lanes: args.lanes.unwrap_or(default.lanes),
        tick_length: args.tick_length.unwrap_or(default.tick_length),
        name: name(&drive).to_string(),
        countdown: args.countdown.unwrap_or(default.countdown),
        difficulty: args.difficulty.unwrap_or(default.difficulty),
        traffic: args.traffic,
        coins: args.coins,
    };
    let road = if args.daily {
        Road::Daily(calendar::today())
    } else {
        Road::Classic { seed: or_random(play.seed)? }
    };
    let kind = match custom_options.into_iter().flatten().next() {
        _ if autopilot => RunKind::Autopilot,
        Some(option) => RunKind::Custom(option),
        None => RunKind::Solo,
    };
    drive_task(HighwaySetup { settings, road, kind }, drive, play)
}

/// Applies `--corners`.
pub fn with_corners(
    stage: Option<StageChoice>,
    corners: bool,
) -> Result<Option<StageChoice>, clap::Error> {
    match stage {
        _ if !corners => Ok(stage),
        Some(StageChoice::Random) => Ok(Some(StageChoice::RandomWithCorners)),
        _ => {
            Err(conflict("--corners is for a random stage, as in: racegame tour random --corners"))
        }
    }
}

pub fn tour_task(
    stage: Option<StageChoice>,
    date: Option<Date>,
    autopilot: bool,
    drive: DriveArgs,
    play: &PlayArgs,
) -> Result<Task, clap::Error> {
    if !matches!(stage, Some(StageChoice::Random | StageChoice::RandomWithCorners)) {
        refuse_seed(
            play,
            "the tour cannot go with --seed: each stage has its own, except for: tour random",
        )?;
    }
    let stage = match (stage, date) {
        (Some(StageChoice::Daily), _) => Some(Stage::daily(date.unwrap_or_else(calendar::today))),
        (_, Some(_)) => {
            return Err(conflict(
                "--date is for the daily stage, as in: racegame tour daily --date",
            ));
        }
        (Some(StageChoice::Random), _) => Some(Stage::generate(or_random(play.seed)?)),
        (Some(StageChoice::RandomWithCorners), _) => {
            Some(Stage::generate_with_corners(or_random(play.seed)?))
        }
        (Some(StageChoice::Tour(stage)), _) => Some(stage),
        (None, _) => None,
    };
    let is_plain = format(&drive.view, play).is_some();
    match stage {
        Some(stage) => {
            let kind = if autopilot { RunKind::Autopilot } else { RunKind::Solo };
            let setup = HighwaySetup::named(&name(&drive), Road::Stage(stage));
            drive_task(HighwaySetup { kind, ..setup }, drive, play)
        }
        None if autopilot || drive.view.json || is_plain && drive.record.is_some() => {
            Err(conflict("name a stage to drive, as in: racegame tour 1"))
        }
        None if is_plain => Ok(Task::Stages),
        None => {
            check_record(&drive)?;
            full_screen(Route::Tour, play, drive)
        }
    }
}

pub fn replay_task(
    source: &SourceArgs,
    view: ViewArgs,
    play: &PlayArgs,
) -> Result<Task, clap::Error> {
    let recording = load(source, play)?;
    Ok(match format(&view, play) {
        Some(format) => Task::PlainReplay { recording, format },
        None => full_screen(
            Route::Replay(Rc::new(recording), None),
            play,
            DriveArgs { view, ..DriveArgs::default() },
        )?,
    })
}

pub fn challenge_task(
    source: &SourceArgs,
    describe: bool,
    drive: DriveArgs,
    play: &PlayArgs,
) -> Result<Task, clap::Error> {
    let record = drive.record.as_ref().and_then(|path| fs::canonicalize(path).ok());
    if record.is_some() && record == fs::canonicalize(&source.source[0]).ok() {
        return Err(conflict(
            "--record would replace the recording that is raced; name another file",
        ));
    }
    refuse_seed(play, HAS_OWN_SEED)?;
    let challenges = load_challenges(&source.source).map_err(file_error)?;
    let words = TranscriptArgs { describe, ..TranscriptArgs::default() };
    let Some(transcript) = dice::transcript(&words, drive.view.json, play) else {
        check_record(&drive)?;
        let codes: Vec<_> = challenges.iter().map(Challenge::to_code).collect();
        let launch =
            Launch { pasted: Some(codes.join("\n")), ..launch(Route::Friends, play, drive)? };
        return Ok(Task::FullScreen(launch.into()));
    };
    // The records tell a friend's code from the player's own.
    let needs_records = challenges.len() > 1 || transcript.is_stored;
    let records = if needs_records { Saving::stored().records } else { Records::default() };
    let own_name = drive.name.clone().unwrap_or_else(|| name::settings().local_name().clone());
    let challenge = records.newest(challenges, &own_name).expect("a message has a challenge");
    let is_own = records.is_own(&challenge, &own_name);
    let game = match challenge {
        Challenge::Dice(mut dice) => {
            dice.attempt.take_if(|_| is_own);
            DiceGame::Challenge(dice, drive.name)
        }
        Challenge::Season { league, seed, car } => DiceGame::Season(
            SeasonRequest { league: Some(league), seed: Some(seed), car: Some(car) },
            Seeds::new(Some(seed), seed),
        ),
        Challenge::Drive(recording) => {
            let setup =
                HighwaySetup::challenge(Rc::new(recording), &name(&drive), calendar::today());
            check_record(&drive)?;
            let format = if drive.view.json { Format::Json } else { Format::Lines };
            return Ok(Task::PlainHighway { setup, format, record: drive.record });
        }
    };
    Ok(Task::PlainDice(game, transcript))
}

fn drive_task(setup: HighwaySetup, drive: DriveArgs, play: &PlayArgs) -> Result<Task, clap::Error> {
    check_record(&drive)?;
    Ok(match format(&drive.view, play) {
        Some(format) => Task::PlainHighway { setup, format, record: drive.record },
        None => full_screen(Route::Drive(setup, None), play, drive)?,
    })
}

/// The format of plain mode, or `None` for the full screen.
fn format(view: &ViewArgs, play: &PlayArgs) -> Option<Format> {
    if view.json { Some(Format::Json) } else { is_plain(play).then_some(Format::Lines) }
}

/// The file of `--record` is meant for friends, so its run must not carry the login name.
fn name(drive: &DriveArgs) -> PlayerName {
    let usual = if drive.record.is_some() { name::without_asking } else { environment::login_name };
    drive.name.clone().unwrap_or_else(usual)
}

fn load(source: &SourceArgs, play: &PlayArgs) -> Result<Recording, clap::Error> {
    refuse_seed(play, HAS_OWN_SEED)?;
    load_recording(&source.source).map_err(file_error)
}

fn refuse_seed(play: &PlayArgs, message: &str) -> Result<(), clap::Error> {
    play.seed.map_or(Ok(()), |_| Err(conflict(message)))
}

/// Checks that the `--record` file can be written, so that no run is driven and then lost.
fn check_record(drive: &DriveArgs) -> Result<(), clap::Error> {
    let checked = drive.record.as_ref().map_or(Ok(()), |path| replays::file(path).check_writable());
    checked.map_err(|error| file_error(Error::Record(error)))
}
