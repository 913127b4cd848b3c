//! Driving a stage: a search for the best way through the traffic in the next second and a half.

use super::Style;
use super::observation::{Observation, SeenObject};
use crate::highway::tour::{Boost, NearMisses};
use crate::highway::{CarGame, Keys, Settings, Side, TOP_VELOCITY};
use crate::util::num::to_f64;

/// How far the search looks ahead, in ticks.
const HORIZON: u32 = 63;
/// The autopilot does not start a boost with fewer ticks than this.
const MIN_BOOST: u32 = 40;
/// The cost of a lane change, where a coin is worth 1.
const TURN_COST: f64 = 0.1;
/// Extra cost for each step of delay, so that a turn is not put off for no reason.
const DELAY_COST: f64 = 0.01;

/// A moment of a route: the ticks from now, and the player's front and velocity then.
#[derive(Debug, Clone, Copy)]
struct Moment {
    ticks: f64,
    front: f64,
    velocity: f64,
}

/// The keys that start the quickest route, if there is any without braking. `wait` is the ticks
/// until a lane can be changed.
pub fn keys(observation: &Observation, game: &CarGame, style: Style, wait: u32) -> Option<Keys> {
    let boost = game.tour()?.boost;
    let may_light = !boost.is_burning && boost.ticks >= MIN_BOOST;
    let search = Search { observation, game, style };
    let paces = [Keys::BOOST, Keys::RIGHT, Keys::NONE];
    paces.into_iter().skip((!may_light).into()).find_map(|pace| {
        Some(pace | search.steering(&search.moments(boost, pace, wait), wait == 0)?)
    })
}

/// The best route on from a lane at some step.
#[derive(Clone, Copy)]
struct Route {
    /// In coins.
    worth: f64,
    /// The lane key that starts the route.
    keys: Keys,
}

struct Search<'a> {
    observation: &'a Observation,
    game: &'a CarGame,
    style: Style,
}

impl Search<'_> {
    /// The current moment and the end of each step, if the car goes on at this pace.
    fn moments(&self, mut boost: Boost, pace: Keys, wait: u32) -> Vec<Moment> {
        let player = self.game.player();
        let step_ticks = self.style.ticks_between_taps;
        let mut now = Moment { ticks: 0.0, front: player.distance, velocity: player.velocity };
        let mut moments = vec![now];
        for step in 0..HORIZON.div_ceil(step_ticks) {
            for _ in 0..if step == 0 && wait > 0 { wait } else { step_ticks } {
                let throttle = f64::from(pace != Keys::NONE && now.velocity < TOP_VELOCITY);
                now.velocity = boost.drive(now.velocity + throttle, pace);
                now.front += now.velocity * Settings::TICK_LENGTH;
                now.ticks += 1.0;
            }
            moments.push(now);
        }
        moments
    }

    /// The lane key that starts the best route, found from the last step back to the first.
    fn steering(&self, moments: &[Moment], may_turn: bool) -> Option<Keys> {
        let lanes = self.game.highway().lanes();
        let mut best = vec![Some(Route { worth: 0.0, keys: Keys::NONE }); lanes];
        for (step, ends) in moments.windows(2).enumerate().rev() {
            let onward: Vec<_> = (0..lanes)
                .map(|lane| Some(best[lane]?.worth + self.worth(lane, ends[0], ends[1])?))
                .collect();
            let choose = |lane: usize| {
                let turn = |side: Side| {
                    let worth = onward[side.of(lane, lanes).filter(|_| step > 0 || may_turn)?]?;
                    let cost = TURN_COST + DELAY_COST * to_f64(step);
                    let worth = worth + self.near_miss_value(lane, ends[0]) - cost;
                    Some(Route { worth, keys: Keys::toward(side) })
                };
                let choices = [
                    turn(Side::Left),
                    turn(Side::Right),
                    onward[lane].map(|worth| Route { worth, keys: Keys::NONE }),
                ];
                choices.into_iter().flatten().max_by(|a, b| a.worth.total_cmp(&b.worth))
            };
            best = (0..lanes).map(choose).collect();
        }
        best[self.game.player().lane].map(|route| route.keys)
    }

    /// The number of coins collected in a lane during a step, or `None` if a car is in the way.
    fn worth(&self, lane: usize, start: Moment, end: Moment) -> Option<f64> {
        let length = self.game.player().length;
        let is_clear = |car: &SeenObject| {
            let is_ahead = |at: Moment| {
                gap(car, at)
                    > self.style.margin + self.style.spare_ticks * closing(car, at).max(0.0)
            };
            // A car behind will brake, so only the start counts.
            let is_behind = gap(car, start) + (car.front - car.rear) + length < -self.style.margin;
            is_behind || is_ahead(end) && gap(car, start) > self.style.margin
        };
        let is_taken = |coin: &&SeenObject| {
            coin.lane == lane && (start.front..end.front).contains(&coin.front)
        };
        let mut cars = self.observation.cars.iter().filter(|car| car.lane == lane);
        cars.all(is_clear)
            .then(|| self.observation.coins.iter().filter(is_taken).map(|_| 1.0).sum())
    }

    /// The value of pulling out of a lane at this moment.
    fn near_miss_value(&self, lane: usize, at: Moment) -> f64 {
        // Well inside the near-miss limit, since the car's speed is only an estimate.
        let is_late = |car: &SeenObject| {
            (0.0..0.7 * NearMisses::LATE_TICKS * closing(car, at)).contains(&gap(car, at))
        };
        let is_near_miss = self.observation.cars.iter().any(|car| car.lane == lane && is_late(car));
        if is_near_miss { self.style.near_miss } else { 0.0 }
    }
}

/// From the player's front to the car's rear.
fn gap(car: &SeenObject, at: Moment) -> f64 {
    car.rear + car.velocity * Settings::TICK_LENGTH * at.ticks - at.front
}

/// By how much the gap shrinks in a tick.
fn closing(car: &SeenObject, at: Moment) -> f64 {
    (at.velocity - car.velocity) * Settings::TICK_LENGTH
}
