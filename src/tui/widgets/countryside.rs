//! A place's scenery in plain glyphs.

use crate::tui::pixels::Sheet;
use crate::tui::prelude::*;
use crate::tui::style::{Place, Weather};
use crate::tui::widgets::Surface;

/// The columns from one roadside object to the next.
const PLOT: i32 = 13;

/// A place's weather, sea and roadside objects, in plain glyphs.
#[derive(Clone, Copy)]
pub struct Countryside<'a> {
    pub place: &'a Place,
    /// The columns that the scenery has moved to the left.
    pub scroll: i32,
    /// The rows that the rain or the snow has fallen.
    pub fallen: i32,
    pub theme: &'a Theme,
}

impl Countryside<'_> {
    fn draw_weather(&self, surface: &mut Surface) {
        let glyph = match self.place.weather {
            Weather::Clear => return,
            Weather::Rain => '/',
            Weather::Snow => '*',
        };
        for y in 0..surface.height {
            for x in 0..surface.width {
                if hash2d(x + self.fallen, y - self.fallen) % 23 == 0 {
                    surface.put(x, y, glyph, self.theme.border);
                }
            }
        }
    }

    fn draw_sea(&self, surface: &mut Surface) {
        if self.place.sea.is_some() {
            surface.run(0..surface.width, surface.height - 1, '~', self.theme.player);
        }
    }

    fn draw_roadside(&self, surface: &mut Surface) {
        let first = self.scroll.div_euclid(PLOT) - 1;
        let last = (self.scroll + surface.width).div_euclid(PLOT);
        for index in first..=last {
            let sprite = Sheet::Glyphs.fitting(self.place.prop(index, 1), PLOT, surface.height);
            let x = index * PLOT + hash2d(index, 1) % 5 - self.scroll;
            surface.sprite(x, surface.height, sprite, self.theme.muted);
        }
    }
}

impl Widget for &Countryside<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut surface = Surface::new(area, buffer);
        self.draw_weather(&mut surface);
        self.draw_sea(&mut surface);
        self.draw_roadside(&mut surface);
    }
}
