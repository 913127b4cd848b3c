//! The games' own sentences, which both front ends show word for word.

pub mod friends;
pub mod reasons;
mod rules;
pub mod share;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;
use std::fmt::Display;

use jiff::civil::Date;

use crate::dice::rally::CarModel;
use crate::dice::season::LIVES;
use crate::dice::{Analysis, Answer, Move, Outcome, Question, Rating, Seat, ShiftSource, Step};
use crate::highway::tour::Medal;
use crate::highway::{CarGame, GameOver, RunResult};
use crate::profile::records::{Form, Records, Timing};
use crate::rival::Rival;
use crate::setup::{DiceSetup, Players};
use crate::util::num::round;
pub use rules::*;

pub const NO_COACH: &str =
    "the coach knows only the computer's way of playing, so it cannot advise two players";

pub const OTHER_WINDOW: &str = "Another window has played on, so this attempt does not count.";

pub const PERFECT_PLAY: &str = "The odds assume perfect play by the other driver.";

/// What goes before a prompt or a sentence, to say whom it is for.
pub fn address(players: Players, seat: Seat) -> String {
    if players == Players::Two { format!("{}: ", players.driver(seat)) } else { String::new() }
}

/// The sentence for a step, if it has one. `name` is that of the driver, who may be "You".
pub fn step(name: &str, step: Step) -> Option<String> {
    let is_you = is_you(name);
    let verb = |you: &'static str, other| if is_you { you } else { other };
    Some(match step {
        Step::Roll(_) => return None,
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
        Step::RollsOn { from, to } => {
            format!("{name} {} on, {from} to {to}", verb("roll", "rolls"))
        }
        Step::GainsShift { source: ShiftSource::Stall, .. } => {
            format!("{name} {} a shift for going nowhere", verb("earn", "earns"))
        }
        Step::PartActs(part)
        | Step::GainsShift { source: ShiftSource::Part(part) | ShiftSource::Theft(part), .. } => {
            format!("{} {} {}", possessive(name), part.name().to_lowercase(), part.action())
        }
        Step::GainsShift { source: ShiftSource::Slipstream, .. } => format!(
            "Slipstream: {} {} a shift",
            if is_you { "you" } else { name },
            verb("gain", "gains")
        ),
    })
}

/// Whether a driver's name is "You", which changes the grammar.
pub fn is_you(name: &str) -> bool {
    name == Players::One.driver(Seat::One)
}

/// As in `Your` or `Mabel's`.
pub fn possessive(name: &str) -> String {
    if is_you(name) { "Your".to_owned() } else { format!("{name}'s") }
}

/// How a rival drives, as a sentence. A league may give the rival the champion's habit.
pub fn habit(rival: Rival, habit: Rival) -> String {
    let phrase = if habit == rival { rival.habit() } else { "plays perfectly in this league" };
    format!("{} {phrase}.", rival.driver())
}

/// How the rival in a race drives, as a sentence.
pub fn habit_in(setup: &DiceSetup) -> Option<String> {
    Some(habit(setup.rival?, setup.computer()?))
}

/// How much of car 1's result was skill, and how much was luck.
pub fn luck_and_skill(analysis: Analysis, outcome: Outcome) -> String {
    let [own, theirs] = analysis.errors;
    let accuracy = analysis.grade.accuracy().floor();
    let (skill, is_good) = match accuracy {
        _ if own < theirs => ("played better", true),
        90.0.. => ("played well", true),
        _ => ("made mistakes", false),
    };
    let result = ["won", "tied", "lost"][outcome as usize];
    let link = if is_good == (outcome == Outcome::Win) { "and" } else { "but" };
    let dice = if analysis.luck < 0.0 { "cost" } else { "gave" };
    let luck = points(analysis.luck);
    format!("You {result}, {link} {skill}: {accuracy}% accuracy, and the dice {dice} you {luck}.")
}

/// A change in the chance to win, as in `8 points`.
pub fn points(share: f64) -> String {
    counted(round(100.0 * share).unsigned_abs(), "point", "s")
}

pub fn whole_percent(share: f64) -> String {
    format!("{}%", round(100.0 * share))
}

pub fn rating(rating: Rating) -> &'static str {
    match rating {
        Rating::Flawless => "Flawless",
        Rating::Sharp => "Sharp",
        Rating::Solid => "Solid",
        Rating::Shaky => "Shaky",
        Rating::Reckless => "Reckless",
    }
}

/// As in `gave away 8 points`. `error` is the sum of a driver's errors.
pub fn gave_away(error: f64) -> String {
    match Rating::of(error) {
        Rating::Flawless => "made no mistake".to_owned(),
        _ => format!("gave away {}", points(error)),
    }
}

/// As in `8.4 points given away a race`.
pub fn form(form: Form) -> String {
    format!("{:.1} points given away a race", form.points)
}

/// How many of the player's own mistakes are left to practise.
pub fn mistakes_left(records: &Records, today: Date) -> String {
    let count = |count| counted(count, "mistake", "s");
    match (records.puzzles.mistakes_due(today).len(), records.puzzles.mistakes_resting(today)) {
        (0, 0) => "You have no mistakes to practise.".to_owned(),
        (0, resting) => format!("{} to practise from tomorrow.", count(resting)),
        (due, _) => format!("{} to practise today.", count(due)),
    }
}

/// What it takes to open a car.
pub fn locked_car(car: CarModel, records: &Records) -> String {
    let seasons = counted(records.season.seasons_until(car), "more season", "s");
    format!("To open the {}, play {seasons} to the end.", car.title().to_lowercase())
}

/// The three stars that a match can give, with `count` of them filled.
pub fn stars(count: u8) -> String {
    (0..3).map(|star| if star < count { '★' } else { '☆' }).collect()
}

/// The lives of a season, with `count` of them left.
pub fn lives(count: usize) -> String {
    (0..LIVES).map(|life| if life < count { '♥' } else { '·' }).collect()
}

/// What a daily game did for the streak.
pub fn streak(timing: Timing, records: &Records, today: Date) -> String {
    match timing {
        Timing::OnItsDay => {
            format!("Daily streak: {}", counted(records.daily_streak(today).current, "day", "s"))
        }
        Timing::Late => "A past day adds nothing to the streak".to_owned(),
    }
}

/// The text with a capital first letter.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn counted(count: impl Display, noun: &str, plural: &str) -> String {
    format!("{count} {noun}{}", if count.to_string() == "1" { "" } else { plural })
}

/// As in `3, 4 or 5`.
pub fn alternatives(items: impl IntoIterator<Item: Display>) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} or {last}", items.join(", ")) }
}

pub fn outcome(players: Players, outcome: Outcome) -> &'static str {
    match (players, outcome) {
        (_, Outcome::Tie) => "It's a tie",
        (Players::One | Players::Distant, Outcome::Win) => "Congratulations, you win!",
        (Players::One | Players::Distant, Outcome::Loss) => "Sorry, you lose",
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

pub fn answer_name(question: Question, answer: Answer) -> String {
    let rolled = question.roll().map(|roll| roll.face);
    match answer {
        Answer::Move(choice) => move_name(choice).to_owned(),
        Answer::Face(face) if Some(face) == rolled => format!("keep {face}"),
        Answer::Face(face) => format!("shift to {face}"),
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
