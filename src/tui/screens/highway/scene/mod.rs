//! The road and what is on it, from either camera or in plain glyphs.

mod chase;
mod coin;
mod glyph_road;
mod lens;
mod side;
#[cfg(test)]
mod tests;
mod vehicle;

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::run::Run;
use crate::highway::{Coin, TICKS_PER_SECOND, TOP_VELOCITY};
use crate::tui::look::Camera;
use crate::tui::pixels::{Pixels, Spot};
use crate::tui::theme::{Hour, Rgb};
use crate::tui::ui::Ui;
use crate::tui::widgets::Surface;
use crate::util::num::{scatter, signed};
use vehicle::Vehicle;

/// The seconds from one of a theme's hours to the next.
const HOUR_SECONDS: u32 = 36;

pub struct Scene<'a> {
    pub run: &'a Run,
    pub camera: Camera,
    /// The stretch of road that is shown.
    pub view: Range<f64>,
    /// How far a crash has got, from 0 to 1, where only the wreck is left.
    pub crash: Option<f64>,
    pub ui: Ui<'a>,
}

/// Text that goes beside something on the road, in the first of its places that hides nothing.
struct Label {
    text: String,
    color: Rgb,
    /// In pixels, as is the spot of what it labels.
    places: [(i32, i32); 2],
    owner: Spot,
}

/// What a camera has painted.
struct Picture {
    pixels: Pixels,
    cars: Vec<Spot>,
    labels: Vec<Label>,
}

impl Scene<'_> {
    /// The part of the area that no traffic ever enters.
    pub fn sky(&self, area: Rect) -> Rect {
        let rows = match self.camera {
            _ if !self.ui.look.is_rich() => glyph_road::Lanes::new(area, self.lanes()).sky,
            Camera::Side => side::Strips::new(self, area).sky_rows(),
            Camera::Chase => lens::sky_rows(area),
        };
        Rect { height: rows, ..area }
    }

    fn lanes(&self) -> usize {
        self.run.game.highway().lanes()
    }

    fn vehicles(&self) -> impl Iterator<Item = Vehicle> {
        let cars = self.run.game.highway().cars().chain(&self.run.wreckage);
        cars.filter(|car| car.is_within(&self.view)).map(|car| Vehicle::of(car, self.run, self.ui))
    }

    fn coins(&self) -> impl Iterator<Item = &Coin> {
        self.run.game.highway().coins().filter(|coin| coin.is_within(&self.view))
    }

    /// The distance by which decoration moves.
    fn travel(&self) -> f64 {
        if self.ui.look.animated { self.run.game.player().distance() } else { 0.0 }
    }

    /// Lengthens the period of something that repeats along the road, if need be. One that
    /// moved over half of it in a frame would seem to run backwards.
    fn period(&self, units: f64) -> f64 {
        units.max(6.0 * TOP_VELOCITY * self.run.game.settings().tick_length)
    }

    /// It changes every other second, since that repaints the whole sky.
    fn hour(&self) -> Hour {
        let seconds = self.run.game.ticks_played() / TICKS_PER_SECOND / 2 * 2;
        self.ui
            .theme
            .hour(f64::from(seconds * u32::from(self.ui.look.animated)) / f64::from(HOUR_SECONDS))
    }

    /// Fire and then smoke around a point, for a car of some size in pixels.
    fn paint_crash(&self, pixels: &mut Pixels, (x, y): (f64, f64), size: f64) {
        let (Some(progress), theme) = (self.crash, self.ui.theme) else {
            return;
        };
        let colors =
            [theme.text, theme.accent, theme.warning, theme.danger, theme.border, theme.border];
        for piece in 0..40 {
            let chance = |seed| f64::from(scatter(piece, seed) % 100) / 100.0;
            let (angle, reach) =
                (f64::from(piece) * 2.4, size * (0.2 + 1.8 * chance(1)) * progress.sqrt());
            let radius = size * (0.4 - 0.35 * chance(1)) * (1.0 - progress);
            let color = Rgb::along(&colors, 0.7 * progress + 0.5 * chance(2) - 0.1);
            pixels.disc(x + reach * angle.cos(), y + reach * angle.sin() * 0.7, radius, color);
        }
        for puff in (0..5_u8).filter(|_| progress > 0.5) {
            let (rise, color) =
                (f64::from(puff), [theme.accent, theme.warning].get(usize::from(puff)).copied());
            let smoke = theme.muted.mix(theme.road, 0.15 * rise);
            pixels.disc(
                x + rise * rise * size / 50.0,
                y - rise * size / 6.0,
                size * (0.08 + 0.02 * rise),
                color.unwrap_or(smoke),
            );
        }
    }

    fn picture(&self, area: Rect) -> Picture {
        match self.camera {
            Camera::Side => side::paint(self, area),
            Camera::Chase => chase::paint(self, area),
        }
    }
}

impl Widget for &Scene<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if !self.ui.look.is_rich() {
            return glyph_road::render(self, area, buffer);
        }
        let Picture { pixels, cars: mut taken, labels } = self.picture(area);
        pixels.render(area, buffer);
        let mut surface = Surface::new(area, buffer);
        taken.extend(labels.iter().map(|label| label.owner));
        for Label { text, color, places, .. } in labels {
            let spots =
                places.map(|(x, y)| Spot::new(x, y / 2 * 2, signed(text.chars().count()), 2));
            let is_free = |spot: &Spot| {
                spot.x >= 0
                    && spot.right() <= area.width.into()
                    && !taken.iter().any(|other| other.intersects(*spot))
            };
            if let Some(spot) = spots.into_iter().find(is_free) {
                surface.label(
                    spot.x,
                    spot.y / 2,
                    &text,
                    color.bold().bg(self.ui.theme.road.into()),
                );
                taken.push(spot);
            }
        }
    }
}
