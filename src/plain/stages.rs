//! The tour's stages as a list, where there is no screen for the map.

use std::io::{self, Write};

use crate::highway::tour::{Medal, Stage};

pub fn print(mut output: impl Write) -> io::Result<()> {
    writeln!(output, "#  Name    Title           Lanes   Bronze   Silver     Gold")?;
    for stage in Stage::tour() {
        let [bronze, silver, gold] = Medal::ALL.map(|medal| stage.time_for(medal));
        writeln!(
            output,
            "{:<2} {:7} {:15} {:5} {bronze:>8} {silver:>8} {gold:>8}",
            stage.number(),
            stage.name,
            stage.title,
            stage.lanes
        )?;
    }
    writeln!(output, "\nTo drive one: racegame tour 1")
}
