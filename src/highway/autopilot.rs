//! A driver with a player's senses: the four keys, the view, the radar and slow reactions.

use std::collections::VecDeque;

use super::{Car, CarGame, Keys, Side, TICKS_PER_SECOND, TOP_VELOCITY};
use crate::util::num::real;

/// A quarter of a second.
const REACTION_TICKS: usize = TICKS_PER_SECOND as usize / 4;
/// No faster than a finger taps.
const TICKS_BETWEEN_TAPS: u32 = 7;
/// The gap that it tries to keep at the least.
const MARGIN: f64 = 3.0;
/// The radar does not show a coin's velocity, so it guesses.
const USUAL_COIN_VELOCITY: f64 = 45.0;

/// A car or a coin, as it looked.
#[derive(Debug, Clone, Copy)]
struct Blip {
    lane: usize,
    rear: f64,
    front: f64,
    velocity: f64,
}

/// What the screen showed in one tick.
#[derive(Debug, Clone, Default)]
struct Sight {
    /// A car with its indicator on is here twice, once for each lane.
    cars: Vec<Blip>,
    coins: Vec<Blip>,
}

impl Sight {
    fn of(game: &CarGame) -> Self {
        let viewpoint = game.player().viewpoint();
        let (view, radar, road) = (viewpoint.view(), viewpoint.radar(), game.highway());
        let mut sight = Self::default();
        for car in road.cars().filter(|car| car.is_within(&view) && !car.is_player()) {
            let lanes =
                [Some(car.lane), car.indicator.and_then(|side| side.of(car.lane, road.lanes()))];
            let blip =
                |lane| Blip { lane, rear: car.rear(), front: car.distance, velocity: car.velocity };
            sight.cars.extend(lanes.into_iter().flatten().map(blip));
        }
        for coin in road.coins().filter(|coin| coin.is_within(&radar)) {
            let velocity = if coin.is_within(&view) { coin.velocity } else { USUAL_COIN_VELOCITY };
            sight.coins.push(Blip {
                lane: coin.lane,
                rear: coin.rear(),
                front: coin.distance,
                velocity,
            });
        }
        sight
    }

    /// Where things would be by now, had they kept their speed.
    fn after(mut self, elapsed: f64) -> Self {
        for blip in self.cars.iter_mut().chain(&mut self.coins) {
            blip.rear += blip.velocity * elapsed;
            blip.front += blip.velocity * elapsed;
        }
        self
    }
}

#[derive(Debug, Clone)]
pub struct Autopilot {
    top_velocity: f64,
    /// The sights that it has not yet reacted to, oldest first.
    pending: VecDeque<Sight>,
    ticks_since_tap: u32,
}

impl Autopilot {
    pub fn new() -> Self {
        Self::held_to(TOP_VELOCITY)
    }

    pub(super) fn held_to(top_velocity: f64) -> Self {
        Self { top_velocity, pending: VecDeque::new(), ticks_since_tap: 0 }
    }

    /// The keys for the next tick. Call it once before each.
    pub fn keys(&mut self, game: &CarGame) -> Keys {
        self.pending.push_back(Sight::of(game));
        if self.pending.len() <= REACTION_TICKS {
            return Keys::NONE;
        }
        let tick_length = game.settings.tick_length;
        // Nothing moves during the countdown.
        let moving_ticks = REACTION_TICKS.min(game.ticks_played() as usize);
        let sight =
            self.pending.pop_front().unwrap_or_default().after(real(moving_ticks) * tick_length);
        // Its own lane and speed need no delay: they follow from its own keys.
        let plan = Plan {
            sight,
            me: game.player(),
            lanes: game.highway().lanes(),
            tick_length,
            top: self.top_velocity,
        };

        self.ticks_since_tap += 1;
        let coin = plan.next_coin();
        let turn = plan.turn(coin).filter(|_| self.ticks_since_tap >= TICKS_BETWEEN_TAPS);
        let (steering, lane) = match turn {
            Some((side, lane)) => (Keys::toward(side), lane),
            None => (Keys::NONE, plan.me.lane),
        };
        if turn.is_some() {
            self.ticks_since_tap = 0;
        }
        steering
            | match plan.wanted_velocity(lane, coin) - plan.me.velocity {
                1.0.. => Keys::RIGHT,
                ..0.0 => Keys::LEFT,
                _ => Keys::NONE,
            }
    }
}

