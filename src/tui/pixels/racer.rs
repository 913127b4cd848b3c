//! The parts of a race that the title and the cup share with the dice race.

use super::{Paint, Pixels, Sheet, Spot, Sprite};
use crate::dice::Rival;
use crate::tui::cast::Character;
use crate::tui::theme::{Rgb, Theme};
use crate::util::named::Named;
use crate::util::num::{cycle, scatter};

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
    spot: Spot,
    Livery { seat, color, roof }: Livery,
    frame: i32,
    theme: &Theme,
) {
    let paint = Paint::new(color, theme)
        .with("A", color.mix(theme.text, 0.85))
        .with("123", theme.border)
        .with(cycle(&["1", "2", "3"], frame), theme.text);
    pixels.sprite(sprite, spot, &paint);
    // A car that is spinning shows no details.
    if spot.width != sprite.width() {
        return;
    }
    if let Some((rival, (x, _))) = roof.zip(sprite.find(b'H')) {
        let ornament = Sheet::Rivals.nearest(&format!("{} roof", rival.name()), 0);
        let place =
            Spot::new(spot.x + x, spot.y - ornament.height(), ornament.width(), ornament.height());
        pixels.sprite(ornament, place, &Paint::new(color, theme));
    }
    if let Some((x, y)) = sprite.find(b'N') {
        let digit = Sheet::Racers.nearest(&format!("number {}", seat + 1), 0);
        pixels.sprite(
            digit,
            Spot::new(spot.x + x + 1, spot.y + y, digit.width(), digit.height()),
            &paint,
        );
    }
}

/// From the exhaust of a car, at a frame of its flickering.
pub fn flame(pixels: &mut Pixels, car: Spot, frame: i32, theme: &Theme) {
    let sprite = Sheet::Racers.fitting("flame", car.width / 2, car.height / 2);
    let length = sprite.width() * (4 + scatter(frame, 0) % 4) / 4;
    let spot = Spot::new(
        car.x - length,
        car.y + car.height * 2 / 3 - sprite.height() / 2,
        length,
        sprite.height(),
    );
    pixels.sprite(sprite, spot, &Paint::new(theme.text, theme).with("R", theme.danger));
}

/// Two rows, from this one.
pub fn kerb(pixels: &mut Pixels, y: i32, theme: &Theme) {
    for x in (0..pixels.width).step_by(4) {
        let color = if x % 8 == 0 { theme.kerb } else { theme.marking };
        pixels.row(x..x + 4, y, color);
        pixels.row(x..x + 4, y + 1, color.shaded());
    }
}
