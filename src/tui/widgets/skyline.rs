//! The city at dusk behind every road.

use ratatui::style::Color;

use crate::num::{signed, unsigned};
use crate::tui::paint::palette::{
    BUILDING, GOLD, LINE, MUTED, NIGHT, SKY_1, SKY_2, SKY_3, SKY_4, SKY_5, SKY_6, SKY_7, SKY_8,
};
use crate::tui::paint::{Surface, scatter};

const SKY: [Color; 11] =
    [NIGHT, SKY_1, SKY_1, SKY_2, SKY_2, SKY_3, SKY_4, SKY_5, SKY_6, SKY_7, SKY_8];
/// The columns from one building to the next.
const BLOCK: i32 = 9;

/// Fills the surface with sky, and its lowest `city` rows with buildings that
/// have moved `scroll` columns to the left.
pub fn draw(surface: &mut Surface, city: i32, scroll: i32) {
    let rich = surface.look.is_rich();
    let city = city.min(surface.height);
    // A low sky skips the night, or the buildings would not stand out.
    let bands = if surface.height < 5 { &SKY[5..] } else { &SKY[..] };
    for y in 0..surface.height {
        if rich {
            let band = (2 * y + 1) * signed(bands.len()) / (2 * surface.height);
            surface.rows(y, 1).fill(bands[unsigned(band)]);
        }
        if y < (surface.height - city).min(surface.height / 2) {
            for x in (0..surface.width).filter(|&x| scatter(x, y) % 53 == 0) {
                surface.put(x, y, '.', MUTED);
            }
        }
    }
    if city == 0 {
        return;
    }
    for block in scroll.div_euclid(BLOCK)..=(scroll + surface.width).div_euclid(BLOCK) {
        let width = BLOCK - scatter(block, 1) % 4;
        let half_rows = 1 + scatter(block, 2) % (2 * city - 1);
        // An outline needs a wall under its roof.
        let rows = (half_rows / 2 + 1).max(if rich { 1 } else { 2 });
        let mut plot = surface.part(block * BLOCK - scroll, surface.height - rows, width, rows);
        building(&mut plot, block, half_rows % 2 == 1);
    }
}

/// The top row of the plot is the roof.
fn building(plot: &mut Surface, block: i32, raised_roof: bool) {
    let rich = plot.look.is_rich();
    if rich {
        plot.rows(1, plot.height - 1).fill(BUILDING);
        if raised_roof {
            plot.run(0..plot.width, 0, '▄', BUILDING);
        }
    } else {
        plot.run(1..plot.width - 1, 0, '_', LINE);
    }
    for y in 1..plot.height {
        if !rich {
            plot.put(0, y, '|', LINE);
            plot.put(plot.width - 1, y, '|', LINE);
        }
        for x in (1..plot.width - 1).step_by(2).filter(|&x| scatter(block * BLOCK + x, y) % 3 == 0)
        {
            let (glyph, color) = if rich { ('▪', SKY_8) } else { ('.', GOLD) };
            plot.put(x, y, glyph, color);
        }
    }
}
