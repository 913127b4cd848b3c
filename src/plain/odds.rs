//! The odds of the dice race as text.

use std::io::{self, Write};

use crate::dice::rally::Solution;
use crate::dice::solver::{Advice, Odds};
use crate::dice::{Contest, Move, Opponent, Question, Standing};
use crate::messages;
use crate::setup::DiceSetup;

/// Prints both moves' chances from one pair of positions, or else the grid of best moves.
pub fn print(
    setup: &DiceSetup,
    positions: Option<[u32; 2]>,
    mut output: impl Write,
) -> io::Result<()> {
    let track = setup.track();
    let odds = Odds::solve(
        &track,
        setup.die.unwrap_or_default(),
        &Opponent::new(setup.rival.unwrap_or_default(), &track),
    );
    if let Some(positions) = positions {
        let lines = chances(&odds.advice(positions), Question::FIRST, true, exact);
        return writeln!(output, "{}", lines.join("\n"));
    }
    writeln!(output, "The best move: R is regular, D is double or nothing.\n")?;
    writeln!(output, "      computer")?;
    write!(output, "you ")?;
    for computer in 0..track.length() {
        write!(output, "{computer:3}")?;
    }
    for you in 0..track.length() {
        write!(output, "\n{you:3} ")?;
        for computer in 0..track.length() {
            write!(
                output,
                "  {}",
                if odds.advice([you, computer]).best() == Move::Regular.number() {
                    'R'
                } else {
                    'D'
                }
            )?;
        }
    }
    writeln!(output)
}

pub fn print_rally(
    solution: &Solution,
    standing: Standing,
    mut output: impl Write,
) -> io::Result<()> {
    let advice = solution.advice(standing, Question::FIRST);
    writeln!(output, "{}", chances(&advice, Question::FIRST, false, exact).join("\n"))
}

pub fn coach_line(advice: &Advice, race: &Contest) -> String {
    let question = race.question.unwrap_or(Question::FIRST);
    format!("Coach: {}", chances(advice, question, !race.is_rally(), messages::percent).join("; "))
}

fn exact(share: f64) -> String {
    format!("{share:.6}")
}

fn chances(
    advice: &Advice,
    question: Question,
    has_ties: bool,
    show: fn(f64) -> String,
) -> Vec<String> {
    let line = |option| {
        let [win, tie, lose] = advice.chances(option).shares().map(show);
        let others = if has_ties { format!(" tie {tie} lose {lose}") } else { String::new() };
        let best = if option == advice.best() { " best" } else { "" };
        format!("{} win {win}{others}{best}", messages::option_name(question, option))
    };
    question.options().into_iter().map(line).collect()
}
