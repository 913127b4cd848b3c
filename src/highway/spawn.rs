//! Where new cars and coins go, and when the road is full.

use std::ops::Range;

use super::traffic::Conditions;
use super::viewpoint::Viewpoint;
use super::{Car, Coin, Driver, Highway, TICKS_PER_SECOND, TOP_VELOCITY};
use crate::util::num::real;
use crate::util::rng::Generator;

/// The stretches that are kept stocked, measured from the player: beyond the
/// radar, on it, and behind. Each has a quota, so cars that the player has left
/// behind never use up the room for cars ahead.
const FAR: Range<f64> = 300.0..550.0;
const NEAR: Range<f64> = 0.0..300.0;
const BEHIND: Range<f64> = -250.0..0.0;
/// Once under way, the stretches on the radar are only topped up below this share
/// of their quota. Most cars then drive onto the radar, and do not pop up on it.
const TOP_UP_SHARE: f64 = 0.75;
/// Cars drift out of those stretches, so the whole road has a limit too: the quota for this length.
const MOST_ROAD: f64 = 3000.0;
/// The places tried for one car.
const PLACES_TRIED: usize = 3;

const MOST_COINS: usize = 24;
const COIN_LIFETIME: u32 = 400;
const COIN_DECREASE_PERIOD: u32 = 5;
/// After this many seconds of play, a new coin gives no time. So every run ends.
const TIME_BONUS_ENDS: f64 = 180.0;

/// Adds things to the road, and numbers them.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Spawner {
    last_car_id: u64,
    last_coin_id: u64,
}

/// The cars per unit of lane at which the road is full. It rises with the chance
/// to add one, so that the chance sets the traffic at any speed of the player.
fn density(probability: f64) -> f64 {
    (0.4 + 5.0 * probability * probability) / 100.0
}

impl Spawner {
    pub fn new() -> Self {
        Self { last_car_id: Car::PLAYER_ID, last_coin_id: 0 }
    }

    /// Adds a car, unless the road is full or no safe place is found.
    pub fn add_random_car(
        &mut self,
        road: &mut Highway,
        rng: &mut Generator,
        player: Viewpoint,
        probability: f64,
        conditions: &Conditions,
    ) {
        let per_unit = density(probability) * real(road.lanes());
        let under_way = conditions.tick >= 0;
        let on_radar = if under_way { TOP_UP_SHARE } else { 1.0 };
        let (offsets, share) = rng.pick(&[(&NEAR, on_radar), (&FAR, 1.0), (&BEHIND, TOP_UP_SHARE)]);
        let stretch = player.stretch(offsets);
        let is_full = real(road.count_cars(&stretch))
            >= share * per_unit * (offsets.end - offsets.start)
            || real(road.lanes.iter().map(Vec::len).sum()) >= per_unit * MOST_ROAD;
        if is_full {
            return;
        }

        // The view moves on in this very tick, and the new car must stay out of it.
        let margin = 1.0 + TOP_VELOCITY * conditions.tick_length;
        let view = player.view().start - margin..player.view().end + margin;
        let length = f64::from(rng.within(12..=23_u8)) / 4.0;
        let mut car = Car::new(self.last_car_id + 1, 0, 0.0, length, Driver::random(rng));
        // Spread out, so that the drivers do not all look around in the same tick.
        car.next_thought = conditions.tick.max(0) + rng.within(1..40);
        for _ in 0..PLACES_TRIED {
            car.lane = rng.within(0..road.lanes());
            car.distance = rng.within(stretch.clone());
            car.velocity = car.driver.preferred_velocity;
            if under_way && car.is_within(&view) {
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

    /// Adds a coin ahead of the player, unless there are too many or one is in the way.
    pub fn add_random_coin(
        &mut self,
        road: &mut Highway,
        rng: &mut Generator,
        player: Viewpoint,
        tick: u32,
    ) {
        let lane = rng.within(0..road.lanes());
        let distance = rng.within(player.stretch(&(75.0..210.0)));
        let spot = distance - Coin::LENGTH..distance;
        if road.coins.len() >= MOST_COINS
            || road.coins().any(|coin| coin.lane == lane && coin.is_within(&spot))
        {
            return;
        }
        let seconds_played = f64::from(tick) / f64::from(TICKS_PER_SECOND);
        let generosity = (1.0 - seconds_played / TIME_BONUS_ENDS).max(0.0);
        let tenths = (rng.within(20.0..80.0_f64) * generosity).round();
        // Each decrease takes a hundredth, which leaves a fifth at the end of a coin's life.
        let score_decrease = rng.within(3..=10);
        self.last_coin_id += 1;
        road.coins.push(Coin {
            id: self.last_coin_id,
            lane,
            distance,
            velocity: rng.within(20..=50).into(),
            score_bonus: 100 * score_decrease,
            score_decrease,
            time_bonus: tenths / 10.0,
            time_decrease: tenths / 1000.0,
            decrease_period: COIN_DECREASE_PERIOD,
            age: 0,
            lifetime: COIN_LIFETIME,
        });
    }
}
