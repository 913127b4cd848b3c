//! A dice race at the classic prompts.

use serde_json::{Value, json};

use super::console::{Console, View};
use super::odds::coach_line;
use super::prompts::{DiePrompt, TurnPrompt};
use super::track;
use crate::dice::{Contest, Die, Game, Help, Outcome, Question, RaceEvent, Seat, Step};
use crate::error::Error;
use crate::messages;
use crate::setup::{DiceSetup, Players};

pub fn play(setup: &DiceSetup, seed: u64, console: &mut Console) -> Result<(), Error> {
    let die = match setup.die {
        Some(die) => die,
        None if setup.is_rally() => Die::RANDOM,
        None => console.ask(&DiePrompt(setup))?,
    };
    let mut contest = DiceSetup { die: Some(die), ..setup.clone() }.contest(seed);
    if let Some(rival) = setup.rival {
        console.say(&format!("The computer {}.", rival.habit()))?;
    }
    let mut reporter = Reporter::new(setup.players);
    loop {
        reporter.report(&contest, console)?;
        let Some(question) = contest.game.question() else {
            return Ok(());
        };
        let coach = coach_line(&contest).filter(|_| setup.coach).map(|line| line + "\n");
        let preface = coach.unwrap_or_default() + &messages::address(setup.players, question.seat);
        let answer = console.ask(&TurnPrompt { game: &contest.game, question, preface })?;
        contest.answer(answer, if setup.coach { Help::Coach } else { Help::None });
    }
}

/// Prints what has happened in a race since it last printed.
struct Reporter {
    players: Players,
    /// How many events it has told. `None` until it has shown the start.
    told: Option<usize>,
}

impl Reporter {
    fn new(players: Players) -> Self {
        Self { players, told: None }
    }

    fn report(&mut self, contest: &Contest, console: &mut Console) -> Result<(), Error> {
        if console.is_json() {
            return Ok(writeln!(console.output, "{}", state(contest))?);
        }
        let game = &contest.game;
        let told = self.told.replace(game.events().len());
        if told == self.told {
            return Ok(());
        }
        let new_events = game.events()[told.unwrap_or(0)..].iter();
        let mut lines: Vec<_> = new_events.filter_map(|&event| self.sentence(event)).collect();
        let view = console.transcript.view;
        let is_face_wanted = game.question().is_some_and(|question| question.roll().is_some());
        if !is_face_wanted {
            lines.extend(self.standing(game, view));
            lines.extend(self.ending(contest));
        } else if view == View::Words {
            lines.extend(track::describe_faces(game));
        }
        lines.iter().try_for_each(|line| console.say(line))
    }

    fn sentence(&self, RaceEvent { seat, step }: RaceEvent) -> Option<String> {
        // The classic sentences of a move say "you" to each of two players.
        if self.players == Players::Two && matches!(step, Step::Drive { .. }) {
            return Some(messages::address(self.players, seat) + &messages::step("You", step)?);
        }
        messages::step(messages::driver(self.players, seat), step)
    }

    fn standing(&self, game: &Game, view: View) -> Vec<String> {
        let mut lines = match view {
            View::Words => track::describe(game, self.players),
            View::Drawing | View::AlignedDrawing | View::Json => track::drawing(game, view),
        };
        if game.rules().rally().is_some() {
            let [first, second] = Seat::BOTH.map(|seat| {
                format!("{} {}", messages::driver(self.players, seat), game.standing().shifts[seat])
            });
            lines.push(format!("Shifts: {first}, {second}"));
        }
        lines
    }

    fn ending(&self, contest: &Contest) -> Vec<String> {
        let Some(outcome) = contest.game.outcome() else {
            return Vec::new();
        };
        let mut lines = Vec::new();
        if contest.game.rules().rally().is_some() && self.players == Players::One {
            lines.push(messages::luck_and_skill(contest.analysis, outcome));
        }
        lines.push(messages::outcome(self.players, outcome).to_owned());
        lines
    }
}

/// A rally as it stands for the driver who is asked, or at the end for car 1.
fn state(contest: &Contest) -> Value {
    let Contest { game, analysis, .. } = contest;
    let seat = game.question().map_or(Seat::One, |question| question.seat);
    let roll = game.question().and_then(Question::roll);
    let standing = game.standing().seen_from(seat);
    let result = |outcome| if outcome == Outcome::Win { "win" } else { "loss" };
    let mut state = json!({
        "track": { "length": game.track().length(), "jumps": game.track().jumps().collect::<Vec<_>>() },
        "car": seat.number(),
        "positions": standing.positions,
        "shifts": standing.shifts,
        "move": roll.map(|roll| messages::move_name(roll.choice)),
        "roll": roll.map(|roll| roll.face),
        "result": game.outcome().map(result),
    });
    if game.outcome().is_some() {
        state["accuracy"] = analysis.grade.accuracy().into();
        state["luck"] = (100.0 * analysis.luck).into();
        state["errors"] = json!(analysis.errors.map(|error| 100.0 * error));
    }
    state
}
