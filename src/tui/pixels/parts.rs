//! The pictures of the parts, and the large car that they are fitted to.

use super::{Palette, PixelRect, Pixels, Sheet, Sprite};
use crate::dice::rally::Part;
use crate::tui::style::{Rgb, Theme};

/// The width and the height of a part's picture.
pub const PICTURE_SIZE: i32 = 10;

/// The colours of the garage's sheet.
pub fn palette(theme: &Theme) -> Palette {
    Palette::new(theme.player, theme)
        .with("1", Rgb([58, 58, 66]))
        .with("2", Rgb([198, 204, 216]))
        .with("3", Rgb([64, 190, 110]))
        .with("R", Rgb([226, 56, 64]))
        .with("L", Rgb([175, 110, 255]))
        .with("N", Rgb([108, 60, 184]))
        .with("I", Rgb([110, 235, 255]))
}

pub fn picture(part: Part) -> &'static Sprite {
    Sheet::Garage.nearest(part.id(), 0)
}

/// The layer that shows a part on the large car, in pixels or in glyphs.
pub fn fitted(sheet: Sheet, part: Part) -> &'static Sprite {
    sheet.nearest(&format!("{} fitted", part.id()), 0)
}

impl Pixels {
    /// Draws a sprite `scale` times as large, with its top left corner at `(x, y)`.
    pub fn enlarged(&mut self, sprite: &Sprite, (x, y): (i32, i32), scale: i32, palette: &Palette) {
        let rect = PixelRect::new(x, y, sprite.width() * scale, sprite.height() * scale);
        if scale % 2 == 0 {
            self.sprite(&sprite.doubled(), rect, palette);
        } else {
            self.sprite(sprite, rect, palette);
        }
    }

    /// Draws a shape that shows as an outline once the sprite is drawn on top of it.
    pub fn outline(
        &mut self,
        sprite: &Sprite,
        (x, y): (i32, i32),
        scale: i32,
        color: Rgb,
        theme: &Theme,
    ) {
        let flat = palette(theme).hazed(color, 1.0);
        for corner in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] {
            self.enlarged(sprite, corner, scale, &flat);
        }
    }
}
