use jiff::civil::{Date, date};

use super::*;
use crate::dice::puzzle::{DailyPuzzles, Edition};

const TODAY: Date = date(2027, 1, 13);

fn dice(text: &str) -> Result<DiceChallenge, ChallengeError> {
    match Challenge::from_text(text, TODAY)? {
        Challenge::Dice(dice) => Ok(dice),
        other => panic!("{other:?} is not a dice game"),
    }
}

fn puzzles(edition: Edition) -> SharedGame {
    SharedGame::Puzzles(DailyPuzzles { day: TODAY, edition })
}

fn command(challenge: &DiceChallenge) -> String {
    let (setup, seed) = challenge.game.race().unwrap();
    setup.rally_command(seed)
}

#[test]
fn a_message_with_no_code_opens_the_race_of_its_command() {
    for line in [
        "racegame rally --date 2027-01-12",
        "racegame rally --seed 5 --rival dash",
        "racegame rally --seed 5 --rival ace --track canyon --parts nitro,hook",
    ] {
        let message = format!(
            "racegame rally\r\nBeat Dash with 85% accuracy\r\n🟩🟨⬛\r\n{line}\r\nGood luck"
        );
        for text in [message.clone(), message.to_uppercase(), message.replace(' ', "\n> ")] {
            assert_eq!(command(&dice(&text).unwrap()), line);
        }
    }
    assert_eq!(
        dice("racegame rally --seed 5 --rival ace --track FILE"),
        Err(ChallengeError::TrackFile)
    );
    assert_eq!(
        dice("racegame rally --date 2027-01-14"),
        Err(ChallengeError::FutureDay(date(2027, 1, 14)))
    );
}

/// Never change the snapshot: every later release must read these codes.
#[test]
fn a_code_holds_the_game_the_name_and_the_answers() {
    let rally =
        dice("racegame rally --seed 5 --rival ace --track canyon --parts nitro").unwrap().game;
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
