//! The parts of a race that the title and the cup share with the dice race.

use std::ops::Range;

use super::landscape::Landscape;
use super::{Palette, PixelRect, Pixels, Sheet, Sprite};
use crate::dice::Rival;
use crate::tui::style::{Place, Rgb, Theme};
use crate::util::named::Named;
use crate::util::num::{cycle, hash2d};

/// A car with its wheels at a frame of their turning, and with a rival's ornament on its roof.
pub fn car(
    pixels: &mut Pixels,
    sprite: &Sprite,
    rect: PixelRect,
    (color, rival): (Rgb, Option<Rival>),
    frame: i32,
    theme: &Theme,
) {
    let palette = Palette::new(color, theme)
        .with("A", color.mix(theme.text, 0.85))
        .with("123g", theme.border)
        .with(cycle(&["1", "2", "3"], frame), theme.text);
    pixels.sprite(sprite, rect, &palette);
    // The ornament would not turn with a car that is spinning.
    if let Some((rival, (x, _))) =
        rival.zip(sprite.find(b'H')).filter(|_| rect.width == sprite.width() && rect.width > 20)
    {
        let ornament = Sheet::Rivals.nearest(&format!("{} roof", rival.name()), 0);
        pixels.stand(ornament, rect.x + x, rect.y, &Palette::new(color, theme));
    }
}

/// From the exhaust of a car, at a frame of its flickering.
pub fn flame(pixels: &mut Pixels, car: PixelRect, frame: i32, theme: &Theme) {
    let sprite = Sheet::Racers.fitting("flame", car.width / 2, car.height / 2);
    let length = sprite.width() * (4 + hash2d(frame, 0) % 4) / 4;
    let rect = PixelRect::new(
        car.x - length,
        car.y + car.height * 2 / 3 - sprite.height() / 2,
        length,
        sprite.height(),
    );
    pixels.sprite(sprite, rect, &Palette::new(theme.text, theme).with("R", theme.danger));
}

/// Fills the canvas with a place's scenery down to the row `top`, and with its track from there on.
/// The scenery has moved `scroll` pixels to the right.
pub fn track(pixels: &mut Pixels, place: &Place, top: i32, scroll: i32, theme: &Theme) {
    let (width, colors, kerb_rows) =
        (pixels.width, place.track_colors(theme), 1 + i32::from(top >= 12));
    let (horizon, ground) = (top - kerb_rows - top / 9, place.lighting.lit(place.ground));
    Landscape { has_sun: false, ..Landscape::of(place, theme, horizon, [0.0; 2]) }.paint(pixels);
    pixels.fill(PixelRect::new(0, horizon, width, top - horizon), ground);
    let (palette, spacing) = (
        Palette::prop(place, theme)
            .with("d", place.lighting.near.shaded())
            .hazed(place.lighting.near, 0.15),
        9 + top / 2,
    );
    for index in (-scroll).div_euclid(spacing) - 2..=(width - scroll) / spacing {
        let height = (top * (4 + hash2d(index, 3) % 3) / 9).max(6);
        let sprite = Sheet::Scenery.fitting(place.prop(index + 8, 1), width, height);
        if sprite.height() < top {
            pixels.stand(
                sprite,
                spacing * index + hash2d(index, 4) % 7 + scroll,
                top - kerb_rows,
                &palette,
            );
        }
    }
    pixels.fill(PixelRect::new(0, top, width, pixels.height), colors.surface);
    kerb(pixels, top - kerb_rows..top, colors.kerb, theme);
}

/// A second row of the kerb is in the shade.
pub fn kerb(pixels: &mut Pixels, rows: Range<i32>, color: Rgb, theme: &Theme) {
    for x in (0..pixels.width).step_by(4) {
        let color = if x % 8 == 0 { color } else { theme.marking };
        pixels.row(x..x + 4, rows.end - 1, color.shaded());
        pixels.row(x..x + 4, rows.start, color);
    }
}
