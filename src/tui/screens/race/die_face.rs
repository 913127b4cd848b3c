//! A die, at rest or tumbling, in three sizes.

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
    /// A number in one row.
    Tiny,
    Normal,
    Large,
}

impl DieSize {
    /// Columns and rows.
    pub fn cells(self) -> (i32, i32) {
        match self {
            Self::Tiny => (6, 1),
            Self::Normal => (9, 5),
            Self::Large => (18, 9),
        }
    }
}

/// Draws the die in the middle of the surface.
pub fn draw(surface: &mut Surface, size: DieSize, playback: Playback, color: Color) {
    let (mut width, height) = size.cells();
    let mut roll = playback.landed().map(Turn::roll);
    if let Stage::Tumbling(progress) = playback.stage {
        // It spins about its upright axis, and so looks narrower every other beat.
        let beat = floor(progress * 8.0);
        roll = Some(cycle(&[3, 6, 2, 4, 1, 5], beat / 2 + playback.spot()));
        width -= cycle(&[0, 4], beat);
    }
    let face = Style::new().fg(color).bold().reversed();
    let number = roll.map_or("?".to_owned(), |roll| roll.to_string());
    if size == DieSize::Tiny {
        surface.centered(0, Span::styled(format!(" {number} "), face));
        return;
    }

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
