//! A car on the highway.

use std::ops::Range;

use super::Driver;
use super::viewpoint::Viewpoint;
use crate::util::rng::Generator;

/// A direction across the road, as the driver sees it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    /// Toward lane 0, which is up on the screen.
    Left,
    /// Away from lane 0.
    Right,
}

impl Side {
    pub(crate) fn name(self) -> &'static str {
        ["left", "right"][self as usize]
    }

    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// -1 for the left, and 1 for the right.
    pub(crate) fn sign(self) -> f64 {
        [-1.0, 1.0][self as usize]
    }

    /// The lane on this side of `lane`, if the road has one.
    pub(crate) fn of(self, lane: usize, lanes: usize) -> Option<usize> {
        match self {
            Self::Left => lane.checked_sub(1),
            Self::Right => Some(lane + 1).filter(|&lane| lane < lanes),
        }
    }
}

/// What a [`Car`] represents.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Car,
    Lorry,
    /// A closed stretch of a lane, which drivers treat as a long car that never moves.
    Works,
}

/// A car and its driver.
#[derive(Debug, Clone, PartialEq)]
pub struct Car {
    pub(in crate::highway) id: u64,
    pub(crate) kind: Kind,
    pub(in crate::highway) lane: usize,
    pub(in crate::highway) distance: f64,
    pub(in crate::highway) velocity: f64,
    pub(in crate::highway) length: f64,
    pub(in crate::highway) driver: Driver,
    pub(in crate::highway) braking: bool,
    pub(in crate::highway) indicator: Option<Side>,
    /// The tick at which the driver next checks the other lanes, or makes a signalled change.
    pub(in crate::highway) next_lane_check: i64,
}

impl Car {
    pub(in crate::highway) const PLAYER_ID: u64 = 1;
    /// Added to an ID to make a duplicate unique. Larger than the number of cars on any stage.
    pub(in crate::highway) const ID_STEP: u64 = 1000;

    /// A unique number. The player's is 1.
    #[must_use]
    pub fn id(&self) -> u64 {
        self.id
    }

    /// The lane, where 0 is the leftmost.
    #[must_use]
    pub fn lane(&self) -> usize {
        self.lane
    }

    /// Where the front of the car is.
    #[must_use]
    pub fn distance(&self) -> f64 {
        self.distance
    }

    /// From 0 to 100.
    #[must_use]
    pub fn velocity(&self) -> f64 {
        self.velocity
    }

    /// From the rear to the front.
    #[must_use]
    pub fn length(&self) -> f64 {
        self.length
    }

    /// Who is at the wheel.
    #[must_use]
    pub fn driver(&self) -> &Driver {
        &self.driver
    }

    /// Whether the brake lights are on.
    #[must_use]
    pub fn is_braking(&self) -> bool {
        self.braking
    }

    /// The side to which the driver is about to change lane.
    #[must_use]
    pub fn indicator(&self) -> Option<Side> {
        self.indicator
    }

    pub(in crate::highway) fn new(
        id: u64,
        lane: usize,
        distance: f64,
        length: f64,
        driver: Driver,
    ) -> Self {
        let velocity = driver.preferred_velocity();
        Self {
            id,
            kind: Kind::Car,
            lane,
            distance,
            velocity,
            length,
            driver,
            braking: false,
            indicator: None,
            next_lane_check: 0,
        }
    }

    /// A random car at the start of lane 0. The caller sets its position.
    pub(in crate::highway) fn random(id: u64, rng: &mut Generator) -> Self {
        let length = f64::from(rng.int_in(12..=23)) / 4.0;
        Self::new(id, 0, 0.0, length, Driver::random(rng))
    }

    /// Identifies the car's appearance. Unchanged when the car gets a new ID.
    pub(crate) fn model(&self) -> u64 {
        self.id % Self::ID_STEP
    }

    /// Whether a computer driver controls the car.
    pub(in crate::highway) fn is_traffic(&self) -> bool {
        !self.is_player() && self.kind != Kind::Works
    }

    pub(crate) fn is_player(&self) -> bool {
        self.id == Self::PLAYER_ID
    }

    pub(crate) fn rear(&self) -> f64 {
        self.distance - self.length
    }

    /// The distance from this car's front to the leader's rear: 0 or less if they touch or overlap.
    pub(in crate::highway) fn gap_to(&self, leader: &Self) -> f64 {
        leader.rear() - self.distance
    }

    pub(crate) fn is_within(&self, stretch: &Range<f64>) -> bool {
        self.distance >= stretch.start && self.rear() <= stretch.end
    }

    pub(crate) fn viewpoint(&self) -> Viewpoint {
        Viewpoint(self.distance)
    }
}
