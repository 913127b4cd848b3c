//! The daily puzzles, and the player's own mistakes, at a prompt.

use jiff::civil::Date;
use serde_json::json;

use super::console::Console;
use super::dice::Reporter;
use super::prompts::TurnPrompt;
use super::saving::Saving;
use crate::dice::Answer;
use crate::dice::explain::Explanation;
use crate::dice::puzzle::Puzzle;
use crate::error::Error;
use crate::messages::share::{self, Draft};
use crate::messages::{self, reasons};
use crate::profile::puzzle_set::{PuzzleSet, PuzzleSource};
use crate::rival::Rival;
use crate::setup::Players;

/// Returns the message to share, if the records are stored.
pub fn play(
    source: PuzzleSource,
    today: Date,
    console: &mut Console,
    saving: &mut Saving,
) -> Result<Option<Draft>, Error> {
    let set = ask_all(source.load(), today, console, saving)?;
    if console.is_json() {
        let score = json!({ "solved": set.solved(), "right": set.results() });
        writeln!(console.output, "{score}")?;
    }
    match set.source {
        PuzzleSource::Mistakes(_) if set.puzzles.is_empty() => {
            console.say(&messages::mistakes_left(&saving.records, today))?;
        }
        PuzzleSource::Daily(daily) if saving.is_stored() => {
            return Ok(Some(Draft::new(move |sender| share::puzzles(daily, &set, sender))));
        }
        _ => console.say(&format!("You got {} of {} right.", set.solved(), set.puzzles.len()))?,
    }
    Ok(None)
}

pub fn ask_all(
    mut set: PuzzleSet,
    today: Date,
    console: &mut Console,
    saving: &mut Saving,
) -> Result<PuzzleSet, Error> {
    saving.record(set.on_start(today));
    set.catch_up(&saving.records);
    while let Some(puzzle) = set.next() {
        console.say(&format!("Puzzle {} of {}", set.answers.len() + 1, set.puzzles.len()))?;
        let answer = ask(puzzle, console)?;
        saving.record(set.answer(answer, today));
        set.catch_up(&saving.records);
    }
    Ok(set)
}

/// Shows a puzzle, takes the answer and explains it.
fn ask(puzzle: &Puzzle, console: &mut Console) -> Result<Answer, Error> {
    let contest = &puzzle.contest;
    let game = &contest.game;
    let question = game.question().expect("a puzzle has a question");
    if let Some(habit) = contest.solver.habit().filter(|&habit| habit != Rival::Champion) {
        console.say(&format!("The computer {}.", habit.habit()))?;
    }
    Reporter::new(Players::One).report_position(contest, console)?;
    let answer = console.ask(&TurnPrompt { game, question, preface: String::new() })?;
    if let Some(explanation) = Explanation::new(contest, answer) {
        let result = if puzzle.is_right(answer) { "Right!" } else { "Not the best." };
        let why = reasons::why(&explanation, game.rules(), "the computer");
        console.say(&format!("{result} {}. {why}\n", reasons::headline(&explanation)))?;
    }
    Ok(answer)
}