/// The reasoning of one tick.
struct Plan<'a> {
    sight: Sight,
    me: &'a Car,
    lanes: usize,
    tick_length: f64,
    top: f64,
}

impl Plan<'_> {
    /// The coin that is nearest, counting the lanes to cross.
    fn next_coin(&self) -> Option<&Blip> {
        let effort = |coin: &Blip| {
            coin.rear - self.me.distance + 12.0 * real(coin.lane.abs_diff(self.me.lane))
        };
        let ahead = self.sight.coins.iter().filter(|coin| coin.front > self.me.rear());
        ahead.min_by(|a, b| effort(a).total_cmp(&effort(b)))
    }

    fn cars_in(&self, lane: usize) -> impl Iterator<Item = &Blip> {
        self.sight.cars.iter().filter(move |car| car.lane == lane)
    }

    /// The velocity from which braking by 1 a tick just matches the blip's within `room`.
    fn approach(&self, blip: &Blip, room: f64) -> f64 {
        blip.velocity + room.signum() * (2.0 * room.abs() / self.tick_length).sqrt()
    }

    /// The highest velocity that is safe behind the cars of a lane.
    fn limit(&self, lane: usize) -> f64 {
        // The car ahead may have begun to brake since it was seen, so only part of the gap counts.
        let room = |car: &Blip| 0.6 * (car.rear - self.me.distance - MARGIN);
        let ahead = self.cars_in(lane).filter(|car| car.front > self.me.distance);
        ahead.map(|car| self.approach(car, room(car))).fold(f64::INFINITY, f64::min)
    }

    fn can_enter(&self, lane: usize) -> bool {
        let is_beside = |car: &Blip| {
            car.front + MARGIN > self.me.rear() && car.rear - MARGIN < self.me.distance
        };
        !self.cars_in(lane).any(is_beside) && self.limit(lane) >= self.me.velocity
    }

    /// How good a lane is: fast, and close to the coin's.
    fn appeal(&self, lane: usize, coin: Option<&Blip>) -> f64 {
        let Some(coin) = coin else {
            return self.limit(lane).min(self.top + 10.0);
        };
        let blocks = |car: &Blip| car.front > self.me.distance && car.rear < coin.rear;
        let pace = if lane == coin.lane && !self.cars_in(lane).any(blocks) {
            f64::INFINITY
        } else {
            self.limit(lane)
        };
        let urgency = if coin.rear - self.me.distance < 50.0 { 25.0 } else { 8.0 };
        pace.min(self.top + 10.0) - urgency * real(lane.abs_diff(coin.lane))
    }

    fn turn(&self, coin: Option<&Blip>) -> Option<(Side, usize)> {
        let here = self.appeal(self.me.lane, coin);
        [Side::Left, Side::Right]
            .into_iter()
            .filter_map(|side| Some((side, side.of(self.me.lane, self.lanes)?)))
            .filter(|&(_, lane)| self.can_enter(lane) && self.appeal(lane, coin) > here + 5.0)
            .max_by(|a, b| self.appeal(a.1, coin).total_cmp(&self.appeal(b.1, coin)))
    }

    fn wanted_velocity(&self, lane: usize, coin: Option<&Blip>) -> f64 {
        // It does not rush past a coin that it has yet to steer to.
        let beside = coin.filter(|coin| coin.lane != lane);
        let for_coin = beside
            .map_or(self.top, |coin| self.approach(coin, (coin.front - self.me.distance).max(1.0)));
        self.limit(lane).min(for_coin).min(self.top)
    }
}
