//! A place's scenery in plain glyphs.

use crate::tui::style::{Place, Weather};
use crate::tui::widgets::prelude::*;

/// The columns from one roadside object to the next.
const PLOT: i32 = 13;

#[derive(Clone, Copy)]
pub struct Countryside<'a> {
    pub place: &'a Place,
    /// The columns that the scenery has moved to the left.
    pub scroll: i32,
    /// The rows that the rain or the snow has fallen.
    pub fallen: i32,
    pub theme: &'a Theme,
}

impl Widget for &Countryside<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (Countryside { place, scroll, fallen, theme }, mut sky) =
            (*self, Surface::new(area, buffer));
        let drop = match place.weather {
            Weather::Clear => None,
            Weather::Rain => Some('/'),
            Weather::Snow => Some('*'),
        };
        let width = sky.width;
        for (x, y) in (0..sky.height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            if let Some(drop) = drop.filter(|_| hash2d(x + fallen, y - fallen) % 23 == 0) {
                sky.put(x, y, drop, theme.border);
            }
        }
        if place.sea.is_some() {
            sky.run(0..sky.width, sky.height - 1, '~', theme.player);
        }
        for index in scroll.div_euclid(PLOT) - 1..=(scroll + sky.width).div_euclid(PLOT) {
            let sprite = Sheet::Glyphs.fitting(place.prop(index, 1), PLOT, sky.height);
            sky.sprite(
                index * PLOT + hash2d(index, 1) % 5 - scroll,
                sky.height,
                sprite,
                theme.muted,
            );
        }
    }
}
