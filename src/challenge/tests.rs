use jiff::civil::{Date, date};

use super::*;
use crate::dice::puzzle::{DailyPuzzles, Edition};
use crate::dice::rally::{CarModel, CarRules, Part};
use crate::dice::{NamedTrack, Track};
use crate::highway::tour::Stage;
use crate::highway::{CarGame, Keys, Road, Settings};
use crate::rival::Rival;
use crate::setup::DiceSetup;
use crate::util::named::Named;

const TODAY: Date = date(2027, 1, 13);

fn last(text: &str) -> Result<Challenge, ChallengeError> {
    Ok(Challenge::all_in(text, TODAY)?.pop().unwrap())
}

fn dice(text: &str) -> Result<DiceChallenge, ChallengeError> {
    match last(text)? {
        Challenge::Dice(dice) => Ok(dice),
        other => panic!("{other:?} is not a dice game"),
    }
}

fn puzzles(edition: Edition) -> SharedGame {
    SharedGame::Puzzles(DailyPuzzles { day: TODAY, edition })
}

fn wrapped(code: &str, width: usize) -> String {
    let lines: Vec<_> = code.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
    lines.join("\r\n> ")
}

/// Never change the code: every later release must read it.
#[test]
fn a_season_is_found_however_its_message_is_wrapped_or_ended() {
    let season = Challenge::Season {
        league: League::default(),
        seed: 5_000_123,
        car: CarModel::named("kart").unwrap(),
    };
    assert_eq!(season.to_code(), "IECADO4XWEBAI23BOJ2ABWXGBEJA");
    for width in 1..20 {
        let text = format!("racegame challenge {}.", wrapped(&season.to_code(), width));
        assert_eq!(last(&text).as_ref(), Ok(&season));
    }
    assert!(last("racegame season --league 1 --seed 5").unwrap_err().is_absent());
}

#[test]
fn a_run_without_steering_is_found_however_it_is_wrapped() {
    let mut game = CarGame::on_road(Settings::default(), Road::Stage(Stage::tour()[0].clone()));
    let mut run = Recording::of(&game);
    while !game.is_game_over() {
        run.tick(&mut game, Keys::NONE);
    }
    let code = run.to_code();
    assert!(code.contains(&"7".repeat(16)));
    for width in [8, 13, 40, 61, 80] {
        assert_eq!(
            Challenge::all_in(&wrapped(&code, width), TODAY),
            Ok(vec![Challenge::Drive(run.clone())])
        );
    }
    assert_eq!(last(&wrapped(&code[..code.len() - 3], 16)), Err(RecordingError::Damaged.into()));
}

#[test]
fn a_day_that_is_still_to_come_is_refused() {
    let day = date(2027, 1, 14);
    let code = DiceChallenge { game: SharedGame::DailyRally(day), attempt: None }.to_code();
    assert_eq!(dice(&code), Err(ChallengeError::FutureDay(day)));
}

#[test]
fn of_two_wrong_answers_neither_is_shown_as_the_right_one() {
    let found = DailyPuzzles { day: TODAY, edition: Edition::Second }.find();
    let index = found.iter().position(|puzzle| puzzle.contest.game.answers().len() == 3).unwrap();
    let best: Vec<_> = found.iter().map(|puzzle| puzzle.contest.advice().unwrap().best()).collect();
    let mut wrong =
        found[index].contest.game.answers().into_iter().filter(|&answer| answer != best[index]);
    let [own, friends] = [(); 2].map(|()| {
        let mut numbers: Vec<_> = best.iter().map(|answer| answer.number()).collect();
        numbers[index] = wrong.next().unwrap().number();
        numbers
    });
    let difference =
        SolvedGame::Puzzles(found).compare(&own, &friends).unwrap().difference.unwrap();
    assert_eq!(difference.explanation.better, best[index]);
}

/// Never change the snapshot: every later release must read these codes.
#[test]
fn a_code_holds_the_game_the_name_and_the_answers() {
    let setup = DiceSetup {
        track: NamedTrack::named("canyon").cloned(),
        cars: [CarRules::with(&Part::from_ids(&["nitro"]).unwrap()), CarRules::PLAIN],
        ..DiceSetup::rally(Some(Rival::Gambler))
    };
    let rally = SharedGame::rally(&setup, 5);
    let attempt = Attempt { name: "Zoë".to_owned(), answers: vec![2, 3, 1, 1, 6] };
    let codes =
        [rally, SharedGame::DailyRally(TODAY), puzzles(Edition::First), puzzles(Edition::Second)]
            .map(|game| {
                let challenge = DiceChallenge { game, attempt: Some(attempt.clone()) };
                let code = challenge.to_code();
                assert_eq!(dice(&format!("Try this!\n{}", code.to_lowercase())), Ok(challenge));
                assert_eq!(dice(&code[..code.len() - 3]), Err(RecordingError::Damaged.into()));
                code
            });
    insta::assert_snapshot!(codes.join("\n"));
}

#[test]
fn a_name_that_a_terminal_would_act_on_is_refused() {
    let attempt = Some(Attempt { name: "\x1b[2J".to_owned(), answers: Vec::new() });
    let code = DiceChallenge { game: puzzles(Edition::First), attempt }.to_code();
    assert_eq!(dice(&code), Err(RecordingError::Damaged.into()));
}

#[test]
fn a_route_that_makes_its_own_track_is_refused_with_another_track() {
    let car = CarRules::from_ids(None, &[], Some("sprint")).unwrap();
    let track = NamedTrack { name: "Long".to_owned(), track: Track::new(60, &[]).unwrap() };
    let setup =
        DiceSetup { cars: [car.clone(), car], track: Some(track), ..DiceSetup::rally(None) };
    let code = DiceChallenge { game: SharedGame::rally(&setup, 5), attempt: None }.to_code();
    assert_eq!(dice(&code), Err(RecordingError::Damaged.into()));
}

/// Never change the snapshot: every later release must read this code.
#[test]
fn a_code_holds_both_cars_and_the_route() {
    let car = |id| CarRules::from_ids(Some(id), &["hook".to_owned()], Some("derby")).unwrap();
    let setup =
        DiceSetup { cars: [car("truck"), car("kart")], ..DiceSetup::rally(Some(Rival::Chaser)) };
    let challenge = DiceChallenge { game: SharedGame::rally(&setup, 5), attempt: None };
    insta::assert_snapshot!(challenge.to_code());
    assert_eq!(dice(&challenge.to_code()), Ok(challenge));
}
