//! Where new cars go, and when the road is full.

use std::ops::Range;

use crate::highway::world::{Conditions, Viewpoint};
use crate::highway::{Car, Highway, TOP_VELOCITY};
use crate::util::num::to_f64;
use crate::util::rng::Generator;

/// The stretches where cars spawn, measured from the player: beyond the radar, on it, and behind.
/// Each has a quota, so cars that the player has left behind never use up the room for cars ahead.
const FAR: Range<f64> = 300.0..550.0;
const NEAR: Range<f64> = 0.0..300.0;
const BEHIND: Range<f64> = -250.0..0.0;
/// After the countdown, the stretches on the radar are only topped up below this share of their
/// quota. Most cars then drive onto the radar, and do not pop up on it.
const TOP_UP_SHARE: f64 = 0.75;
/// Cars drift out of those stretches, so the whole road has a limit too: the quota for this length.
const MAX_ROAD: f64 = 3000.0;
/// The maximum number of cars, and of coins, that one tick tries to add.
const MAX_TRIES: usize = 16;
/// How many random positions are tried for one car.
const PLACES_TRIED: usize = 3;

/// A stretch where cars spawn.
#[derive(Clone, Copy)]
struct Zone {
    offsets: &'static Range<f64>,
    /// The share of its quota up to which the stretch is filled.
    share: f64,
}

/// Adds cars to the road, and numbers them.
#[derive(Debug, Clone, PartialEq)]
pub(in crate::highway) struct CarSpawner {
    last_car_id: u64,
}

/// The cars per unit of lane at which the road is full. The limit rises with the spawn probability,
/// so that the probability sets the amount of traffic at any player speed.
fn density(probability: f64) -> f64 {
    (0.4 + 5.0 * probability * probability) / 100.0
}

/// How many random draws in a row fall below the probability.
pub(in crate::highway) fn tries(rng: &mut Generator, probability: f64) -> usize {
    (0..MAX_TRIES).take_while(|_| rng.fraction() < probability).count()
}

impl CarSpawner {
    pub fn new() -> Self {
        Self { last_car_id: Car::PLAYER_ID }
    }

    /// Each try adds a car, unless the road is full or no safe place is found.
    pub fn add_random_cars(
        &mut self,
        road: &mut Highway,
        rng: &mut Generator,
        player: Viewpoint,
        probability: f64,
        conditions: &Conditions,
    ) {
        let per_unit = density(probability) * to_f64(road.lanes());
        let on_radar = if conditions.tick >= 0 { TOP_UP_SHARE } else { 1.0 };
        let zones = [
            Zone { offsets: &NEAR, share: on_radar },
            Zone { offsets: &FAR, share: 1.0 },
            Zone { offsets: &BEHIND, share: TOP_UP_SHARE },
        ];
        for _ in 0..tries(rng, probability) {
            let Zone { offsets, share } = rng.pick(&zones);
            let stretch = player.stretch(offsets);
            let is_full = to_f64(road.count_cars(&stretch))
                >= share * per_unit * (offsets.end - offsets.start)
                || to_f64(road.lanes.iter().map(Vec::len).sum()) >= per_unit * MAX_ROAD;
            if !is_full {
                self.add_car(road, rng, player, &stretch, conditions);
            }
        }
    }

    fn add_car(
        &mut self,
        road: &mut Highway,
        rng: &mut Generator,
        player: Viewpoint,
        stretch: &Range<f64>,
        conditions: &Conditions,
    ) {
        // The view advances later in this tick, and the new car must stay out of it.
        let margin = 1.0 + TOP_VELOCITY * conditions.tick_length;
        let view = player.view().start - margin..player.view().end + margin;
        let mut car = Car::random(self.last_car_id + 1, rng);
        // Staggered, so that the drivers do not all check the other lanes in the same tick.
        car.next_lane_check = conditions.tick.max(0) + i64::from(rng.int_in(1..=39));
        for _ in 0..PLACES_TRIED {
            car.lane = rng.index(road.lanes());
            car.distance = rng.float_in(stretch.clone());
            car.velocity = car.driver.preferred_velocity;
            if conditions.tick >= 0 && car.is_within(&view) {
                continue;
            }
            if !conditions.has_room(road, &car, car.lane)
                && let (_, Some(leader)) = road.around(car.lane, car.distance)
            {
                car.velocity = car.velocity.min(leader.velocity);
            }
            if conditions.has_room(road, &car, car.lane) {
                self.last_car_id = car.id;
                road.add(car);
                return;
            }
        }
    }
}
