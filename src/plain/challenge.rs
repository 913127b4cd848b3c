//! A friend's rally or day of puzzles at the prompts, and then the comparison.

use serde_json::json;

use super::console::Console;
use super::dice::{self, Reporter};
use super::puzzles;
use super::saving::Saving;
use crate::challenge::{DiceChallenge, SolvedGame};
use crate::error::Error;
use crate::messages::friends;
use crate::setup::{Players, Seeds};
use crate::util::calendar;

pub fn play(
    challenge: &DiceChallenge,
    console: &mut Console,
    saving: &mut Saving,
) -> Result<(), Error> {
    let solved = SolvedGame::new(&challenge.game);
    console.say(&challenge.game.title())?;
    let mut answers = Vec::new();
    if let Some((setup, seed)) = challenge.game.race() {
        let mut reporter = Reporter::new(Players::One);
        let seeds = &mut Seeds::new(Some(seed), seed);
        let contest = dice::race(&setup, seeds, &mut reporter, console, saving)?.contest;
        reporter.report(&contest, console)?;
        answers = contest.answer_numbers();
    } else if let SolvedGame::Puzzles(set) = &solved {
        answers =
            puzzles::ask_all(set.clone(), calendar::today(), console, saving)?.answer_numbers();
    }
    let Some(friend) = &challenge.attempt else {
        return Ok(());
    };
    let Some(comparison) = solved.compare(&answers, &friend.answers) else {
        return console.say(&format!("The answers of {} do not finish this game.", friend.name));
    };
    if console.is_json() {
        let verdict = friends::winner(&comparison, &friend.name);
        let line =
            json!({ "friend": friend.name, "scores": comparison.scores, "verdict": verdict });
        writeln!(console.output, "{line}")?;
    }
    console.say(&friends::lines(&comparison, &friend.name).join("\n"))
}
