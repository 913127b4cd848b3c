//! A racer with its trail and its effects: the classic car, or a large one in pixels.

use std::f64::consts::TAU;

use super::playback::Luck;
use super::racer::Racer;
use crate::dice::RaceCar;
use crate::tui::pixels::racer;
use crate::tui::widgets::prelude::*;

/// The pixels that a car rises off a ramp, which is what the top lane has above it.
const FLIGHT: f64 = 5.0;

pub fn wheel_row(lane_rows: i32) -> i32 {
    (lane_rows - 1).min(lane_rows / 2 + 1)
}

pub fn draw_classic(lane: &mut Surface, nose: i32, racer: &Racer, label: &str, theme: &Theme) {
    let (x, color) = (nose + 1 - i32::from(RaceCar::WIDTH), racer.color);
    let (wheel_row, roof_row) = (wheel_row(lane.height), wheel_row(lane.height) - 1);
    if lane.height > 2 {
        lane.label(1, roof_row - 1, label, color.bold());
    } else {
        // The label shares the roof's row, on whichever side has room.
        let fits_behind = to_i32(label.len()) + 2 <= x;
        lane.label(if fits_behind { 1 } else { nose + 2 }, roof_row, label, color.bold());
    }

    let (roof, wheels) = racer.car.art();
    match racer.playback.jumping() {
        Some((true, progress)) if (0.15..0.85).contains(&progress) => {
            lane.art(x, roof_row - 1, &roof, color.bold());
            return lane.art(x, roof_row, wheels, color.bold());
        }
        // Seen from the front, on every other beat.
        Some((false, progress)) if floor(progress * 6.0) % 2 == 0 => {
            lane.art(x, roof_row, &roof.replace('_', " "), color.bold());
            return lane.art(x, wheel_row, "~ O=O ~", color.bold());
        }
        _ => {}
    }
    lane.art(x, roof_row, &roof, color.bold());
    lane.art(x, wheel_row, wheels, color.bold());

    let Some((luck, progress)) = racer.playback.driving() else {
        return;
    };
    let beat = floor(progress * 10.0);
    if luck == Luck::Lost {
        // The engine coughs smoke, and the roof flashes.
        lane.art(
            nose + 1,
            roof_row,
            cycle(&[".", ".o", ".oO", " oO°", "  O°"], beat / 2),
            theme.muted,
        );
        lane.art(x, roof_row, &roof, cycle(&[theme.danger, color], beat / 2).bold());
        return;
    }
    lane.art(x, wheel_row, &wheels.replace('O', cycle(&["+", "×"], beat)), color.bold());
    if luck == Luck::Doubled {
        lane.art(x - 6, wheel_row, cycle(&["-==≡≡≡", " -=≡≡≡"], beat), theme.accent.bold());
        lane.art(x - 4, roof_row, cycle(&[" -==", "- -="], beat), theme.warning);
    }
}

/// `nose` is the car's last column, and `floor_row` the row under its shadow.
pub fn paint(
    pixels: &mut Pixels,
    sprite: &Sprite,
    (nose, floor_row): (i32, i32),
    racer: &Racer,
    theme: &Theme,
) {
    let mut car = sprite.at(nose + 1 - sprite.width(), floor_row - sprite.height());
    let trail = PixelRect::new(0, floor_row - 2, car.x + car.width / 5, 1);
    pixels.fill(trail, racer.color.mix(theme.road, 0.35));

    let driving = racer.playback.driving();
    let beat = driving.map_or(0, |(_, progress)| floor(progress * 14.0));
    let turns = if matches!(driving, Some((Luck::Lost, _))) { 0 } else { beat };
    match driving {
        Some((Luck::Doubled, progress)) if progress < 0.9 => racer::flame(pixels, car, beat, theme),
        Some((Luck::Lost, progress)) if progress < 0.6 => car.x += beat % 2,
        _ => {}
    }
    match racer.playback.jumping() {
        Some((true, progress)) => {
            pixels.tint(PixelRect { y: car.bottom() - 1, height: 1, ..car }, BLACK, 0.3);
            car.y -= round(FLIGHT * 4.0 * progress * (1.0 - progress));
            racer::flame(pixels, car, floor(progress * 14.0), theme);
        }
        Some((false, progress)) => {
            let facing = (2.0 * TAU * progress).cos();
            let width = round(f64::from(car.width) * facing.signum() * (0.4 + 0.6 * facing.abs()));
            car = PixelRect { x: car.x + (car.width - width) / 2, width, ..car };
        }
        None => {}
    }
    let livery = racer::Livery {
        seat: usize::from(racer.car.number() - 1),
        color: racer.color,
        roof: racer.rival,
    };
    racer::car(pixels, sprite, car, livery, turns, theme);

    if let Some((Luck::Lost, progress)) = driving {
        let size = f64::from(car.height);
        for puff in 0..7 {
            let age = progress * 1.6 - f64::from(puff) * 0.12;
            // From the exhaust and from under the bonnet, by turns.
            let x = f64::from(if puff % 2 == 0 { car.right() - car.width / 7 } else { car.x })
                - age * size * 0.5;
            if (0.0..0.9).contains(&age) {
                let y = f64::from(car.y) + size * (0.5 - 0.6 * age);
                pixels.disc(x, y, size * (0.08 + 0.2 * age), theme.muted.mix(theme.road, age));
            }
        }
    }
}
