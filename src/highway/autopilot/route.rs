//! Driving a stage: a search for the best way through the traffic in the next second and a half.

use super::Style;
use super::forecast::{Course, Moment, Steering};
use super::observation::{Observation, SeenObject};
use crate::highway::tour::NearMisses;
use crate::highway::{CarGame, Keys, Settings, Side};
use crate::util::num::to_f64;

/// The cost of a lane change, where a coin is worth 1.
const TURN_COST: f64 = 0.1;
/// Extra cost for each step of delay, so that a turn is not put off for no reason.
const DELAY_COST: f64 = 0.01;
/// The worth of each lane that there is to slide across in the next corner.
const INSIDE_WORTH: f64 = 0.6;

/// The keys that start the quickest route, if there is any without braking for a car. `wait` is the ticks
/// until a lane can be changed.
pub fn keys(observation: &Observation, game: &CarGame, style: Style, wait: u32) -> Option<Keys> {
    let boost = game.tour()?.boost;
    let course = Course::new(game, style);
    let search = Search { observation, game, style, inside: course.inside() };
    let mut forecasts = course.forecasts(boost, wait).into_iter();
    forecasts
        .find_map(|forecast| Some(forecast.keys | search.steering(&forecast.moments, wait == 0)?))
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
    /// The side of the road to end on, if one is better.
    inside: Option<Side>,
}

impl Search<'_> {
    /// The lane key that starts the best route, found from the last step back to the first.
    fn steering(&self, moments: &[Moment], may_turn: bool) -> Option<Keys> {
        let lanes = self.game.highway().lanes();
        let at_end = |lane| Some(Route { worth: self.worth_at_end(lane), keys: Keys::NONE });
        let mut best: Vec<_> = (0..lanes).map(at_end).collect();
        for (step, ends) in moments.windows(2).enumerate().rev() {
            let onward: Vec<_> = (0..lanes)
                .map(|lane| Some(best[lane]?.worth + self.worth(lane, ends[0], ends[1])?))
                .collect();
            let choose = |lane: usize| {
                if let Steering::Slide(side) = ends[0].steering {
                    return Some(Route { worth: onward[side.of(lane, lanes)?]?, keys: Keys::NONE });
                }
                let turn = |side: Side| {
                    let is_free = ends[0].steering != Steering::Only(side.opposite());
                    let worth = onward
                        [side.of(lane, lanes).filter(|_| is_free && (step > 0 || may_turn))?]?;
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

    fn worth_at_end(&self, lane: usize) -> f64 {
        self.inside.map_or(0.0, |side| INSIDE_WORTH * side.sign() * to_f64(lane))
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
