//! Lays a stage's cars and coins out from its seed.

use serde::Deserialize;

use crate::highway::world::driver::HAULING;
use crate::highway::{Car, Coin, Driver, Generator, Kind};

/// How far a driver's preferred velocity may be from that of the stream.
const SPREAD: u32 = 2;
const LORRY_LENGTH: f64 = 10.0;
const CONVOY_GAP: f64 = 7.0;
/// Extra preferred velocity for the lorries behind a convoy's first, so that they keep up.
const CONVOY_CATCH_UP: f64 = 10.0;
const COIN_SPACING: f64 = 14.0;

/// The traffic of one lane.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Stream {
    pub lane: usize,
    /// The stretch that the stream fills at the start.
    pub from: f64,
    pub to: f64,
    /// The minimum and maximum gap from one car or convoy to the next.
    pub gap: [f64; 2],
    pub velocity: u32,
    /// The share of the drivers who change lane.
    #[serde(default)]
    pub restless: f64,
    /// The minimum and maximum number of lorries in a convoy. `None` for a stream of cars.
    pub convoy: Option<[u32; 2]>,
}

/// A closed stretch of a lane.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Works {
    pub lane: usize,
    pub from: f64,
    pub to: f64,
}

/// Rows of coins, each row in a random lane.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Coins {
    pub every: f64,
    pub row: u32,
}

impl Coins {
    /// The coins of a road of this length. No row lies in road works, or just before them.
    pub fn lay_out(
        &self,
        length: f64,
        lanes: usize,
        works: &[Works],
        rng: &mut Generator,
    ) -> Vec<Coin> {
        let mut coins = Vec::new();
        let starts = (1..u32::MAX).map(|index| self.every * f64::from(index));
        for start in starts.take_while(|start| start + self.every < length) {
            let is_near = |works: &Works| {
                (works.from - self.every / 2.0..works.to + COIN_SPACING).contains(&start)
            };
            let is_open =
                |lane: &usize| !works.iter().any(|works| works.lane == *lane && is_near(works));
            let open_lanes: Vec<_> = (0..lanes).filter(is_open).collect();
            let lane = rng.pick(&open_lanes);
            for index in 0..self.row {
                let id = coins.last().map_or(1, |last: &Coin| last.id + 1);
                coins.push(Coin::of_boost(id, lane, start + COIN_SPACING * f64::from(index)));
            }
        }
        coins
    }
}

impl Stream {
    pub fn lay_out(&self, cars: &mut Vec<Car>, rng: &mut Generator) {
        let mut rear = self.from;
        while rear < self.to {
            let count = self.convoy.map_or(1, |[min, max]| rng.int_in(min..=max));
            // Convoys that caught each other up would make one endless wall.
            let spread = if self.convoy.is_some() { 0 } else { SPREAD };
            let velocity = f64::from(rng.int_in(self.velocity - spread..=self.velocity + spread));
            for ahead in (0..count).rev() {
                let mut car = Car { lane: self.lane, velocity, ..Car::random(0, rng) };
                car.driver.preferred_velocity =
                    velocity + if ahead > 0 { CONVOY_CATCH_UP } else { 0.0 };
                car.next_lane_check = if rng.fraction() < self.restless {
                    rng.int_in(1..=39).into()
                } else {
                    i64::MAX
                };
                if self.convoy.is_some() {
                    car.kind = Kind::Lorry;
                    car.length = LORRY_LENGTH;
                    car.driver.temperament = &HAULING;
                }
                car.distance = rear + car.length;
                rear = car.distance
                    + if ahead > 0 { CONVOY_GAP } else { rng.float_in(self.gap[0]..self.gap[1]) };
                cars.push(car);
            }
        }
    }
}

impl Works {
    /// The rules treat road works as one long car that stands still.
    pub(super) fn car(&self) -> Car {
        let driver = Driver { preferred_velocity: 0.0, ..Driver::player("Road works") };
        Car { kind: Kind::Works, ..Car::new(0, self.lane, self.to, self.to - self.from, driver) }
    }
}
