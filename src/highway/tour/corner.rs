//! Corners, and the slip that builds in them. The rules, the drivers, both cameras and the radar
//! all read the road's shape from here.

use std::ops::Range;

use serde::Deserialize;

use crate::highway::Side;

/// The velocity that a catch takes off.
const CATCH: f64 = 20.0;

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Corner {
    pub from: f64,
    pub to: f64,
    /// The side that the road turns to, which is the inside.
    #[serde(with = "SideName")]
    pub side: Side,
    /// Above this velocity, the car slips.
    pub limit: f64,
}

/// Keeps serde out of the library's public `Side`.
#[derive(Deserialize)]
#[serde(remote = "Side", rename_all = "lowercase")]
enum SideName {
    Left,
    Right,
}

impl Corner {
    /// A corner is announced from this far, which is over 2.5 s at full boost.
    pub const CALL_DISTANCE: f64 = 160.0;

    pub fn outside(self) -> Side {
        self.side.opposite()
    }

    pub fn contains(self, distance: f64) -> bool {
        (self.from..self.to).contains(&distance)
    }

    /// The throttle takes the car no faster than the limit.
    pub(super) fn throttled(self, before: f64, after: f64) -> f64 {
        after.min(before.max(self.limit))
    }

    /// The velocity after a catch.
    pub(super) fn caught(self, velocity: f64) -> f64 {
        (velocity - CATCH).max(self.limit.min(velocity))
    }

    /// How sharply the picture turns to the right, in lanes per unit of road, per unit of road.
    fn curvature(self) -> f64 {
        self.side.sign() * (110.0 - self.limit) * 0.000_044
    }

    /// The part of the stretch that lies in the corner.
    fn overlap(self, stretch: &Range<f64>) -> Range<f64> {
        stretch.start.clamp(self.from, self.to)..stretch.end.clamp(self.from, self.to)
    }

    /// How far it turns the road to the right within the stretch, in lanes per unit of road.
    pub fn turn(self, stretch: &Range<f64>) -> f64 {
        let overlap = self.overlap(stretch);
        self.curvature() * (overlap.end - overlap.start)
    }

    /// By how many lanes it moves the end of the stretch to the right, as seen from the start.
    pub fn offset(self, stretch: &Range<f64>) -> f64 {
        let overlap = self.overlap(stretch);
        self.turn(stretch) * (stretch.end - f64::midpoint(overlap.start, overlap.end))
    }
}

/// A stage's corners, in order.
#[derive(Debug, Clone, PartialEq, Default, Deserialize)]
pub struct Corners(pub Vec<Corner>);

impl Corners {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn at(&self, distance: f64) -> Option<Corner> {
        self.ahead(distance).next().filter(|corner| corner.contains(distance))
    }

    /// Those that have not ended by this distance.
    pub fn ahead(&self, distance: f64) -> impl Iterator<Item = Corner> {
        self.0[self.0.partition_point(|corner| corner.to <= distance)..].iter().copied()
    }

    pub fn within(&self, stretch: &Range<f64>) -> impl Iterator<Item = Corner> {
        let end = stretch.end;
        self.ahead(stretch.start).take_while(move |corner| corner.from < end)
    }

    pub(super) fn are_in_order(&self) -> bool {
        self.0.iter().flat_map(|corner| [corner.from, corner.to]).is_sorted_by(|a, b| a < b)
    }
}

/// How the player's car is slipping in the present corner.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Slip {
    pub amount: f64,
    /// The lanes that the car has slid in this corner.
    lanes: u32,
    /// Where this corner ends.
    exit: Option<f64>,
}

impl Slip {
    /// With this much slip, the car slides one lane outward.
    pub const SLIDE: f64 = 900.0;

    /// Runs a tick in the corner. Returns whether the car slides.
    pub fn build(&mut self, corner: Corner, velocity: f64) -> bool {
        self.exit = Some(corner.to);
        self.amount += (velocity - corner.limit).max(0.0);
        let slides = self.amount >= Self::SLIDE;
        if slides {
            self.amount = 0.0;
            self.lanes += 1;
        }
        slides
    }

    /// If the car has left its corner by this distance, starts afresh and returns the lanes slid.
    pub fn leave(&mut self, distance: f64) -> Option<u32> {
        let has_left = self.exit.is_some_and(|exit| distance >= exit);
        has_left.then(|| std::mem::take(self).lanes)
    }
}
