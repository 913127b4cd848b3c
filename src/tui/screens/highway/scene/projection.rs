//! The chase camera's perspective.
//!
//! Sizes shrink with distance as in true perspective. Rows approach the horizon faster, as over the
//! brow of a hill, which keeps far cars large and the gap ahead of the player open. Both are
//! monotonic, so no hill or bend can hide a part of the road.

use std::ops::Range;

use super::Scene;
use crate::highway::tour::Corner;
use crate::tui::pixels::PixelRect;
use crate::tui::prelude::*;

/// How far behind the player's rear the camera is.
const BACK: f64 = 35.0;
/// The maximum number of lanes that are fitted across the screen at the player's position.
const MAX_LANES: f64 = 6.4;

/// A corner that is further ahead than this does not bend the picture yet.
const CORNER_RANGE: f64 = 260.0;
/// By how many widths of the picture the horizon swings, for a turn of one lane per unit of road.
const SWING: f64 = 3.0;

pub fn sky_rows(area: Rect) -> u16 {
    area.height * 2 / 7
}

/// From 0 for a thing that is far away, to 1 for one that is near, by its scale.
///
/// A far thing is bright, so that it is seen early. A near thing is large and sweeps across the
/// picture, so it takes deep colours, which do not flash.
pub fn nearness(scale: f64) -> f64 {
    const FAR: f64 = 0.3;
    const NEAR: f64 = 0.48;
    ((scale - FAR) / (NEAR - FAR)).clamp(0.0, 1.0)
}

pub struct Projection {
    pub horizon: f64,
    /// The pixels from the horizon down to the player's rear wheels.
    drop: f64,
    hill: f64,
    /// The pixels by which the far end of the road lies to the right.
    bend: f64,
    /// In pixels, at the player's rear.
    pub lane_width: f64,
    middle: f64,
    /// Where the camera is, across the road and along it.
    lane: f64,
    distance: f64,
    /// How far all the bends so far have turned the view, in pixels.
    pub heading: f64,
    corners: Vec<Corner>,
}

impl Projection {
    pub fn new(scene: &Scene, area: Rect, player_lane: f64) -> Self {
        let width = f64::from(area.width);
        let height = 2.0 * f64::from(area.height);
        let horizon = 2.0 * f64::from(sky_rows(area));
        let lanes = to_f64(scene.lanes());
        let phase = scene.travel() / scene.period(6.0) / 22.0;
        let centre = (lanes - 1.0) / 2.0;
        let rear = scene.run.game.player().rear();
        // On a stage with real corners, a painted bend would be taken for one.
        let painted =
            if scene.stage().is_some_and(|stage| !stage.corners.is_empty()) { 0.0 } else { width };
        let driven = 0.0..scene.travel();
        let turn: f64 = scene.corners(&driven).map(|corner| corner.turn(&driven)).sum();
        Self {
            horizon,
            drop: (0.9 - 0.05 * scene.rush()) * height - horizon,
            hill: 1.5 + 0.17 * (0.7 * phase).sin(),
            bend: painted * (0.2 * phase.sin() + 0.08 * (2.3 * phase).sin()),
            // Speed widens the field of view, so that the car seems to pull away.
            lane_width: (width / lanes.clamp(5.2, MAX_LANES)).min(0.34 * height)
                * (1.0 - 0.2 * scene.rush()),
            middle: width / 2.0,
            // The camera is offset toward the road's centre, but keeps the next lanes in view.
            lane: player_lane + (0.4 * (centre - player_lane)).clamp(-0.8, 0.8),
            distance: rear - BACK,
            heading: SWING * width * turn
                - painted * (0.2 * phase.cos() + 0.035 * (2.3 * phase).cos()),
            corners: scene.corners(&(rear..rear + CORNER_RANGE)).collect(),
        }
    }

    /// The scale of things at a distance, which is 1 at the player's rear.
    pub fn scale(&self, distance: f64) -> f64 {
        BACK / (distance - self.distance)
    }

    pub fn distance(&self, scale: f64) -> f64 {
        self.distance + BACK / scale
    }

    pub fn y(&self, scale: f64) -> f64 {
        self.horizon + self.drop * scale.powf(self.hill)
    }

    /// The scale of the ground that a row shows.
    pub fn scale_at(&self, y: f64) -> f64 {
        ((y - self.horizon) / self.drop).powf(1.0 / self.hill)
    }

    /// The rectangle of something that stands on the ground.
    pub fn standing(&self, lane: f64, scale: f64, width: i32, height: i32) -> PixelRect {
        PixelRect::new(
            round(self.x(lane, scale) - f64::from(width) / 2.0),
            round(self.y(scale)) - height,
            width,
            height,
        )
    }

    /// Each row of pixels that shows a stretch of the road, with its scale.
    pub fn rows(&self, from: f64, to: f64) -> impl Iterator<Item = (i32, f64)> {
        let [far, near] = [to, from]
            .map(|distance| round(self.y(self.scale(distance.max(self.distance + BACK / 2.0)))));
        (far..near).map(|y| (y, self.scale_at(f64::from(y) + 0.5)))
    }

    /// The columns from one place across the road to another.
    pub fn columns(&self, from: f64, to: f64, scale: f64) -> Range<i32> {
        round(self.x(from, scale))..round(self.x(to, scale))
    }

    /// By how many lanes the corners ahead move the road to the right.
    fn corner_offset(&self, scale: f64) -> f64 {
        let start = self.distance + BACK;
        let stretch = || start..self.distance(scale).clamp(start, start + CORNER_RANGE);
        self.corners.iter().map(|corner| corner.offset(&stretch())).sum()
    }

    pub fn x(&self, lane: f64, scale: f64) -> f64 {
        self.middle
            + (lane - self.lane + self.corner_offset(scale)) * self.lane_width * scale
            + self.bend * (1.0 - scale.min(1.0)).powi(3)
    }
}
