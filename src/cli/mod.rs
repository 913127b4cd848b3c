//! Turns the arguments and the environment into one checked [`Task`].

mod args;
mod color;
mod dice;
mod environment;
mod highway;
mod live;
mod manual;
pub mod name;
mod values;

use std::path::PathBuf;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, Parser};
use jiff::civil::Date;
use rand::TryRng;
use rand::rngs::SysRng;

use crate::challenge::DiceChallenge;
use crate::dice::solver::Solver;
use crate::dice::{Help, Standing};
use crate::error::Error;
use crate::highway::recording::Recording;
use crate::live::Plan;
use crate::plain::console::Transcript;
use crate::plain::live::Rematches;
use crate::plain::reply::Format;
use crate::profile::season::SeasonRequest;
use crate::setup::{DiceSetup, HighwaySetup, Seeds};
use crate::tui::{Config, Launch, Loaded, Route};
use crate::util::name::PlayerName;
use crate::util::rng::Generator;
use crate::util::text;
use args::{CarArgs, Cli, Command, DiceArgs, DriveArgs, PlayArgs};

/// What this run of the program is to do.
#[derive(Debug)]
pub enum Task {
    FullScreen(Box<Launch>),
    /// Print these bytes.
    Print(Vec<u8>),
    /// Print the settings file laid over these defaults.
    Config(Config),
    Odds {
        setup: DiceSetup,
        positions: Option<[u32; 2]>,
    },
    RallyOdds(Solver, Standing),
    Records {
        json: bool,
    },
    PlainHighway {
        setup: HighwaySetup,
        format: Format,
        record: Option<PathBuf>,
    },
    /// Print the last reply of a run.
    PlainReplay {
        recording: Recording,
        format: Format,
    },
    /// List the tour's stages.
    Stages,
    PlainDice(DiceGame, Transcript),
    PlainLive {
        plan: Plan,
        /// Whether the plan has a stand-in name, and the player can be asked for theirs.
        asks_name: bool,
        rematches: Rematches,
        transcript: Transcript,
    },
}

/// A dice game for plain mode.
#[derive(Debug)]
pub enum DiceGame {
    /// With its seed.
    Race(Box<DiceSetup>, u64),
    DailyRally(Date, Help),
    Puzzles(Date),
    Mistakes,
    /// With the name that `--name` gives.
    Challenge(DiceChallenge, Option<PlayerName>),
    Season(SeasonRequest, Seeds),
}

/// Fails for a wrong command line, and also to show the help or the version.
pub fn parse() -> Result<Task, clap::Error> {
    // The help and the errors come before clap has read `--color`.
    task().map_err(|error| error.with_cmd(&Cli::command().color(color::for_messages())))
}

fn task() -> Result<Task, clap::Error> {
    let cli = Cli::try_parse().map_err(escape_user_text)?;
    let has_dice_options = cli.dice != DiceArgs::default();
    match cli.command {
        None if !has_dice_options && !is_plain(&cli.play) => {
            full_screen(Route::Title, &cli.play, DriveArgs::default())
        }
        None => dice::classic_task(&cli.dice, &cli.play),
        Some(Command::Dice { dice, play }) => {
            dice::classic_task(&dice.or(cli.dice), &play.or(&cli.play))
        }
        Some(_) if has_dice_options => {
            Err(conflict("the dice race's options cannot go before another subcommand"))
        }
        Some(Command::Highway { highway, autopilot, drive, play }) => {
            highway::classic_task(&highway, autopilot, drive, &play.or(&cli.play))
        }
        Some(Command::Tour { stage, date, corners, autopilot, drive, play }) => {
            let stage = highway::with_corners(stage, corners)?;
            highway::tour_task(stage, date, autopilot, drive, &play.or(&cli.play))
        }
        Some(Command::Replay { source, view, play }) => highway::replay_task(
            &source,
            view,
            &PlayArgs { has_piped_source: source.source == ["-"], ..play.or(&cli.play) },
        ),
        Some(Command::Challenge { source, describe, drive, play }) => highway::challenge_task(
            &source,
            describe,
            drive,
            &PlayArgs { has_piped_source: source.source == ["-"], ..play.or(&cli.play) },
        ),
        Some(Command::Rally { rally, race, play }) => {
            dice::rally_task(&rally, &race, &play.or(&cli.play))
        }
        Some(Command::Odds {
            you: Some(you),
            computer: Some(rival),
            rally: true,
            shifts,
            cars,
            seed,
            course,
            ..
        }) => dice::rally_odds_task(&course, &cars, seed, [you, rival], shifts),
        Some(Command::Odds { cars, .. }) if cars != CarArgs::default() => {
            Err(conflict("--parts, --rival-parts, --car, --rival-car and --route need --rally"))
        }
        Some(Command::Odds { you, computer, roll, course, .. }) => {
            dice::odds_task(&course, roll, you.zip(computer).map(Into::into))
        }
        Some(Command::Puzzles { date, mistakes, text, play }) => {
            dice::puzzles_task(date, mistakes, &text, &play.or(&cli.play))
        }
        Some(Command::Season { league, car, text, play }) => {
            dice::season_task(league, car, &text, &play.or(&cli.play))
        }
        Some(Command::Host { host, live, play }) => {
            live::host_task(&host, live, &play.or(&cli.play))
        }
        Some(Command::Join { invite, live, play }) => {
            live::join_task(&invite, live, &play.or(&cli.play))
        }
        Some(Command::Cup { play }) => cup_task(&play.or(&cli.play)),
        Some(Command::Completions { shell }) => Ok(Task::Print(manual::completions(shell))),
        Some(Command::Config) => Ok(Task::Config(Config::new(environment::login_name()))),
        Some(Command::Man) => Ok(Task::Print(manual::page()?)),
        Some(Command::Records { json }) => Ok(Task::Records { json }),
    }
}

