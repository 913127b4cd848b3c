//! A rival's face, and the stars won against them.

use crate::dice::Rival;
use crate::tui::widgets::prelude::*;

const COMPUTER: [&str; 3] = [" .--+--. ", " | o o | ", " '-===-' "];

/// Is drawn in the middle of its area, as large as fits.
pub struct Portrait<'a> {
    /// `None` is the classic computer.
    pub rival: Option<Rival>,
    pub ui: Ui<'a>,
}

impl Widget for &Portrait<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (character, theme) = (self.rival.map(Character::of), self.ui.theme);
        let color = character.map_or(theme.rival, |character| character.color);
        let (width, height) = (i32::from(area.width), 2 * i32::from(area.height));
        let sprite =
            Sheet::Rivals.fitting(self.rival.map_or("computer", Rival::name), width, height);
        let scale = (width / sprite.width()).min(height / sprite.height());
        if !self.ui.display.is_rich() || scale == 0 {
            let face = character.map_or(COMPUTER.join("\n"), |character| character.face.join("\n"));
            Blank(theme.on(theme.background)).render(middle(area, 9, 3), buffer);
            return Paragraph::new(face).style(color).render(middle(area, 9, 3), buffer);
        }
        let [columns, rows] =
            [sprite.width(), sprite.height() / 2].map(|side| to_u16(to_usize(side * scale)));
        let area = middle(area, columns, rows);
        let mut pixels = Pixels::new(area, theme.bar);
        let whole = PixelRect::new(0, 0, pixels.width, pixels.height);
        for y in 0..whole.height {
            pixels.row(
                0..whole.width,
                y,
                theme.background.mix(color, 0.1 + 0.5 * f64::from(y / 2) / f64::from(whole.height)),
            );
        }
        pixels.sprite(sprite, whole, &Palette::new(color, theme));
        pixels.render(area, buffer);
    }
}

/// So many of the three that a match can give.
pub fn stars(count: u8) -> String {
    (0..3).map(|star| if star < count { '★' } else { '☆' }).collect()
}
