//! The road and what is on it, from either camera or in plain glyphs.
//!
//! To keep flashing low, whatever sweeps across the picture differs from the road more in hue than
//! in brightness. That is why near traffic has dark colours.

mod chase;
mod coin;
mod corners;
mod effects;
#[cfg(test)]
mod flashing_tests;
mod glyph_road;
mod ground;
mod projection;
mod roadside;
mod side;
#[cfg(test)]
mod tests;
mod vehicle;

use std::borrow::Cow;
use std::ops::Range;

use ratatui::buffer::CellWidth;

use super::run::{Ghost, Run, Targets};
use crate::highway::tour::{Boost, Corner, Stage, Works};
use crate::highway::{Car, Coin, Kind, TICKS_PER_SECOND, TOP_VELOCITY};

use crate::tui::pixels::{PixelRect, Pixels};
use crate::tui::prelude::*;
use crate::tui::style::{Camera, Place, Rgb};
use crate::tui::widgets::Surface;
use vehicle::Vehicle;

/// The seconds from one of a theme's lightings to the next.
const LIGHTING_SECONDS: u32 = 36;

/// The velocity above which the view widens and speed lines appear.
const CRUISE: f64 = 60.0;
const MAX_GHOSTS: usize = 3;
/// A ghost whose velocity differs from the player's by more than this begins to dim.
const GHOST_BRIGHT_SPEED: f64 = 25.0;
/// In pixels. A ghost's name any nearer to the player's car would seem to belong to that car.
const NAME_MARGIN: i32 = 3;

pub struct Scene<'a> {
    pub run: &'a Run,
    pub targets: &'a Targets,
    pub camera: Camera,
    /// The stretch of road that is shown.
    pub view: Range<f64>,
    /// The progress of a crash, from 0 to 1. At 1, only the wreck is left.
    pub crash: Option<f64>,
    pub ui: Ui<'a>,
}

/// Text that goes beside something on the road, in the first of its places that hides nothing.
struct Label {
    text: String,
    color: Rgb,
    /// In pixels, as is `owner`, the rectangle of the thing that is labelled.
    places: Vec<(i32, i32)>,
    owner: PixelRect,
}

impl Label {
    /// A label above, below, left or right of its owner.
    fn around(owner: PixelRect, text: String, color: Rgb) -> Self {
        let width = i32::from(text.cell_width());
        let x = owner.x + (owner.width - width) / 2;
        let y = owner.y + owner.height / 2;
        let places = vec![
            (x, owner.y - 2),
            (x, owner.bottom() + 1),
            (owner.x - width - 1, y),
            (owner.right() + 1, y),
        ];
        Self { text, color, places, owner }
    }

    /// Drops the places that are on the player's car or right beside it.
    fn clear_of(mut self, own: PixelRect) -> Self {
        let room = own.grown(NAME_MARGIN);
        self.places.retain(|&place| !cells(&self.text, place).intersects(room));
        self
    }

    /// The whole cells of the first place that is inside the picture, and overlaps nothing `taken`.
    fn free_place(&self, pixels: &Pixels, taken: &[PixelRect]) -> Option<PixelRect> {
        let is_free = |rect: &PixelRect| {
            rect.x >= 0
                && rect.bottom() <= pixels.height
                && rect.right() <= pixels.width
                && !taken.iter().any(|other| other.intersects(*rect))
        };
        self.places.iter().map(|&place| cells(&self.text, place)).find(is_free)
    }
}

/// The whole cells that a text takes if it starts at a pixel.
fn cells(text: &str, (x, y): (i32, i32)) -> PixelRect {
    PixelRect::new(x, y / 2 * 2, text.cell_width().into(), 2)
}

/// A line across the road of a stage.
#[derive(Clone, Copy)]
struct TimingLine {
    distance: f64,
    /// The other lines are checkpoints.
    is_finish: bool,
}

/// What a camera has painted.
struct Picture {
    pixels: Pixels,
    cars: Vec<PixelRect>,
    labels: Vec<Label>,
}

