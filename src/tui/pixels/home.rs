//! The scenery of a rival's home track.

use super::landscape::Landscape;
use super::{Palette, Pixels, Sheet};
use crate::tui::style::{Character, Theme};
use crate::util::num::hash2d;

pub fn paint(
    pixels: &mut Pixels,
    character: &Character,
    horizon: i32,
    has_sun: bool,
    theme: &Theme,
) {
    let Character { lighting, has_city, plant, .. } = character;
    Landscape { lighting, has_sun, has_city: *has_city, ..Landscape::still(theme, horizon) }
        .paint(pixels);
    let palette = Palette::leafy(lighting.lit(theme.plant), theme).hazed(lighting.near, 0.15);
    for index in (0..=pixels.width / 19).filter(|_| horizon >= 6) {
        let sprite =
            Sheet::Scenery.fitting(plant, pixels.width, horizon * (3 + hash2d(index, 1) % 3) / 8);
        pixels.stand(sprite, 19 * index + hash2d(index, 2) % 9, horizon, &palette);
    }
}
