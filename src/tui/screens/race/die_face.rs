//! A die, at rest or tumbling.

use ratatui::style::{Color, Style};
use ratatui::text::Span;

use super::playback::{Playback, Stage};
use crate::dice::Turn;
use crate::num::{floor, signed};
use crate::tui::paint::{Surface, cycle};

/// The pips of each face, row by row.
const PIPS: [&[u8; 9]; 6] =
    [b"....o....", b"..o...o..", b"..o.o.o..", b"o.o...o.o", b"o.o.o.o.o", b"o.oo.oo.o"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DieSize {
    Normal,
    Large,
}

impl DieSize {
    /// Columns and rows.
    pub fn cells(self) -> (i32, i32) {
        match self {
            Self::Normal => (9, 5),
            Self::Large => (18, 9),
        }
    }
}

/// The roll in one row, for a screen with no room for a die.
pub fn number(playback: Playback, color: Color) -> Span<'static> {
    Span::styled(
        format!(" {} ", label(showing(playback))),
        Style::new().fg(color).bold().reversed(),
    )
}

/// The face that is up, if the die has been thrown.
fn showing(playback: Playback) -> Option<u32> {
    match playback.stage {
        Stage::Tumbling(progress) => {
            Some(cycle(&[3, 6, 2, 4, 1, 5], floor(progress * 4.0) + playback.spot()))
        }
        _ => playback.landed().map(Turn::roll),
    }
}

fn label(roll: Option<u32>) -> String {
    roll.map_or("?".to_owned(), |roll| roll.to_string())
}

/// Draws the die in the middle of the surface.
pub fn draw(surface: &mut Surface, size: DieSize, playback: Playback, color: Color) {
    let (mut width, height) = size.cells();
    if let Stage::Tumbling(progress) = playback.stage {
        // It spins about its upright axis, and so looks narrower between two faces.
        width -= cycle(&[0, 4], floor(progress * 8.0));
    }
    let (roll, face) = (showing(playback), Style::new().fg(color).bold().reversed());
    let mut die = surface.middle(width, height);
    let ascii = die.look.ascii;
    let ink = if ascii { face.not_reversed() } else { face };
    if ascii {
        die.panel("", color);
    } else {
        die.run(1..width - 1, 0, '▄', color);
        die.run(1..width - 1, height - 1, '▀', color);
        for y in 1..height - 1 {
            die.run(0..width, y, ' ', face);
        }
    }
    let Some(pips) = roll.and_then(|roll| PIPS.get(roll as usize - 1)) else {
        let number = label(roll);
        die.art((width - signed(number.len())) / 2, height / 2, &number, ink);
        return;
    };
    let (pip, pip_width, down) =
        if size == DieSize::Large { ("██", 2, 2) } else { ("●", 1, 1) };
    let across = (width - pip_width) * 5 / 16;
    for (place, _) in (0..).zip(pips.iter()).filter(|(_, pip)| **pip == b'o') {
        die.art(
            (width - pip_width) / 2 + (place % 3 - 1) * across,
            height / 2 + (place / 3 - 1) * down,
            pip,
            ink,
        );
    }
}
