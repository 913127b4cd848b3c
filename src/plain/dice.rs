//! The dice race at the classic prompts.

use std::io::{BufRead, Write};

use super::input::Input;
use super::odds::coach_line;
use super::track;
use crate::dice::solver::Odds;
use crate::dice::{Die, Move, Opponent, RaceCar, RaceGame};
use crate::error::{Error, print_error};
use crate::messages;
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
    /// Words in place of the drawing.
    pub describe: bool,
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
        None => console.ask(DIE_PROMPT, |answer| {
            setup
                .check(read_die(answer)?)
                .map_err(|reason| format!("will not do: {reason}. Enter -1 for random."))
        })?,
    };
    let (mut race, players) = (RaceGame::on(setup.track(), die, seed), setup.players);
    let rival = Opponent::new(setup.rival.unwrap_or_default(), race.track());
    let odds = setup.coach.then(|| Odds::solve(race.track(), die, &rival));
    if let Some(rival) = setup.rival {
        writeln!(console.output, "The computer {}.", rival.habit())?;
    }
    loop {
        console.draw(&race, players)?;
        if let Some(outcome) = race.outcome() {
            writeln!(console.output, "{}", messages::outcome(players, outcome))?;
            return Ok(());
        }
        let advice = odds
            .as_ref()
            .map(|odds| coach_line(odds.advice(race.positions())) + "\n")
            .unwrap_or_default();
        let mut ask = |seat| {
            console.ask(
                &format!("{advice}{}{MOVE_PROMPT}", messages::address(players, seat)),
                read_move,
            )
        };
        let round = match players {
            Players::One => rival.play_round(&mut race, ask(0)?),
            Players::Two => race.play_both([ask(0)?, ask(1)?]),
        };
        if let Some(round) = round {
            for (seat, turn) in round.turns().into_iter().enumerate() {
                let name = messages::driver(players, seat);
                writeln!(console.output, "{}", messages::turn(players, seat, name, turn))?;
                if let Some(sentence) = messages::jump(name, turn) {
                    writeln!(console.output, "{sentence}")?;
                }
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
        read: impl Fn(Option<i64>) -> Result<T, String>,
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
                Err(reason) => print_error(format_args!("{} {reason}", text::quoted(&word))),
            }
        }
    }

    fn draw(&mut self, race: &RaceGame, players: Players) -> Result<(), Error> {
        if self.transcript.describe {
            return Ok(writeln!(self.output, "{}", track::describe(race, players).join("\n"))?);
        }
        for car in race.cars() {
            let indent = if self.transcript.align_roof { car.position() as usize } else { 0 };
            writeln!(self.output, "{:indent$}{car}", "")?;
        }
        let tildes = race.track().length() + u32::from(RaceCar::WIDTH);
        writeln!(self.output, "{}", "~".repeat(tildes as usize))?;
        if race.track().has_jumps() {
            writeln!(self.output, "{}", track::jump_lines(race.track()).join("\n"))?;
        }
        Ok(())
    }
}
