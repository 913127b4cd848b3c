//! The pictures of the parts, and the large car that they are fitted to.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::{Palette, PixelRect, Pixels, Sheet, Sprite};
use crate::dice::rally::{CarModel, Part};
use crate::tui::style::{Rgb, Theme};
use crate::util::named::Named;
use crate::util::num::round;
use crate::util::toml;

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

/// Where a car's body is in its large picture, which has room for parts around it.
const BODY: PixelRect = PixelRect { x: 5, y: 0, width: 46, height: 21 };

/// A car with its parts.
#[derive(Clone, Copy)]
pub struct Build<'a> {
    pub model: CarModel,
    pub parts: &'a [Part],
}

impl Build<'_> {
    /// How far a part's layer is moved on this car, in the pixels of its large picture.
    pub fn mount(self, part: Part) -> (i32, i32) {
        type Mounts = BTreeMap<String, BTreeMap<String, (i32, i32)>>;
        static MOUNTS: LazyLock<Mounts> =
            LazyLock::new(|| toml::asset(include_str!("../../../assets/sprites/mounts.toml")));
        let of_car = MOUNTS.get(self.model.name());
        of_car.and_then(|mounts| mounts.get(part.id())).copied().unwrap_or_default()
    }

    /// Shrinks the parts' layers onto the car of the board, which fills `racer`.
    pub fn paint_parts_on_racer(self, pixels: &mut Pixels, racer: PixelRect, theme: &Theme) {
        let scaled = |length: i32| round(f64::from(length * racer.width) / f64::from(BODY.width));
        for &part in self.parts {
            let layer = fitted(Sheet::Garage, part);
            let (right, down) = self.mount(part);
            let x = racer.x + scaled(right - BODY.x);
            let y = racer.bottom() + scaled(down - BODY.bottom());
            let rect = PixelRect::new(x, y, scaled(layer.width()), scaled(layer.height()));
            pixels.sprite(layer, rect, &palette(theme));
        }
    }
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
