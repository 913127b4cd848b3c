//! The odds of the dice race as text.

use std::io::{self, Write};

use crate::dice::solver::{Advice, Odds};
use crate::dice::{Move, Opponent};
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
        let lines = chances(odds.advice(positions), |share| format!("{share:.6}"));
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
                if odds.advice([you, computer]).best() == Move::Regular { 'R' } else { 'D' }
            )?;
        }
    }
    writeln!(output)
}

pub fn coach_line(advice: Advice) -> String {
    format!("Coach: {}", chances(advice, messages::percent).join("; "))
}

fn chances(advice: Advice, show: fn(f64) -> String) -> [String; 2] {
    Move::ALL.map(|choice| {
        let [win, tie, lose] = advice.chances(choice).shares().map(show);
        let best = if choice == advice.best() { " best" } else { "" };
        format!("{} win {win} tie {tie} lose {lose}{best}", messages::move_name(choice))
    })
}
