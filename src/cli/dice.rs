//! Checks the options of the dice race, and of its odds.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::Arc;

use clap::CommandFactory;
use clap::error::ErrorKind;
use jiff::civil::Date;

use super::args::{
    CarArgs, Cli, CourseArgs, DiceArgs, DriveArgs, PlayArgs, RaceArgs, RallyArgs, TextArgs,
    TranscriptArgs,
};
use super::{DiceGame, Task, conflict, file_error, full_screen, is_plain, or_random};
use crate::dice::rally::{self, CarModel, CarRules, Detour, Solution, route_track};
use crate::dice::season::League;
use crate::dice::solver::Solver;
use crate::dice::{Die, Help, NamedTrack, Standing, Track};
use crate::messages;
use crate::plain::console::{Transcript, View};
use crate::profile::load_track;
use crate::profile::season::SeasonRequest;
use crate::setup::{DiceSetup, GameKind, Players, Seeds};
use crate::tui::Route;
use crate::util::named::Named;
use crate::util::{calendar, text};

pub fn classic_task(dice: &DiceArgs, play: &PlayArgs) -> Result<Task, clap::Error> {
    if dice.race.coach && dice.race.two_players {
        return Err(conflict(&format!(
            "--coach cannot go with --two-players: {}",
            messages::NO_COACH
        )));
    }
    race_task(setup(&dice.race.course, dice.roll)?, &dice.race, false, play)
}

pub fn rally_task(
    rally: &RallyArgs,
    race: &RaceArgs,
    play: &PlayArgs,
) -> Result<Task, clap::Error> {
    match rally.date.or(rally.daily.then(calendar::today)) {
        Some(_) if play.seed.is_some() => {
            Err(conflict("the daily rally cannot go with --seed: the date is the seed"))
        }
        Some(day) if race.coach && day == calendar::today() => {
            Err(conflict("today's rally cannot go with --coach"))
        }
        Some(_) if rally.cars != CarArgs::default() => Err(conflict(
            "the daily rally has no parts, cars or route to choose, so that it is the same for everyone",
        )),
        Some(day) => {
            let help = Help::of(race.coach);
            match transcript(&race.transcript, rally.json, play) {
                Some(transcript) => {
                    Ok(Task::PlainDice(DiceGame::DailyRally(day, help), transcript))
                }
                None => full_screen(Route::DailyRally(day, help), play, DriveArgs::default()),
            }
        }
        None => {
            let setup = DiceSetup {
                game: GameKind::Rally,
                cars: cars(&rally.cars),
                ..setup(&race.course, None)?
            };
            if setup.has_two_tracks() {
                return Err(conflict("this route has its own track, so it cannot go with --track"));
            }
            if let Some(named) = &setup.track {
                // A track that is too slow is refused before the screen opens.
                solved(named.track.clone(), setup.cars.clone())?;
            }
            race_task(setup, race, rally.json, play)
        }
    }
}

fn race_task(
    setup: DiceSetup,
    race: &RaceArgs,
    json: bool,
    play: &PlayArgs,
) -> Result<Task, clap::Error> {
    if race.course.rival.is_some() && race.two_players {
        return Err(conflict("--rival cannot go with --two-players: a person drives that car"));
    }
    let players = if race.two_players { Players::Two } else { Players::One };
    let setup = DiceSetup { players, coach: race.coach, ..setup };
    let Some(transcript) = transcript(&race.transcript, json, play) else {
        return full_screen(Route::SingleRace(setup), play, DriveArgs::default());
    };
    let game = DiceGame::Race(setup.into(), or_random(play.seed)?);
    Ok(Task::PlainDice(game, Transcript { is_stored: false, ..transcript }))
}

