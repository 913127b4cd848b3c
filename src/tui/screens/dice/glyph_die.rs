//! A die in plain glyphs, or as a mere number.

use super::die::pips;
use super::playback::{Playback, Stage};
use super::racer::Racer;
use crate::dice::Turn;
use crate::tui::widgets::prelude::*;

/// The roll in one row, for a screen with no room for a die.
pub fn number(racer: &Racer) -> Span<'static> {
    Span::styled(format!(" {} ", label(showing(racer.playback))), racer.color.bold().reversed())
}

/// The face that is up, if the die has been thrown.
fn showing(playback: Playback) -> Option<u32> {
    match playback.stage {
        Stage::Tumbling(progress) => {
            Some(cycle(&[3, 6, 2, 4, 1, 5], floor(progress * 5.0) + playback.spot()))
        }
        _ => playback.landed().map(Turn::roll),
    }
}

fn label(roll: Option<u32>) -> String {
    roll.map_or("?".to_owned(), |roll| roll.to_string())
}

/// Has pips where its area has five rows.
pub struct GlyphDie<'a> {
    pub racer: &'a Racer,
    pub theme: &'a Theme,
}

impl Widget for &GlyphDie<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let &Racer { playback, color, .. } = self.racer;
        let area = if area.height >= 5 { middle(area, 11, 5) } else { middle(area, 7, 3) };
        Panel::colored("", color, self.theme).render(area, buffer);
        let (mut die, roll) = (Surface::new(area, buffer), showing(playback));
        let (x, y) = (die.width / 2, die.height / 2);
        if let Some(roll) = roll.filter(|&roll| roll <= 6 && area.height == 5) {
            for (column, row) in pips(roll) {
                die.put(x + 3 * column, y + row, '●', color.bold());
            }
        } else {
            die.art(x - to_i32(label(roll).len()) / 2, y, &label(roll), color.bold());
        }
    }
}
