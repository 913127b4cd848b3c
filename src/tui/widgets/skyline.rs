//! The city at dusk behind every road.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::{Blank, Surface};
use crate::tui::ui::Ui;
use crate::util::num::scatter;

/// The columns from one building to the next.
const BLOCK: i32 = 9;

pub struct Skyline<'a> {
    /// The rows that the tallest building has.
    pub city: u16,
    /// The columns that the buildings have moved to the left.
    pub scroll: i32,
    pub ui: Ui<'a>,
}

impl Widget for &Skyline<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (theme, scroll) = (self.ui.theme, self.scroll);
        // A low sky skips the night, or the buildings would not stand out.
        let bands = &theme.sky[if area.height < 5 { theme.sky.len() / 2 } else { 0 }..];
        for (y, row) in area.rows().enumerate().filter(|_| self.ui.look.is_rich()) {
            let band = (2 * y + 1) * bands.len() / usize::from(2 * area.height);
            Blank(theme.on(bands[band])).render(row, buffer);
        }
        let (mut sky, city) = (Surface::new(area, buffer), i32::from(self.city.min(area.height)));
        for y in 0..(sky.height - city).min(sky.height / 2) {
            for x in (0..sky.width).filter(|&x| scatter(x, y) % 53 == 0) {
                sky.put(x, y, '.', theme.muted);
            }
        }
        if city == 0 {
            return;
        }
        for block in scroll.div_euclid(BLOCK)..=(scroll + sky.width).div_euclid(BLOCK) {
            let width = BLOCK - scatter(block, 1) % 4;
            let half_rows = 1 + scatter(block, 2) % (2 * city - 1);
            // An outline needs a wall under its roof.
            let rows = (half_rows / 2 + 1).max(if self.ui.look.is_rich() { 1 } else { 2 });
            let mut plot = sky.part(block * BLOCK - scroll, sky.height - rows, width, rows);
            self.building(&mut plot, block, half_rows % 2 == 1);
        }
    }
}

impl Skyline<'_> {
    /// The top row of the plot is the roof.
    fn building(&self, plot: &mut Surface, block: i32, raised_roof: bool) {
        let (theme, rich) = (self.ui.theme, self.ui.look.is_rich());
        if rich {
            plot.part(0, 1, plot.width, plot.height - 1).fill(theme.on(theme.building));
            if raised_roof {
                plot.run(0..plot.width, 0, '▄', theme.building);
            }
        } else {
            plot.run(1..plot.width - 1, 0, '_', theme.border);
        }
        for y in 1..plot.height {
            if !rich {
                plot.put(0, y, '|', theme.border);
                plot.put(plot.width - 1, y, '|', theme.border);
            }
            let is_lit = |&x: &i32| scatter(block * BLOCK + x, y) % 3 == 0;
            for x in (1..plot.width - 1).step_by(2).filter(is_lit) {
                let (glyph, color) = if rich { ('▪', theme.window) } else { ('.', theme.accent) };
                plot.put(x, y, glyph, color);
            }
        }
    }
}
