//! The celebration of a win or a record.

use std::time::Duration;

use crate::tui::prelude::*;
use crate::tui::widgets::Surface;

/// By now every piece has fallen out of sight.
pub const LENGTH: Duration = Duration::from_millis(2200);

/// Confetti that falls through the empty cells of whatever is already drawn.
pub struct Confetti<'a> {
    pub age: Duration,
    pub theme: &'a Theme,
}

impl Widget for &Confetti<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut surface = Surface::new(area, buffer);
        let progress = self.age.div_duration_f64(LENGTH);
        for piece in 0..surface.width * surface.height / 12 {
            let delay = f64::from(hash2d(piece, 1) % 50) / 100.0;
            let fall_time = 0.3 + f64::from(hash2d(piece, 2) % 20) / 100.0;
            let y = floor((progress - delay) / fall_time * f64::from(surface.height));
            let x = hash2d(piece, 3) % surface.width + cycle(&[0, 1, 1, 0, -1, -1], piece + y);
            let glyph = cycle(&['▪', '*', '+', '°'], piece + y / 2);
            surface.put_behind(x, y, glyph, cycle(&self.theme.festive, piece));
        }
    }
}
