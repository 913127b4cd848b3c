//! A die, at rest or tumbling.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::playback::{Playback, Stage};
use super::track::Racer;
use crate::dice::Turn;
use crate::tui::ui::Ui;
use crate::tui::widgets::{Panel, Surface, middle};
use crate::util::num::{cycle, floor, signed};

/// The pips of each face, row by row.
const PIPS: [&[u8; 9]; 6] =
    [b"....o....", b"..o...o..", b"..o.o.o..", b"o.o...o.o", b"o.o.o.o.o", b"o.oo.oo.o"];

pub const NORMAL: Size = Size::new(9, 5);
pub const LARGE: Size = Size::new(18, 9);

/// The roll in one row, for a screen with no room for a die.
pub fn number(racer: &Racer) -> Span<'static> {
    Span::styled(format!(" {} ", label(showing(racer.playback))), racer.color.bold().reversed())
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

/// Is drawn in the middle of its area.
pub struct DieFace<'a> {
    pub size: Size,
    pub racer: &'a Racer,
    pub ui: Ui<'a>,
}

impl Widget for &DieFace<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (&Racer { playback, color, .. }, size) = (self.racer, self.size);
        let mut width = size.width;
        if let Stage::Tumbling(progress) = playback.stage {
            // It spins about its upright axis, and so looks narrower between two faces.
            width -= cycle(&[0, 4], floor(progress * 8.0));
        }
        let (roll, face) = (showing(playback), color.bold().reversed());
        let (area, is_solid) = (middle(area, width, size.height), self.ui.look.has_blocks());
        let ink = if is_solid { face } else { face.not_reversed() };
        if !is_solid {
            Panel::colored("", color, self.ui.theme).render(area, buffer);
        }
        let mut die = Surface::new(area, buffer);
        let (width, height) = (die.width, die.height);
        if is_solid {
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
        let (pip, pip_width, down) = if size == LARGE { ("██", 2, 2) } else { ("●", 1, 1) };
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
}
