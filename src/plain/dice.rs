//! The dice race at the classic prompts.

use std::io::{BufRead, Write};

use serde_json::json;

use super::input::Input;
use super::odds::coach_line;
use super::track;
use crate::dice::{Contest, Die, Event, Outcome, Question, RaceCar, Step};
use crate::error::{Error, print_error};
use crate::messages;
use crate::setup::{DiceSetup, Players};
use crate::util::text;

const DIE_PROMPT: &str = "Dice roll or -1 for random? ";
const MOVE_PROMPT: &str = "1=regular move, 2=double or nothing? ";

/// How the plain dice race prints.
#[derive(Debug, Clone, Copy)]
#[expect(clippy::struct_excessive_bools, reason = "they are flags")]
pub struct Transcript {
    /// Print each answer, as a terminal would have.
    pub echo: bool,
    pub align_roof: bool,
    /// Words in place of the drawing.
    pub describe: bool,
    /// A line of JSON for each question, in place of everything else.
    pub json: bool,
}

pub fn play(
    setup: &DiceSetup,
    transcript: Transcript,
    seed: u64,
    input: impl BufRead,
    output: impl Write,
) -> Result<(), Error> {
    let mut console = Console { input: Input::new(input), output, transcript };
    let die = match setup.die {
        Some(die) => die,
        None if setup.is_rally() => Die::RANDOM,
        None => console.ask(DIE_PROMPT, None, text::whole_number, |answer| {
            setup
                .check(read_die(answer)?)
                .map_err(|reason| format!("will not do: {reason}. Enter -1 for random."))
        })?,
    };
    let (mut race, players) =
        (DiceSetup { die: Some(die), ..setup.clone() }.contest(seed), setup.players);
    if let Some(rival) = setup.rival.filter(|_| !transcript.json) {
        writeln!(console.output, "The computer {}.", rival.habit())?;
    }
    let mut shown = None;
    loop {
        if transcript.json {
            writeln!(console.output, "{}", state(&race))?;
        } else if shown != Some(race.events.len()) {
            console.report(&race, shown.unwrap_or(0), players)?;
            shown = Some(race.events.len());
        }
        let Some(question) = race.question else {
            return Ok(());
        };
        let advice =
            race.advice().filter(|_| setup.coach).map(|advice| coach_line(&advice, &race) + "\n");
        let prompt = format!(
            "{}{}{}",
            advice.unwrap_or_default(),
            messages::address(players, question.seat),
            prompt(question)
        );
        let rules = race.is_rally().then(rally_rules);
        race.answer(console.ask(
            &prompt,
            rules.as_deref(),
            |word| read_number(question, word),
            |answer| read_answer(question, answer),
        )?);
    }
}

/// The faces that may be played, as in `3, 4 or 5`.
fn faces(question: Question) -> String {
    let mut faces: Vec<_> = question.options().iter().map(u32::to_string).collect();
    faces.sort();
    let last = faces.pop().unwrap_or_default();
    format!("{} or {last}", faces.join(", "))
}

fn prompt(question: Question) -> String {
    match question.roll {
        None => MOVE_PROMPT.to_owned(),
        Some((_, roll)) => format!("You rolled {roll}. Play {}? ", faces(question)),
    }
}

/// A rally as it stands for the driver who is asked, or at the end for car 1.
fn state(race: &Contest) -> serde_json::Value {
    let (seat, roll) = race.question.map_or((0, None), |question| (question.seat, question.roll));
    let standing = race.standing().seen_from(seat);
    let mut state = json!({
        "track": { "length": race.track.length(), "jumps": race.track.jumps().collect::<Vec<_>>() },
        "car": seat + 1,
        "positions": standing.positions,
        "shifts": standing.shifts,
        "move": roll.map(|(choice, _)| messages::move_name(choice)),
        "roll": roll.map(|(_, roll)| roll),
        "result": race.outcome().map(|outcome| if outcome == Outcome::Win { "win" } else { "loss" }),
    });
    if race.outcome().is_some() {
        state["accuracy"] = race.analysis.grade.accuracy().into();
        state["luck"] = (100.0 * race.analysis.luck).into();
        state["errors"] = json!(race.analysis.errors.map(|error| 100.0 * error));
    }
    state
}

fn read_die(answer: Option<i64>) -> Result<Die, String> {
    let reason = match answer.map(Die::from_answer) {
        Some(Ok(die)) => return Ok(die),
        Some(Err(error)) => format!("is not a roll: {error}"),
        None => "is not a whole number".to_owned(),
    };
    Err(format!("{reason}. Enter 1 to {}, or -1 for random.", Die::MAX_FIXED))
}

fn rally_rules() -> String {
    let keys = "After a roll, enter the face to play, or +1 or -1 to shift the roll up or down.";
    [messages::rally_rules().join("\n"), keys.to_owned()].join("\n")
}

