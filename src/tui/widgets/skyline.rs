//! The view behind a road or a menu.

use crate::tui::pixels::Pixels;
use crate::tui::pixels::landscape::Landscape;
use crate::tui::prelude::*;
use crate::tui::widgets::Surface;

/// The columns from one building to the next.
const BLOCK: i32 = 9;

/// A still landscape or, in simple graphics, the outline of a city under stars.
pub struct Skyline<'a> {
    /// The height in rows of the outline's tallest building.
    pub city: u16,
    /// The columns that the outline has moved to the left.
    pub scroll: i32,
    pub ui: Ui<'a>,
}

impl Skyline<'_> {
    fn draw_stars(&self, surface: &mut Surface, city_rows: i32) {
        let sky_rows = (surface.height - city_rows).min(surface.height / 2);
        for y in 0..sky_rows {
            for x in (0..surface.width).filter(|&x| hash2d(x, y) % 53 == 0) {
                surface.put(x, y, '.', self.ui.theme.muted);
            }
        }
    }

    fn draw_city(&self, surface: &mut Surface, city_rows: i32) {
        let first = self.scroll.div_euclid(BLOCK);
        let last = (self.scroll + surface.width).div_euclid(BLOCK);
        for index in first..=last {
            let width = BLOCK - hash2d(index, 1) % 4;
            // An outline needs a wall under its roof.
            let height = (1 + hash2d(index, 2) % city_rows).max(2);
            let x = index * BLOCK - self.scroll;
            let y = surface.height - height;
            self.draw_building(&mut surface.part(x, y, width, height), index);
        }
    }

    /// The building fills the surface. Its index decides which windows are lit.
    fn draw_building(&self, surface: &mut Surface, index: i32) {
        let theme = self.ui.theme;
        let right = surface.width - 1;
        surface.run(1..right, 0, '_', theme.border);
        for y in 1..surface.height {
            surface.put(0, y, '|', theme.border);
            surface.put(right, y, '|', theme.border);
            for x in (1..right).step_by(2) {
                if hash2d(index * BLOCK + x, y) % 3 == 0 {
                    surface.put(x, y, '.', theme.accent);
                }
            }
        }
    }
}

impl Widget for &Skyline<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.ui.theme;
        if self.ui.display.is_rich() {
            let mut pixels = Pixels::new(area, theme.background);
            Landscape::still(theme, pixels.height).paint(&mut pixels);
            return pixels.render(area, buffer);
        }
        let mut surface = Surface::new(area, buffer);
        let city_rows = i32::from(self.city.min(area.height));
        self.draw_stars(&mut surface, city_rows);
        if city_rows > 0 {
            self.draw_city(&mut surface, city_rows);
        }
    }
}
