//! What either camera paints over its picture: a crash, a near miss, weather and boost flames.

use super::{Label, Scene};
use crate::tui::pixels::{PixelRect, Pixels};
use crate::tui::prelude::*;
use crate::tui::style::{Rgb, WHITE, Weather};

/// For how many ticks a near miss throws sparks and tips the car.
const SPARK_TICKS: f64 = 18.0;
/// A flame that changed its length more often would flash.
const FLICKER_TICKS: i32 = 8;

/// How rain or snow looks.
struct Precipitation {
    /// In pixels per frame.
    fall: f64,
    /// The length of a drop, in pixels.
    length: i32,
    /// The pixels of the picture for each drop.
    spacing: i32,
    color: Rgb,
    opacity: f64,
}

impl Precipitation {
    fn of(weather: Weather, picture_height: i32) -> Option<Self> {
        match weather {
            Weather::Clear => None,
            Weather::Rain => Some(Self {
                fall: 3.0,
                length: 3 + picture_height / 24,
                spacing: 84 + picture_height / 3,
                color: Rgb([175, 215, 255]),
                opacity: 0.17,
            }),
            Weather::Snow => {
                Some(Self { fall: 0.6, length: 1, spacing: 160, color: WHITE, opacity: 0.85 })
            }
        }
    }
}

impl Scene<'_> {
    /// The frame number for animations. Always 0 if animation is off.
    pub(super) fn frame(&self) -> i32 {
        to_i32(self.run.game.ticks_played() as usize) * i32::from(self.ui.display.animated)
    }

    /// Fire and then smoke around a point. `size` is the car's size in pixels.
    pub(super) fn paint_crash(&self, pixels: &mut Pixels, (x, y): (f64, f64), size: f64) {
        let Some(progress) = self.crash else { return };
        self.paint_fire(pixels, (x, y), size, progress);
        if progress > 0.5 {
            self.paint_smoke(pixels, (x, y), size);
        }
    }

    fn paint_fire(&self, pixels: &mut Pixels, (x, y): (f64, f64), size: f64, progress: f64) {
        let theme = self.ui.theme;
        let colors =
            [theme.text, theme.accent, theme.warning, theme.danger, theme.border, theme.border];
        for piece in 0..40 {
            let random = |seed| f64::from(hash2d(piece, seed) % 100) / 100.0;
            let angle = f64::from(piece) * 2.4;
            let reach = size * (0.2 + 1.8 * random(1)) * progress.sqrt();
            let radius = size * (0.4 - 0.35 * random(1)) * (1.0 - progress);
            let color = Rgb::along(&colors, 0.7 * progress + 0.5 * random(2) - 0.1);
            pixels.disc(x + reach * angle.cos(), y + reach * angle.sin() * 0.7, radius, color);
        }
    }

    /// A column of puffs, of which the lowest two still glow.
    fn paint_smoke(&self, pixels: &mut Pixels, (x, y): (f64, f64), size: f64) {
        let theme = self.ui.theme;
        for puff in 0..5_u8 {
            let rise = f64::from(puff);
            let color = [theme.accent, theme.warning].get(usize::from(puff)).copied();
            let smoke = theme.muted.mix(theme.road, 0.15 * rise);
            pixels.disc(
                x + rise * rise * size / 50.0,
                y - rise * size / 6.0,
                size * (0.08 + 0.02 * rise),
                color.unwrap_or(smoke),
            );
        }
    }

    /// How far the sparks of a near miss or a slide have flown, from 0 to 1.
    fn sparks(&self) -> Option<f64> {
        let progress = f64::from(self.run.reward()?.age) / SPARK_TICKS;
        (progress < 1.0 && self.ui.display.animated).then_some(progress)
    }

    /// The slope of the player's car, which tips outward in a near miss.
    pub(super) fn lean(&self) -> f64 {
        self.sparks().map_or(0.0, |progress| -0.45 * self.run.swerve * (1.0 - progress))
    }

    /// The words for a near miss or a slide, beside the player's `car`.
    pub(super) fn reward_label(&self, car: PixelRect) -> Option<Label> {
        let mut label = Label::around(car, self.run.reward()?.text, self.ui.theme.good);
        // The road ahead of the car stays clear.
        label.places.rotate_left(1);
        Some(label)
    }

    /// The sparks of a near miss or a slide fly out from the wheels, and `drift` to the right.
    pub(super) fn paint_sparks(&self, pixels: &mut Pixels, car: PixelRect, drift: f64) {
        let Some(progress) = self.sparks() else { return };
        let theme = self.ui.theme;
        let size = f64::from(car.width.max(8));
        for spark in 0..round(size * 0.75) {
            let random = |seed| f64::from(hash2d(spark, seed) % 100) / 100.0;
            let is_left = spark % 2 == 0;
            let wheel = if is_left { car.x } else { car.right() };
            let outward = if is_left { -1.0 } else { 1.0 };
            // Each spark has a short tail, and they leave one after another.
            for lag in [0.08, 0.0] {
                let flown = (progress * 1.6 + 0.3 - 0.9 * random(3) - lag).clamp(0.0, 1.0);
                let x = (outward * (0.2 + 0.7 * random(1)) + drift) * flown * size;
                let y = (0.7 * flown - 0.9 * random(2)) * flown * size;
                let color =
                    Rgb::along(&[WHITE, theme.accent, theme.warning], 1.3 * flown + 3.0 * lag);
                if flown < 1.0 {
                    pixels.set(wheel + round(x), car.bottom() - 2 + round(y), color);
                }
            }
        }
    }

    /// Goes under the cars. `wind` gives the rightward drift at a column, in pixels per frame.
    pub(super) fn paint_weather(
        &self,
        pixels: &mut Pixels,
        weather: Weather,
        wind: impl Fn(i32) -> f64,
    ) {
        let Some(Precipitation { fall, length, spacing, color, opacity }) =
            Precipitation::of(weather, pixels.height)
        else {
            return;
        };
        // Each drop lives for 24 frames, and then starts somewhere else.
        for drop in 0..pixels.width * pixels.height / spacing {
            let life = (self.frame() + drop) / 24;
            let age = f64::from((self.frame() + drop) % 24);
            let x = hash2d(drop, life) % pixels.width;
            let y = hash2d(life, drop) % pixels.height;
            for along in 0..length {
                let age = age + f64::from(along) / fall;
                let rect = PixelRect::new(
                    x + round(age * wind(x)),
                    (y + round(age * fall)) % pixels.height,
                    1,
                    1,
                );
                pixels.tint(rect, color, opacity);
            }
        }
    }

    /// A flame from a point in the direction `(across, down)`, if the boost is burning.
    pub(super) fn paint_flame(
        &self,
        pixels: &mut Pixels,
        (x, y): (f64, f64),
        (across, down): (f64, f64),
        radius: f64,
    ) {
        let theme = self.ui.theme;
        if !self.boost().is_some_and(|boost| boost.is_burning) {
            return;
        }
        let flicker = 0.8 + f64::from(hash2d(self.frame() / FLICKER_TICKS, 0) % 5) / 10.0;
        for (along, size, color) in [
            (2.0, 0.7, theme.danger.deep()),
            (1.1, 1.0, theme.warning),
            (0.4, 0.85, theme.accent),
            (0.0, 0.5, WHITE),
        ] {
            let reach = along * flicker * radius;
            pixels.disc(x + across * reach, y + down * reach, size * radius, color);
        }
    }
}
