//! The odds of the dice race as text.

use std::io::{self, Write};

use crate::dice::solver::{Advice, Odds, Solver};
use crate::dice::{Answer, Contest, Move, Opponent, Position, Question, Seat, Standing};
use crate::messages;
use crate::setup::DiceSetup;

const FIRST_QUESTION: Question = Question::of_move(Seat::One);

/// Which chances a line gives.
#[derive(Clone, Copy)]
enum Outcomes {
    Win,
    WinTieLose,
}

/// Prints both moves' chances from one pair of positions, or else the grid of best moves.
pub fn print(
    setup: &DiceSetup,
    positions: Option<[u32; 2]>,
    mut output: impl Write,
) -> io::Result<()> {
    let track = setup.track();
    let opponent = Opponent::new(setup.rival.unwrap_or_default(), &track);
    let odds = Odds::solve(&track, setup.die.unwrap_or_default(), &opponent);
    let Some(positions) = positions else {
        return print_grid(&odds, track.length(), output);
    };
    let lines = chances(&odds.advice(positions), FIRST_QUESTION, Outcomes::WinTieLose, exact);
    writeln!(output, "{}", lines.join("\n"))
}

fn print_grid(odds: &Odds, length: u32, mut output: impl Write) -> io::Result<()> {
    writeln!(output, "The best move: R is regular, D is double or nothing.\n")?;
    writeln!(output, "      computer")?;
    write!(output, "you ")?;
    for computer in 0..length {
        write!(output, "{computer:3}")?;
    }
    for you in 0..length {
        write!(output, "\n{you:3} ")?;
        for computer in 0..length {
            let is_regular = odds.advice([you, computer]).best() == Answer::Move(Move::Regular);
            write!(output, "  {}", if is_regular { 'R' } else { 'D' })?;
        }
    }
    writeln!(output)
}

pub fn print_rally(solver: &Solver, standing: Standing, mut output: impl Write) -> io::Result<()> {
    let advice = solver.advice(Position { standing, question: FIRST_QUESTION });
    let lines = advice.map(|advice| chances(&advice, FIRST_QUESTION, Outcomes::Win, exact));
    writeln!(output, "{}", lines.unwrap_or_default().join("\n"))
}

pub fn coach_line(contest: &Contest) -> Option<String> {
    let can_tie = contest.game.rules().rally().is_none();
    let outcomes = if can_tie { Outcomes::WinTieLose } else { Outcomes::Win };
    let lines = chances(&contest.advice()?, contest.game.question()?, outcomes, messages::percent);
    Some(format!("Coach: {}", lines.join("; ")))
}

fn exact(share: f64) -> String {
    format!("{share:.6}")
}

fn chances(
    advice: &Advice,
    question: Question,
    outcomes: Outcomes,
    show: fn(f64) -> String,
) -> Vec<String> {
    let line = |answer| {
        let [win, tie, lose] = advice.chances(answer).shares().map(show);
        let others = match outcomes {
            Outcomes::Win => String::new(),
            Outcomes::WinTieLose => format!(" tie {tie} lose {lose}"),
        };
        let best = if answer == advice.best() { " best" } else { "" };
        format!("{} win {win}{others}{best}", messages::answer_name(question, answer))
    };
    advice.answers().map(line).collect()
}