/// After a roll, `+1` and `-1` stand for the faces next to it.
fn read_number(question: Question, word: &str) -> Option<i64> {
    let number = text::whole_number(word)?;
    let is_signed = word.starts_with(|c| matches!(text::ascii_numeral(c), '+' | '-'));
    match question.roll {
        Some((_, roll)) if is_signed && matches!(number, -1 | 1) => Some(i64::from(roll) + number),
        _ => Some(number),
    }
}

fn read_answer(question: Question, answer: Option<i64>) -> Result<u32, String> {
    question.options().into_iter().find(|&option| Some(option.into()) == answer).ok_or_else(|| {
        match question.roll {
            None => {
                "is not a move. Enter 1 for a regular move or 2 for double or nothing.".to_owned()
            }
            Some((_, roll)) => format!(
                "is not a face that you can play. Enter {}; any but {roll} spends a shift.",
                faces(question)
            ),
        }
    })
}

struct Console<R, W> {
    input: Input<R>,
    output: W,
    transcript: Transcript,
}

impl<R: BufRead, W: Write> Console<R, W> {
    /// Repeats the prompt until `read` accepts the number that `parse` finds. `?` prints any `rules`.
    fn ask<T>(
        &mut self,
        prompt: &str,
        rules: Option<&str>,
        parse: impl Fn(&str) -> Option<i64>,
        read: impl Fn(Option<i64>) -> Result<T, String>,
    ) -> Result<T, Error> {
        loop {
            write!(self.output, "{}", if self.transcript.json { "" } else { prompt })?;
            self.output.flush()?;
            let word = self.input.word().and_then(|word| word.ok_or(Error::InputEnded));
            let number = word.as_deref().ok().and_then(&parse);
            let saturated = matches!(number, Some(i64::MIN | i64::MAX));
            match number {
                _ if self.transcript.json => {}
                Some(number) if self.transcript.echo && !saturated => {
                    writeln!(self.output, "{number}")?;
                }
                _ => writeln!(self.output)?,
            }
            // A complaint on stderr must come after the line that it is about.
            self.output.flush()?;
            let word = word?;
            match (read(number), rules.filter(|_| word == "?")) {
                (Ok(answer), _) => return Ok(answer),
                // Every line on stdout has to be JSON.
                (_, Some(rules)) if self.transcript.json => print_error(rules),
                (_, Some(rules)) => writeln!(self.output, "{rules}")?,
                (Err(reason), None) => {
                    print_error(format_args!("{} {reason}", text::quoted(&word)));
                }
            }
        }
    }

    /// Tells the events from index `first` on, and then draws the race unless a face is wanted.
    fn report(&mut self, race: &Contest, first: usize, players: Players) -> Result<(), Error> {
        for &Event { seat, step } in &race.events[first..] {
            // The classic sentences of a move say "you" to each of two players.
            let (address, name) = match (players, step) {
                (Players::Two, Step::Drive { .. }) => (messages::address(players, seat), "You"),
                _ => (String::new(), messages::driver(players, seat)),
            };
            if let Some(sentence) = messages::step(name, step) {
                writeln!(self.output, "{address}{sentence}")?;
            }
        }
        if race.question.is_some_and(|question| question.roll.is_some()) {
            let mut faces =
                track::describe_faces(race).into_iter().filter(|_| self.transcript.describe);
            return Ok(faces.try_for_each(|line| writeln!(self.output, "{line}"))?);
        }
        let mut lines = if self.transcript.describe {
            track::describe(race, players)
        } else {
            self.drawing(race)
        };
        if race.is_rally() {
            let [first, second] = [0, 1].map(|seat| {
                format!("{} {}", messages::driver(players, seat), race.standing().shifts[seat])
            });
            lines.push(format!("Shifts: {first}, {second}"));
        }
        if let Some(outcome) = race.outcome() {
            lines.extend(
                (race.is_rally() && players == Players::One)
                    .then(|| messages::luck_and_skill(race.analysis, outcome)),
            );
            lines.push(messages::outcome(players, outcome).to_owned());
        }
        Ok(writeln!(self.output, "{}", lines.join("\n"))?)
    }

    fn drawing(&self, race: &Contest) -> Vec<String> {
        let mut lines = Vec::new();
        for (number, position) in (1..).zip(race.standing().positions) {
            let mut car = RaceCar::new(number);
            car.set_position(position);
            let indent = if self.transcript.align_roof { position as usize } else { 0 };
            lines.push(format!("{:indent$}{car}", ""));
        }
        lines.push("~".repeat(race.track.length() as usize + usize::from(RaceCar::WIDTH)));
        lines.extend(track::jump_lines(&race.track).into_iter().filter(|_| race.track.has_jumps()));
        lines
    }
}
