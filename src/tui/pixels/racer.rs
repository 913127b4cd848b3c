//! The parts of a race that the title and the cup share with the dice race.

use super::{Palette, PixelRect, Pixels, Sheet, Sprite};
use crate::dice::Rival;
use crate::tui::style::{Character, Rgb, Theme};
use crate::util::named::Named;
use crate::util::num::{cycle, hash2d};

#[derive(Debug, Clone, Copy)]
pub struct Livery {
    pub seat: usize,
    pub color: Rgb,
    /// Whose ornament is on the roof.
    pub roof: Option<Rival>,
}

impl Livery {
    pub fn of(character: &Character) -> Self {
        Self { seat: 1, color: character.color, roof: Some(character.rival()) }
    }
}

/// With its number, and its wheels at a frame of their turning.
pub fn car(
    pixels: &mut Pixels,
    sprite: &Sprite,
    rect: PixelRect,
    Livery { seat, color, roof }: Livery,
    frame: i32,
    theme: &Theme,
) {
    let palette = Palette::new(color, theme)
        .with("A", color.mix(theme.text, 0.85))
        .with("123", theme.border)
        .with(cycle(&["1", "2", "3"], frame), theme.text);
    pixels.sprite(sprite, rect, &palette);
    // A car that is spinning shows no details.
    if rect.width != sprite.width() {
        return;
    }
    if let Some((rival, (x, _))) = roof.zip(sprite.find(b'H')) {
        let ornament = Sheet::Rivals.nearest(&format!("{} roof", rival.name()), 0);
        pixels.stand(ornament, rect.x + x, rect.y, &Palette::new(color, theme));
    }
    if let Some((x, y)) = sprite.find(b'N') {
        let digit = Sheet::Racers.nearest(&format!("number {}", seat + 1), 0);
        pixels.sprite(digit, digit.at(rect.x + x + 1, rect.y + y), &palette);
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

/// Two rows, from this one.
pub fn kerb(pixels: &mut Pixels, y: i32, theme: &Theme) {
    for x in (0..pixels.width).step_by(4) {
        let color = if x % 8 == 0 { theme.kerb } else { theme.marking };
        pixels.row(x..x + 4, y, color);
        pixels.row(x..x + 4, y + 1, color.shaded());
    }
}
