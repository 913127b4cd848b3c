//! The records as text.

use std::io::{self, Write};

use crate::store::records::{Entry, Records};
use crate::util::text;

const NAME_WIDTH: usize = 24;

pub fn print(records: &Records, mut output: impl Write) -> io::Result<()> {
    let figures = records.dice.figures().map(|(name, value)| format!("{name} {value}"));
    writeln!(output, "Dice race\n{}", figures.join(", "))?;
    for (board, entries) in records.tables() {
        writeln!(output, "\n{}", board.title())?;
        if entries.is_empty() {
            writeln!(output, "No runs yet.")?;
            continue;
        }
        writeln!(output, "  #  {:NAME_WIDTH$}   Score  Distance  Date        Seed", "Name")?;
        for (rank, Entry { name, score, distance, date, seed, .. }) in (1..).zip(entries) {
            writeln!(
                output,
                "{rank:3}  {} {score:7} {distance:9}  {date}  {seed}",
                text::fitted(name, NAME_WIDTH)
            )?;
        }
    }
    Ok(())
}
