//! What a driver sees.

use crate::highway::{Car, CarGame, Kind};

/// The radar does not show a coin's velocity, so it guesses.
const USUAL_COIN_VELOCITY: f64 = 45.0;

/// A car or a coin, as it looked.
#[derive(Debug, Clone, Copy)]
pub struct Blip {
    pub lane: usize,
    pub rear: f64,
    pub front: f64,
    pub velocity: f64,
}

/// What the screen showed in one tick.
#[derive(Debug, Clone, Default)]
pub struct Sight {
    /// A car with its indicator on is here twice, once for each lane.
    pub cars: Vec<Blip>,
    pub coins: Vec<Blip>,
}

impl Sight {
    /// `judge` gives the velocity that a car seems to have.
    pub fn of(game: &CarGame, judge: impl Fn(&Car) -> f64) -> Self {
        let viewpoint = game.player().viewpoint();
        let (view, radar, road) = (viewpoint.view(), viewpoint.radar(), game.highway());
        let mut sight = Self::default();
        // Road works are signed long before they come into view.
        let is_seen =
            |car: &&Car| car.is_within(if car.kind == Kind::Works { &radar } else { &view });
        for car in road.cars().filter(is_seen).filter(|car| !car.is_player()) {
            let lanes =
                [Some(car.lane), car.indicator.and_then(|side| side.of(car.lane, road.lanes()))];
            let blip =
                |lane| Blip { lane, rear: car.rear(), front: car.distance, velocity: judge(car) };
            sight.cars.extend(lanes.into_iter().flatten().map(blip));
        }
        for coin in road.coins().filter(|coin| coin.is_within(&radar)) {
            let velocity = if coin.is_within(&view) || game.tour().is_some() {
                coin.velocity
            } else {
                USUAL_COIN_VELOCITY
            };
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
    pub fn after(mut self, elapsed: f64) -> Self {
        for blip in self.cars.iter_mut().chain(&mut self.coins) {
            blip.rear += blip.velocity * elapsed;
            blip.front += blip.velocity * elapsed;
        }
        self
    }
}
