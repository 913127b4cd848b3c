//! A friend's rally or day of puzzles at the prompts, and then the comparison.

use serde_json::json;

use super::console::Console;
use super::dice::{self, Reporter};
use super::puzzles;
use super::saving::Saving;
use crate::challenge::{DiceChallenge, SharedGame, SolvedGame};
use crate::error::Error;
use crate::messages::friends;
use crate::messages::share::{self, Draft};
use crate::profile::puzzle_set::PuzzleSource;
use crate::races::ChallengeRace;
use crate::setup::Players;
use crate::util::calendar;

/// Returns the reply to share, if the records are stored.
pub fn play(
    challenge: DiceChallenge,
    console: &mut Console,
    saving: &mut Saving,
) -> Result<Option<Draft>, Error> {
    let solved = SolvedGame::new(&challenge.game)?;
    saving.record(saving.records.on_challenge(&challenge, &solved));
    let DiceChallenge { game, attempt } = challenge;
    console.say(&game.title())?;
    play_own_attempt(&game, &solved, console, saving)?;
    let Some(friend) = attempt else {
        return Ok(None);
    };
    let own = saving.records.own_attempt(&game).unwrap_or_default().answers.to_vec();
    let first =
        saving.records.first_attempt(&game, &friend.name).map(|first| first.answers.to_vec());
    let Some(comparison) = first.as_ref().and_then(|first| solved.compare(&own, first)) else {
        console.say(&format!("The answers of {} do not finish this game.", friend.name))?;
        return Ok(None);
    };
    if first != Some(friend.answers) {
        console.say(&friends::first_attempt_stands(&friend.name))?;
    }
    let scores = comparison.scores;
    if console.is_json() {
        let verdict = friends::winner(scores, &friend.name);
        let line = json!({ "friend": friend.name, "scores": scores, "verdict": verdict });
        writeln!(console.output, "{line}")?;
    }
    console.say(&friends::lines(&comparison, &friend.name).join("\n"))?;
    let reply = Draft::new(move |sender| {
        share::reply(game.clone(), own.clone(), scores, &friend.name, sender)
    });
    Ok(saving.is_stored().then_some(reply))
}

fn play_own_attempt(
    game: &SharedGame,
    solved: &SolvedGame,
    console: &mut Console,
    saving: &mut Saving,
) -> Result<(), Error> {
    let today = calendar::today();
    if let (&SharedGame::Puzzles(set), SolvedGame::Puzzles(puzzles)) = (game, solved) {
        let set = PuzzleSource::Daily(set).with_puzzles(puzzles.clone());
        puzzles::ask_all(set, today, console, saving)?;
    } else if let Some(plan) = ChallengeRace::plan(game, None, &saving.records, today) {
        let mut reporter = Reporter::new(Players::One);
        let race = dice::race(plan, &mut reporter, console, saving)?;
        reporter.report(&race.contest, console)?;
    }
    Ok(())
}
