//! The parts of a race that the title and the cup share with the dice race.

use std::ops::Range;

use super::landscape::Landscape;
use super::{Palette, PixelRect, Pixels, Sheet, Sprite};
use crate::rival::Rival;
use crate::tui::style::{Place, Rgb, Theme};
use crate::util::named::Named;
use crate::util::num::{cycle, hash2d};

/// How one driver's car differs from another's.
#[derive(Debug, Clone, Copy)]
pub struct CarStyle {
    pub color: Rgb,
    /// A rival's car has an ornament on its roof.
    pub rival: Option<Rival>,
}

/// Paints a car. `frame` turns the wheels.
pub fn car(
    pixels: &mut Pixels,
    sprite: &Sprite,
    rect: PixelRect,
    CarStyle { color, rival }: CarStyle,
    frame: i32,
    theme: &Theme,
) {
    let palette = Palette::new(color, theme)
        .with("A", color.mix(theme.text, 0.85))
        .with("123g", theme.border)
        .with(cycle(&["1", "2", "3"], frame), theme.text);
    pixels.sprite(sprite, rect, &palette);
    // A spinning car is drawn narrower, and its ornament would not turn with it.
    let has_ornament = rect.width == sprite.width() && rect.width > 20;
    if has_ornament
        && let Some(rival) = rival
        && let Some((x, y)) = sprite.find(b'H')
    {
        let ornament = Sheet::Rivals.nearest(&format!("{} roof", rival.name()), 0);
        pixels.stand(ornament, rect.x + x, rect.y + y, &Palette::new(color, theme));
    }
}

/// Paints the flame behind a car. `frame` makes the flame flicker.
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
    let colors = place.track_colors(theme);
    let kerb_height = if top >= 12 { 2 } else { 1 };
    let kerb_rows = top - kerb_height..top;
    let horizon = kerb_rows.start - top / 9;
    let ground = PixelRect::new(0, horizon, pixels.width, top - horizon);
    Landscape { has_sun: false, ..Landscape::of(place, theme, horizon, [0.0; 2]) }.paint(pixels);
    pixels.fill(ground, place.lighting.lit(place.ground));
    roadside(pixels, place, &kerb_rows, scroll, theme);
    pixels.fill(PixelRect::new(0, top, pixels.width, pixels.height), colors.surface);
    kerb(pixels, kerb_rows, colors.kerb, theme);
}

/// Paints the objects that stand behind the kerb.
fn roadside(
    pixels: &mut Pixels,
    place: &Place,
    kerb_rows: &Range<i32>,
    scroll: i32,
    theme: &Theme,
) {
    let room = kerb_rows.end;
    let spacing = 9 + room / 2;
    let near = place.lighting.near;
    let palette = Palette::prop(place, theme).with("d", near.shaded()).hazed(near, 0.15);
    let first = (-scroll).div_euclid(spacing) - 2;
    let last = (pixels.width - scroll) / spacing;
    for index in first..=last {
        let height = (room * (4 + hash2d(index, 3) % 3) / 9).max(6);
        let sprite = Sheet::Scenery.fitting(place.prop(index + 8, 1), pixels.width, height);
        if sprite.height() < room {
            let x = spacing * index + hash2d(index, 4) % 7 + scroll;
            pixels.stand(sprite, x, kerb_rows.start, &palette);
        }
    }
}

/// Paints a striped kerb of one or two rows. The second row is in the shade.
pub fn kerb(pixels: &mut Pixels, rows: Range<i32>, color: Rgb, theme: &Theme) {
    for x in (0..pixels.width).step_by(4) {
        let color = if x % 8 == 0 { color } else { theme.marking };
        pixels.row(x..x + 4, rows.end - 1, color.shaded());
        pixels.row(x..x + 4, rows.start, color);
    }
}
