//! The dice race at the classic prompts.

use std::io::{BufRead, Write};

use super::input::Input;
use super::odds::coach_line;
use super::phrases;
use crate::dice::odds::Odds;
use crate::dice::{Die, Move, RaceCar, RaceGame, TRACK_LENGTH};
use crate::error::{Error, complain};
use crate::setup::{DiceSetup, Players};
use crate::util::text;

const DIE_PROMPT: &str = "Dice roll or -1 for random? ";
const MOVE_PROMPT: &str = "1=regular move, 2=double or nothing? ";

/// How the plain dice race prints.
#[derive(Debug, Clone, Copy)]
pub struct Transcript {
    /// Print each answer, as a terminal would have.
    pub echo: bool,
    pub align_roof: bool,
}

pub fn play(
    setup: DiceSetup,
    transcript: Transcript,
    seed: u64,
    input: impl BufRead,
    output: impl Write,
) -> Result<(), Error> {
    let mut console = Console { input: Input::new(input), output, transcript };
    let die = match setup.die {
        Some(die) => die,
        None => console.ask(DIE_PROMPT, read_die)?,
    };
    let mut race = RaceGame::new(die, seed);
    let (players, odds) = (setup.players, setup.coach.then(|| Odds::solve(die)));
    loop {
        console.draw(&race)?;
        if let Some(outcome) = race.outcome() {
            writeln!(console.output, "{}", phrases::outcome(players, outcome))?;
            return Ok(());
        }
        let advice = odds
            .as_ref()
            .map(|odds| coach_line(odds.advice(race.positions())) + "\n")
            .unwrap_or_default();
        let mut ask = |seat| {
            console.ask(
                &format!("{advice}{}{MOVE_PROMPT}", phrases::address(players, seat)),
                read_move,
            )
        };
        let round = match players {
            Players::One => race.play(ask(0)?),
            Players::Two => race.play_both([ask(0)?, ask(1)?]),
        };
        if let Some(round) = round {
            for (seat, turn) in round.turns().into_iter().enumerate() {
                writeln!(console.output, "{}", phrases::turn(players, seat, turn))?;
            }
        }
    }
}

fn read_die(answer: Option<i64>) -> Result<Die, String> {
    let reason = match answer.map(Die::from_answer) {
        Some(Ok(die)) => return Ok(die),
        Some(Err(error)) => format!("is not a roll: {error}"),
        None => "is not a whole number".to_owned(),
    };
    Err(format!("{reason}. Enter 1 to {}, or -1 for random.", Die::MAX_FIXED))
}

fn read_move(answer: Option<i64>) -> Result<Move, String> {
    match answer {
        Some(1) => Ok(Move::Regular),
        Some(2) => Ok(Move::Double),
        _ => {
            Err("is not a move. Enter 1 for a regular move or 2 for double or nothing.".to_owned())
        }
    }
}

struct Console<R, W> {
    input: Input<R>,
    output: W,
    transcript: Transcript,
}

impl<R: BufRead, W: Write> Console<R, W> {
    /// Repeats the prompt until `read` accepts an answer.
    fn ask<T>(
        &mut self,
        prompt: &str,
        read: fn(Option<i64>) -> Result<T, String>,
    ) -> Result<T, Error> {
        loop {
            write!(self.output, "{prompt}")?;
            self.output.flush()?;
            let word = self.input.word().and_then(|word| word.ok_or(Error::InputEnded));
            let number = word.as_deref().ok().and_then(text::whole_number);
            let saturated = matches!(number, Some(i64::MIN | i64::MAX));
            match number {
                Some(number) if self.transcript.echo && !saturated => {
                    writeln!(self.output, "{number}")?;
                }
                _ => writeln!(self.output)?,
            }
            // A complaint on stderr must come after the line that it is about.
            self.output.flush()?;
            let word = word?;
            match read(number) {
                Ok(answer) => return Ok(answer),
                Err(reason) => complain(format_args!("{} {reason}", text::quoted(&word))),
            }
        }
    }

    fn draw(&mut self, race: &RaceGame) -> Result<(), Error> {
        for car in race.cars() {
            let indent = if self.transcript.align_roof { car.position() as usize } else { 0 };
            writeln!(self.output, "{:indent$}{car}", "")?;
        }
        let track = TRACK_LENGTH + u32::from(RaceCar::WIDTH);
        Ok(writeln!(self.output, "{}", "~".repeat(track as usize))?)
    }
}
