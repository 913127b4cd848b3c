//! A rival's face.

use crate::rival::Rival;
use crate::tui::pixels::{Palette, PixelRect, Pixels, Sheet, Sprite};
use crate::tui::prelude::*;
use crate::tui::style::{Character, Rgb};
use crate::tui::widgets::{Blank, middle};
use crate::util::named::Named;

const COMPUTER: [&str; 3] = [" .--+--. ", " | o o | ", " '-===-' "];

/// A rival's face in the middle of its area, as large as fits.
pub struct Portrait<'a> {
    /// `None` is the classic computer.
    pub rival: Option<Rival>,
    pub ui: Ui<'a>,
}

impl Portrait<'_> {
    fn color(&self) -> Rgb {
        self.rival.map_or(self.ui.theme.rival, |rival| Character::of(rival).color)
    }

    fn render_glyphs(&self, area: Rect, buffer: &mut Buffer) {
        let theme = self.ui.theme;
        let face = match self.rival {
            Some(rival) => Character::of(rival).face.join("\n"),
            None => COMPUTER.join("\n"),
        };
        let area = middle(area, 9, 3);
        Blank(theme.on(theme.background)).render(area, buffer);
        Paragraph::new(face).style(self.color()).render(area, buffer);
    }

    fn render_pixels(&self, sprite: &Sprite, scale: i32, area: Rect, buffer: &mut Buffer) {
        let theme = self.ui.theme;
        let color = self.color();
        let columns = to_u16(to_usize(sprite.width() * scale));
        let rows = to_u16(to_usize(sprite.height() / 2 * scale));
        let area = middle(area, columns, rows);
        let mut pixels = Pixels::new(area, theme.bar);
        let whole = PixelRect::new(0, 0, pixels.width, pixels.height);
        for y in 0..whole.height {
            let glow = 0.1 + 0.5 * f64::from(y / 2) / f64::from(whole.height);
            pixels.row(0..whole.width, y, theme.background.mix(color, glow));
        }
        pixels.sprite(sprite, whole, &Palette::new(color, theme));
        pixels.render(area, buffer);
    }
}

impl Widget for &Portrait<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let width = i32::from(area.width);
        let height = 2 * i32::from(area.height);
        let name = self.rival.map_or("computer", Rival::name);
        let sprite = Sheet::Rivals.fitting(name, width, height);
        let scale = (width / sprite.width()).min(height / sprite.height());
        if self.ui.display.is_rich() && scale > 0 {
            self.render_pixels(sprite, scale, area, buffer);
        } else {
            self.render_glyphs(area, buffer);
        }
    }
}
