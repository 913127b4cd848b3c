//! The view behind a road or a menu.

use crate::tui::pixels::landscape::Landscape;
use crate::tui::widgets::prelude::*;

/// The columns from one building to the next.
const BLOCK: i32 = 9;

/// The landscape or, in simple graphics, the outline of a city.
pub struct Skyline<'a> {
    /// The rows that the outline's tallest building has.
    pub city: u16,
    /// The columns that the outline has moved to the left.
    pub scroll: i32,
    pub ui: Ui<'a>,
}

impl Widget for &Skyline<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (theme, scroll) = (self.ui.theme, self.scroll);
        if self.ui.display.is_rich() {
            let mut pixels = Pixels::new(area, theme.background);
            Landscape::still(theme, pixels.height).paint(&mut pixels);
            return pixels.render(area, buffer);
        }
        let (mut sky, city) = (Surface::new(area, buffer), i32::from(self.city.min(area.height)));
        for y in 0..(sky.height - city).min(sky.height / 2) {
            for x in (0..sky.width).filter(|&x| hash2d(x, y) % 53 == 0) {
                sky.put(x, y, '.', theme.muted);
            }
        }
        for block in
            (scroll.div_euclid(BLOCK)..=(scroll + sky.width).div_euclid(BLOCK)).filter(|_| city > 0)
        {
            // An outline needs a wall under its roof.
            let (width, rows) =
                (BLOCK - hash2d(block, 1) % 4, (1 + hash2d(block, 2) % city).max(2));
            let mut plot = sky.part(block * BLOCK - scroll, sky.height - rows, width, rows);
            plot.run(1..width - 1, 0, '_', theme.border);
            for y in 1..rows {
                plot.put(0, y, '|', theme.border);
                plot.put(width - 1, y, '|', theme.border);
                for x in (1..width - 1).step_by(2).filter(|x| hash2d(block * BLOCK + x, y) % 3 == 0)
                {
                    plot.put(x, y, '.', theme.accent);
                }
            }
        }
    }
}
