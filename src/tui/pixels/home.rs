//! The scenery of a rival's home track.

use super::landscape::Landscape;
use super::{Paint, Pixels, Sheet, Spot};
use crate::tui::cast::Character;
use crate::tui::theme::Theme;
use crate::util::num::scatter;

pub fn paint(
    pixels: &mut Pixels,
    character: &Character,
    horizon: i32,
    has_sun: bool,
    theme: &Theme,
) {
    let Character { hour, has_city, plant, .. } = character;
    Landscape { hour, has_sun, has_city: *has_city, ..Landscape::still(theme, horizon) }
        .paint(pixels);
    let paint = Paint::leafy(hour.lit(theme.plant), theme).hazed(hour.near, 0.15);
    for index in (0..=pixels.width / 19).filter(|_| horizon >= 6) {
        let sprite =
            Sheet::Scenery.fitting(plant, pixels.width, horizon * (3 + scatter(index, 1) % 3) / 8);
        let spot = Spot::new(
            19 * index + scatter(index, 2) % 9,
            horizon - sprite.height(),
            sprite.width(),
            sprite.height(),
        );
        pixels.sprite(sprite, spot, &paint);
    }
}
