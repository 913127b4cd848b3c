//! Driving with no plan: head for the nearest coin, and never go too fast to brake.

use super::Style;
use super::observation::{Observation, SeenObject};
use crate::highway::{Car, CarGame, Keys, Side};
use crate::util::num::to_f64;

/// The minimum gap that the driver tries to keep.
const MARGIN: f64 = 3.0;

/// A move into the next lane.
#[derive(Clone, Copy)]
struct Turn {
    side: Side,
    lane: usize,
}

pub struct ReactiveDriver<'a> {
    observation: &'a Observation,
    me: &'a Car,
    lanes: usize,
    tick_length: f64,
    braking: f64,
    braking_room: f64,
    top: f64,
}

impl<'a> ReactiveDriver<'a> {
    pub fn new(observation: &'a Observation, game: &'a CarGame, style: Style, top: f64) -> Self {
        Self {
            observation,
            me: game.player(),
            lanes: game.highway().lanes(),
            tick_length: game.settings().tick_length,
            braking: game.braking(),
            braking_room: style.braking_room,
            top,
        }
    }

    pub fn keys(&self, may_turn: bool) -> Keys {
        let coin = self.next_coin();
        let turn = self.turn(coin).filter(|_| may_turn);
        let steering = turn.map_or(Keys::NONE, |turn| Keys::toward(turn.side));
        let lane = turn.map_or(self.me.lane, |turn| turn.lane);
        let pedal = match self.wanted_velocity(lane, coin) - self.me.velocity {
            1.0.. => Keys::RIGHT,
            ..0.0 => Keys::LEFT,
            _ => Keys::NONE,
        };
        steering | pedal
    }

    /// Whether steering to this side hits nothing. At the edge of the road it moves no car.
    pub fn can_steer(&self, side: Side) -> bool {
        side.of(self.me.lane, self.lanes).is_none_or(|lane| self.can_enter(lane))
    }

    /// The coin that is nearest, counting the lanes to cross.
    fn next_coin(&self) -> Option<&SeenObject> {
        let effort = |coin: &SeenObject| {
            coin.rear - self.me.distance + 12.0 * to_f64(coin.lane.abs_diff(self.me.lane))
        };
        let ahead = self.observation.coins.iter().filter(|coin| coin.front > self.me.rear());
        ahead.min_by(|a, b| effort(a).total_cmp(&effort(b)))
    }

    fn cars_in(&self, lane: usize) -> impl Iterator<Item = &SeenObject> {
        self.observation.cars.iter().filter(move |car| car.lane == lane)
    }

    /// The velocity from which braking just matches the object's velocity within `room`.
    fn approach(&self, object: &SeenObject, room: f64) -> f64 {
        object.velocity
            + room.signum() * (2.0 * self.braking * room.abs() / self.tick_length).sqrt()
    }

    /// The highest velocity that is safe behind the cars of a lane.
    fn limit(&self, lane: usize) -> f64 {
        let room = |car: &SeenObject| self.braking_room * (car.rear - self.me.distance - MARGIN);
        let ahead = self.cars_in(lane).filter(|car| car.front > self.me.distance);
        ahead.map(|car| self.approach(car, room(car))).fold(f64::INFINITY, f64::min)
    }

    fn can_enter(&self, lane: usize) -> bool {
        let is_beside = |car: &SeenObject| {
            car.front + MARGIN > self.me.rear() && car.rear - MARGIN < self.me.distance
        };
        !self.cars_in(lane).any(is_beside) && self.limit(lane) >= self.me.velocity
    }

    /// How good a lane is: fast, and close to the coin's.
    fn lane_value(&self, lane: usize, coin: Option<&SeenObject>) -> f64 {
        let Some(coin) = coin else {
            return self.limit(lane).min(self.top + 10.0);
        };
        let blocks = |car: &SeenObject| car.front > self.me.distance && car.rear < coin.rear;
        let pace = if lane == coin.lane && !self.cars_in(lane).any(blocks) {
            f64::INFINITY
        } else {
            self.limit(lane)
        };
        let urgency = if coin.rear - self.me.distance < 50.0 { 25.0 } else { 8.0 };
        pace.min(self.top + 10.0) - urgency * to_f64(lane.abs_diff(coin.lane))
    }

    fn turn(&self, coin: Option<&SeenObject>) -> Option<Turn> {
        let value = |lane| self.lane_value(lane, coin);
        let here = value(self.me.lane);
        [Side::Left, Side::Right]
            .into_iter()
            .filter_map(|side| Some(Turn { side, lane: side.of(self.me.lane, self.lanes)? }))
            .filter(|turn| self.can_enter(turn.lane) && value(turn.lane) > here + 5.0)
            .max_by(|a, b| value(a.lane).total_cmp(&value(b.lane)))
    }

    fn wanted_velocity(&self, lane: usize, coin: Option<&SeenObject>) -> f64 {
        // Do not overtake a coin before steering into its lane.
        let beside = coin.filter(|coin| coin.lane != lane);
        let for_coin = beside
            .map_or(self.top, |coin| self.approach(coin, (coin.front - self.me.distance).max(1.0)));
        self.limit(lane).min(for_coin).min(self.top)
    }
}