impl Scene<'_> {
    /// The part of the area that no traffic ever enters.
    pub fn sky(&self, area: Rect) -> Rect {
        let rows = match self.camera {
            _ if !self.ui.display.is_rich() => glyph_road::Lanes::new(area, self.lanes()).sky,
            Camera::Side => side::SideLayout::new(self, area).sky_rows(),
            Camera::Chase => projection::sky_rows(area),
        };
        Rect { height: rows, ..area }
    }

    fn lanes(&self) -> usize {
        self.run.game.highway().lanes()
    }

    fn cars(&self) -> impl Iterator<Item = &Car> {
        let cars = self.run.game.highway().cars().chain(&self.run.wreckage);
        cars.filter(|car| car.is_within(&self.view) && car.kind != Kind::Works)
    }

    fn vehicles(&self) -> impl Iterator<Item = Vehicle> {
        self.cars().map(|car| Vehicle::of(car, self.run, self.ui))
    }

    fn own_vehicle(&self) -> Vehicle {
        Vehicle::of(self.run.game.player(), self.run, self.ui)
    }

    /// The nearest ghosts in view, with their names. `bounds` is the room that a car takes.
    ///
    /// Two outlines in one place would blur, so only the one nearer the player is shown.
    /// A ghost that is inside the player's car, or just behind it, is left out too.
    fn ghosts(&self, bounds: impl Fn(&Vehicle) -> PixelRect) -> Vec<(Vehicle, String)> {
        let own = self.own_vehicle();
        let in_view = |ghost: &Ghost| {
            let (lane, front) = ghost
                .at(self.run.game.ticks_played())
                .filter(|(_, front)| self.view.contains(front))?;
            let rear = front - own.length;
            let color = self.ghost_color(ghost);
            Some((
                Vehicle { color, lane, rear, is_braking: false, yaw: 0.0, ..own },
                ghost.short_name(),
            ))
        };
        let mut ghosts: Vec<_> = self
            .targets
            .ghosts
            .iter()
            .filter(|_| !self.targets.hides_ghosts)
            .filter_map(in_view)
            .collect();
        ghosts.sort_by_key(|(ghost, _)| round((ghost.rear - own.rear).abs()));
        let own_rect = bounds(&own);
        let mut taken: Vec<PixelRect> = Vec::new();
        ghosts.retain(|(ghost, _)| {
            let rect = bounds(ghost);
            let is_in_player = ghost.rear < own.rear + own.length && rect.intersects(own_rect);
            let is_shown = !is_in_player && !taken.iter().any(|other| other.intersects(rect));
            taken.extend(is_shown.then_some(rect));
            is_shown
        });
        ghosts.truncate(MAX_GHOSTS);
        ghosts
    }

    /// A ghost's outline dims as it rushes past, since a bright one would flash.
    fn ghost_color(&self, ghost: &Ghost) -> Rgb {
        let color = ghost.color(self.ui.theme);
        if !self.ui.display.is_rich() {
            return color;
        }
        let game = &self.run.game;
        let ticks = game.ticks_played();
        let step = ghost.distance(ticks) - ghost.distance(ticks.saturating_sub(1));
        let passing = (step / game.settings().tick_length - game.player().velocity()).abs();
        color.mix(color.deep(), (passing - GHOST_BRIGHT_SPEED) / 20.0)
    }

    fn is_autopilot(&self) -> bool {
        self.run.is_autopilot()
    }

    fn stage(&self) -> Option<&Stage> {
        self.run.game.tour().map(|tour| &*tour.stage)
    }

    fn works(&self) -> &[Works] {
        self.stage().map_or(&[], |stage| &stage.works)
    }

    fn corners(&self, stretch: &Range<f64>) -> impl Iterator<Item = Corner> {
        self.stage().into_iter().flat_map(|stage| stage.corners.within(stretch))
    }

    fn timing_lines(&self) -> impl Iterator<Item = TimingLine> {
        self.stage().into_iter().flat_map(|stage| {
            let checkpoints =
                stage.checkpoints().map(|distance| TimingLine { distance, is_finish: false });
            checkpoints.chain([TimingLine { distance: stage.length, is_finish: true }])
        })
    }

    /// How strongly speed is shown, from 0 at a cruise to 1 at the top of the boost.
    fn rush(&self) -> f64 {
        let over = (self.run.steady_velocity - CRUISE).max(0.0) / (Boost::TOP_VELOCITY - CRUISE);
        if self.ui.display.animated { over } else { 0.0 }
    }

    fn boost(&self) -> Option<Boost> {
        self.run.game.tour().map(|tour| tour.boost)
    }

    fn coins(&self) -> impl Iterator<Item = &Coin> {
        self.run.game.highway().coins().filter(|coin| coin.is_within(&self.view))
    }

    /// The distance by which decoration moves.
    fn travel(&self) -> f64 {
        if self.ui.display.animated { self.run.game.player().distance() } else { 0.0 }
    }

    /// Lengthens the period of a pattern that repeats along the road, if need be. A pattern that
    /// moved over half a period in a frame would seem to run backwards.
    fn period(&self, units: f64) -> f64 {
        units.max(6.0 * TOP_VELOCITY * self.run.game.settings().tick_length)
    }

    fn place(&self) -> Cow<'static, Place> {
        if let Some(stage) = self.stage() {
            return Place::of(stage);
        }
        // The light changes only every other second, since that repaints the whole sky.
        let seconds = self.run.game.ticks_played() / TICKS_PER_SECOND / 2 * 2;
        let time =
            f64::from(seconds * u32::from(self.ui.display.animated)) / f64::from(LIGHTING_SECONDS);
        Cow::Owned(Place::classic(self.ui.theme, self.ui.theme.lighting(time)))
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
        if !self.ui.display.is_rich() {
            return glyph_road::render(self, area, buffer);
        }
        let Picture { pixels, cars: mut taken, labels } = self.picture(area);
        pixels.render(area, buffer);
        let mut surface = Surface::new(area, buffer);
        taken.extend(labels.iter().map(|label| label.owner));
        let background = self.ui.theme.road.shaded();
        for label in labels {
            if let Some(rect) = label.free_place(&pixels, &taken) {
                let style = label.color.bold().bg(background.into());
                surface.label(rect.x, rect.y / 2, &label.text, style);
                taken.push(rect);
            }
        }
    }
}