fn or_random(seed: Option<u64>) -> Result<u64, clap::Error> {
    let random = || SysRng.try_next_u64().map(|entropy| Generator::new(entropy).seed());
    seed.map_or_else(random, Ok).map_err(|error| file_error(Error::NoEntropy(error)))
}

fn conflict(message: &str) -> clap::Error {
    Cli::command().error(ErrorKind::ArgumentConflict, message)
}

/// An error in a file that the command line names. Its status is 1, not 2.
fn file_error(error: impl std::fmt::Display) -> clap::Error {
    clap::Error::raw(ErrorKind::Io, format!("{error}\n"))
}

fn is_plain(play: &PlayArgs) -> bool {
    play.plain || !environment::can_go_full_screen(play.has_piped_source)
}

fn full_screen(start: Route, play: &PlayArgs, drive: DriveArgs) -> Result<Task, clap::Error> {
    Ok(Task::FullScreen(launch(start, play, drive)?.into()))
}

/// Plain mode takes only the name from the settings file. Here all of it applies, unless a flag overrides it.
fn launch(mut start: Route, play: &PlayArgs, drive: DriveArgs) -> Result<Launch, clap::Error> {
    let Loaded { mut config, error, .. } = Config::new(environment::login_name()).load();
    config.ascii |= play.ascii;
    config.sound |= play.sound;
    // While the mouse is reported, GNU screen holds back an Esc until the next key.
    config.mouse &= !environment::is_gnu_screen();
    config.animation &= !play.no_animation;
    config.theme = play.theme.unwrap_or(config.theme);
    config.graphics = play.graphics.unwrap_or(config.graphics);
    config.name = drive.name.or(config.name);
    // The file of `--record` is meant for friends, so its runs must not carry the login name.
    if drive.record.is_some() {
        config.stand_in = PlayerName::default();
    }
    config.camera = drive.view.camera.or(config.camera);
    if let Route::Drive(setup, _) = &mut start {
        setup.settings.name = config.local_name().to_string();
    }
    Ok(Launch {
        start,
        seed: play.seed,
        // The cup needs random seeds even with `--seed`.
        entropy: or_random(None).or_else(|_| or_random(play.seed))?,
        colors: color::depth(play.color.unwrap_or_default()),
        glyphs: environment::glyphs(),
        is_in_tmux: environment::variable("TMUX").is_some(),
        config,
        record: drive.record,
        pasted: None,
        notice: error.map(|error| format!("The settings have a mistake: {error}")),
    })
}

fn cup_task(play: &PlayArgs) -> Result<Task, clap::Error> {
    if is_plain(play) {
        return Err(conflict(
            "the cup needs the full screen; dice --track NAME --rival NAME plays any of its races as text",
        ));
    }
    if play.seed.is_some() {
        return Err(conflict("the cup cannot go with --seed: its progress counts"));
    }
    full_screen(Route::Cup, play, DriveArgs::default())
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
        error.remove(ContextKind::Suggested);
    }
    error
}
