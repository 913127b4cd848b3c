//! The games' own sentences, which both front ends show word for word.

use std::cmp::Ordering;

use crate::dice::{Move, Outcome, Turn};
use crate::highway::tour::Medal;
use crate::highway::{CarGame, GameOver, RunResult};
use crate::setup::Players;

pub const NO_COACH: &str =
    "the coach knows only the computer's way of playing, so it cannot advise two players";

/// Seat 0 drives car 1.
pub fn driver(players: Players, seat: usize) -> &'static str {
    match players {
        Players::One => ["You", "Computer"][seat],
        Players::Two => ["Player 1", "Player 2"][seat],
    }
}

/// What goes before a prompt or a sentence, to say whom it is for.
pub fn address(players: Players, seat: usize) -> String {
    if players == Players::Two { format!("{}: ", driver(players, seat)) } else { String::new() }
}

/// `name` is what the computer is called.
pub fn turn(players: Players, seat: usize, name: &str, turn: Turn) -> String {
    let (address, spaces) = (address(players, seat), turn.spaces());
    match (seat == 1 && players == Players::One, turn.choice()) {
        (true, Move::Regular) => format!("{name} moves {spaces} spaces"),
        (true, Move::Double) if spaces == 0 => format!("{name} doesn't move"),
        (true, Move::Double) => format!("{name} doubles to {spaces} spaces"),
        (false, Move::Regular) => format!("{address}You move {spaces} spaces"),
        (false, Move::Double) if spaces == 0 => format!("{address}Sorry, you don't move"),
        (false, Move::Double) => format!("{address}Yay - you doubled your move, {spaces} spaces"),
    }
}

/// What a ramp or oil did to a driver, if the turn ended on one.
pub fn jump(name: &str, turn: Turn) -> Option<String> {
    let (from, to, is_you) = (turn.landing(), turn.end(), name == driver(Players::One, 0));
    let [flies, spins] = if is_you { ["fly", "spin"] } else { ["flies", "spins"] };
    match to.cmp(&from) {
        Ordering::Greater => Some(format!("{name} {flies} off a ramp, {from} to {to}")),
        Ordering::Less => Some(format!("{name} {spins} on oil, {from} back to {to}")),
        Ordering::Equal => None,
    }
}

pub fn outcome(players: Players, outcome: Outcome) -> &'static str {
    match (players, outcome) {
        (_, Outcome::Tie) => "It's a tie",
        (Players::One, Outcome::Win) => "Congratulations, you win!",
        (Players::One, Outcome::Loss) => "Sorry, you lose",
        (Players::Two, Outcome::Win) => "Player 1 wins!",
        (Players::Two, Outcome::Loss) => "Player 2 wins!",
    }
}

pub fn move_name(choice: Move) -> &'static str {
    match choice {
        Move::Regular => "regular",
        Move::Double => "double",
    }
}

pub fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

pub fn game_over(reason: GameOver) -> &'static str {
    match reason {
        GameOver::Crashed => "YOU CRASHED!",
        GameOver::TimeUp => "TIME UP!",
        GameOver::Finished => "FINISHED!",
    }
}

pub fn final_score(score: u64) -> String {
    format!("Final score: {score}")
}

/// The last line of a game that is over.
pub fn ending(game: &CarGame) -> Option<String> {
    let reason = game_over(game.game_over()?);
    Some(match game.result() {
        RunResult::Points(score) => format!("{reason} {}", final_score(score)),
        RunResult::Time(time) => {
            format!("{reason} Time: {time}, medal: {}", Medal::name_of(game.medal()))
        }
        RunResult::Unfinished => reason.to_owned(),
    })
}

pub fn result(result: RunResult) -> String {
    match result {
        RunResult::Points(score) => format!("{score} points"),
        RunResult::Time(time) => format!("{time} s"),
        RunResult::Unfinished => "no finish".to_owned(),
    }
}

pub fn to_beat(name: &str, theirs: RunResult) -> String {
    format!("To beat: {name}, {}", result(theirs))
}

/// Who won a challenge, and by how much.
pub fn verdict(own: RunResult, name: &str, theirs: RunResult) -> String {
    let margin = match (own, theirs) {
        (RunResult::Points(own), RunResult::Points(theirs)) => {
            format!(" by {}", result(RunResult::Points(own.abs_diff(theirs))))
        }
        (RunResult::Time(own), RunResult::Time(theirs)) => {
            format!(" by {}", result(RunResult::Time(own.gap(theirs))))
        }
        _ => " by finishing".to_owned(),
    };
    match own.against(theirs) {
        Ordering::Greater => format!("You beat {name}{margin}!"),
        Ordering::Less => format!("{name} wins{margin}."),
        Ordering::Equal => format!("You tie with {name}."),
    }
}