pub fn puzzles_task(
    date: Option<Date>,
    mistakes: bool,
    text: &TextArgs,
    play: &PlayArgs,
) -> Result<Task, clap::Error> {
    if play.seed.is_some() {
        return Err(conflict("the puzzles cannot go with --seed: the date is the seed"));
    }
    let day = date.unwrap_or_else(calendar::today);
    match transcript(&text.transcript, text.json, play) {
        None if mistakes => full_screen(Route::Mistakes, play, DriveArgs::default()),
        None => full_screen(Route::Puzzles(day), play, DriveArgs::default()),
        Some(transcript) if !mistakes => Ok(Task::PlainDice(DiceGame::Puzzles(day), transcript)),
        Some(transcript) if transcript.is_stored => {
            Ok(Task::PlainDice(DiceGame::Mistakes, transcript))
        }
        Some(_) => Err(conflict(
            "--mistakes needs your records: use the full screen, or --describe at a terminal",
        )),
    }
}

pub fn season_task(
    league: Option<League>,
    car: Option<CarModel>,
    text: &TextArgs,
    play: &PlayArgs,
) -> Result<Task, clap::Error> {
    let request = SeasonRequest { league, seed: play.seed, car };
    let Some(transcript) = transcript(&text.transcript, text.json, play) else {
        return full_screen(Route::Season(request), play, DriveArgs::default());
    };
    let seeds = Seeds::new(play.seed, or_random(play.seed)?);
    Ok(Task::PlainDice(DiceGame::Season(request, seeds), transcript))
}

fn cars(args: &CarArgs) -> [CarRules; 2] {
    [(args.car, &args.parts), (args.rival_car, &args.rival_parts)].map(|(model, parts)| {
        CarRules::new(model.unwrap_or_default(), &parts.clone().unwrap_or_default().0, args.route)
    })
}

/// `None` if the game is to be played on the full screen.
pub fn transcript(args: &TranscriptArgs, json: bool, play: &PlayArgs) -> Option<Transcript> {
    let view = if json {
        View::Json
    } else if args.describe {
        View::Words
    } else if !is_plain(play) {
        return None;
    } else if args.align_roof {
        View::AlignedDrawing
    } else {
        View::Drawing
    };
    let is_typed = io::stdin().is_terminal();
    let is_stored = view == View::Words && is_typed && io::stdout().is_terminal();
    Some(Transcript { view, echo: !args.no_echo && !is_typed, is_stored })
}

pub fn odds_task(
    course: &CourseArgs,
    die: Option<Die>,
    positions: Option<[u32; 2]>,
) -> Result<Task, clap::Error> {
    let setup = setup(course, die)?;
    check_positions(positions.unwrap_or_default(), &setup.track())?;
    Ok(Task::Odds { setup, positions })
}

pub fn rally_odds_task(
    course: &CourseArgs,
    args: &CarArgs,
    seed: Option<u64>,
    positions: [u32; 2],
    shifts: Option<[usize; 2]>,
) -> Result<Task, clap::Error> {
    if seed.is_none() && args.route.is_some_and(Detour::has_own_track) {
        return Err(conflict("this route has its own track, so it needs --seed"));
    }
    let track = seed.map_or(setup(course, None)?.track(), |seed| route_track(args.route, seed));
    check_positions(positions, &track)?;
    let cars = cars(args);
    let shifts = shifts.unwrap_or(cars.each_ref().map(|car| car.start_shifts));
    if let Some((car, _)) = cars.iter().zip(shifts).find(|&(car, count)| count > car.max_shifts) {
        let most = messages::counted(car.max_shifts, "shift", "s");
        return Err(invalid(&format!(
            "--shifts is too high: a {} holds only {most}",
            car.model.name()
        )));
    }
    let solver = Solver::of_rally(solved(track, cars)?, course.rival);
    Ok(Task::RallyOdds(solver, Standing { positions, shifts }))
}

fn check_positions(positions: [u32; 2], track: &Track) -> Result<(), clap::Error> {
    let last = track.length() - 1;
    positions.into_iter().find(|&position| position > last).map_or(Ok(()), |position| {
        Err(invalid(&format!("{position} is not on the track: a position is from 0 to {last}")))
    })
}

pub fn solved(track: Track, cars: [CarRules; 2]) -> Result<Arc<Solution>, clap::Error> {
    Ok(Solution::new(rally::Rules { track, cars }).map_err(file_error)?.into())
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

pub fn track(name: &Path) -> Result<NamedTrack, clap::Error> {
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

pub fn invalid(message: &str) -> clap::Error {
    Cli::command().error(ErrorKind::InvalidValue, message)
}
