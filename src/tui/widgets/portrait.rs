//! A rival's face, and the stars won against them.

use crate::tui::widgets::prelude::*;

/// Is drawn in the middle of its area, as large as fits.
pub struct Portrait<'a> {
    pub character: &'a Character,
    pub ui: Ui<'a>,
}

impl Widget for &Portrait<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Portrait { character, ui: Ui { theme, display, .. } } = *self;
        let scale = (area.width / 16).min(area.height / 8);
        if !display.is_rich() || scale == 0 {
            let lines: Vec<_> = character.face.iter().map(Line::raw).collect();
            return Paragraph::new(lines).style(character.color).render(middle(area, 9, 3), buffer);
        }
        let area = middle(area, 16 * scale, 8 * scale);
        let mut pixels = Pixels::new(area, theme.bar);
        let whole = PixelRect::new(0, 0, pixels.width, pixels.height);
        for y in 0..whole.height {
            pixels.row(
                0..whole.width,
                y,
                theme.bar.mix(
                    character.lighting.sky[2],
                    f64::from(y / 2) / f64::from(whole.height) + 0.2,
                ),
            );
        }
        pixels.sprite(
            Sheet::Rivals.nearest(character.rival().name(), 0),
            whole,
            &Palette::new(character.color, theme),
        );
        pixels.render(area, buffer);
    }
}

/// So many of the three that a match can give.
pub fn stars(count: u8) -> String {
    (0..3).map(|star| if star < count { '★' } else { '☆' }).collect()
}
