//! The games' own sentences, which both front ends show word for word.

use std::cmp::Ordering;
use std::fmt::Display;

use crate::dice::{Analysis, Move, Outcome, Question, Step};
use crate::highway::tour::Medal;
use crate::highway::{CarGame, GameOver, RunResult};
use crate::setup::Players;
use crate::util::num::round;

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

/// The sentence for a step, if it has one. `name` is that of the driver, who may be "You".
pub fn step(name: &str, step: Step) -> Option<String> {
    let is_you = name == driver(Players::One, 0);
    let verb = |you: &'static str, other| if is_you { you } else { other };
    Some(match step {
        Step::Roll { .. } => return None,
        Step::Drive { choice, from, to } => match (choice, to - from, is_you) {
            (Move::Regular, spaces, _) => {
                format!("{name} {} {spaces} spaces", verb("move", "moves"))
            }
            (Move::Double, 0, true) => "Sorry, you don't move".to_owned(),
            (Move::Double, 0, false) => format!("{name} doesn't move"),
            (Move::Double, spaces, true) => format!("Yay - you doubled your move, {spaces} spaces"),
            (Move::Double, spaces, false) => format!("{name} doubles to {spaces} spaces"),
        },
        Step::Jump { from, to } if to > from => {
            format!("{name} {} off a ramp, {from} to {to}", verb("fly", "flies"))
        }
        Step::Jump { from, to } => {
            format!("{name} {} on oil, {from} back to {to}", verb("spin", "spins"))
        }
        Step::Shift { roll, face } => {
            format!("{name} {} the {roll} to {face}", verb("shift", "shifts"))
        }
        Step::Shunted { from, to } => {
            format!("{name} {} shunted, {from} back to {to}", verb("are", "is"))
        }
        Step::Slipstream => format!(
            "Slipstream: {} {} a shift",
            if is_you { "you" } else { name },
            verb("gain", "gains")
        ),
    })
}

pub fn rally_rules() -> Vec<String> {
    [
        "The cars take turns. The first car to reach the last spot wins at once.",
        "A regular move goes as many spots as you roll. Double or nothing goes twice as far on an odd roll, and nowhere on an even roll.",
        "After your roll, you may spend a shift to make the roll one higher or one lower. You start with one shift, and can hold three.",
        "Shunt: if you end your move on your rival's spot, the rival goes back 6 spots, and takes any ramp or oil there.",
        "Slipstream: if you end your move 1 to 3 spots behind your rival, you gain a shift.",
    ]
    .map(str::to_owned)
    .into()
}

/// How much of car 1's result was skill, and how much was luck.
pub fn luck_and_skill(analysis: Analysis, outcome: Outcome) -> String {
    let ([own, theirs], accuracy) = (analysis.errors, analysis.grade.accuracy().floor());
    let (skill, is_good) = match accuracy {
        _ if own < theirs => ("played better", true),
        90.0.. => ("played well", true),
        _ => ("made mistakes", false),
    };
    let result = ["won", "tied", "lost"][outcome as usize];
    let link = if is_good == (outcome == Outcome::Win) { "and" } else { "but" };
    let dice = if analysis.luck < 0.0 { "cost" } else { "gave" };
    let luck = counted(round(100.0 * analysis.luck).unsigned_abs(), "point", "s");
    format!("You {result}, {link} {skill}: {accuracy}% accuracy, and the dice {dice} you {luck}.")
}

pub fn counted(count: impl Display, noun: &str, plural: &str) -> String {
    format!("{count} {noun}{}", if count.to_string() == "1" { "" } else { plural })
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

pub fn option_name(question: Question, option: u32) -> String {
    match question.roll {
        None => move_name(Move::numbered(option)).to_owned(),
        Some((_, roll)) if roll == option => format!("keep {roll}"),
        Some(_) => format!("shift to {option}"),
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

/// A place in a field of at most ten, as in "2nd of 4".
pub fn place(place: usize, field: usize) -> String {
    format!("{place}{} of {field}", ["st", "nd", "rd"].get(place - 1).unwrap_or(&"th"))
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
