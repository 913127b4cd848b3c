//! What a driver sees.

use crate::highway::{Car, CarGame, Kind};

/// The radar does not show a coin's velocity, so the driver assumes this one.
const USUAL_COIN_VELOCITY: f64 = 45.0;

/// A car or a coin, as the driver saw it.
#[derive(Debug, Clone, Copy)]
pub struct SeenObject {
    pub lane: usize,
    pub rear: f64,
    pub front: f64,
    pub velocity: f64,
}

/// What the screen showed in one tick.
#[derive(Debug, Clone, Default)]
pub struct Observation {
    /// A car with its indicator on is here twice, once for each lane.
    pub cars: Vec<SeenObject>,
    pub coins: Vec<SeenObject>,
}

impl Observation {
    /// `estimate` gives the velocity that a car seems to have.
    pub fn of(game: &CarGame, estimate: impl Fn(&Car) -> f64) -> Self {
        let viewpoint = game.player().viewpoint();
        let view = viewpoint.view();
        let radar = viewpoint.radar();
        let road = game.highway();
        let mut observation = Self::default();
        // Road works are signed long before they come into view.
        let is_seen =
            |car: &&Car| car.is_within(if car.kind == Kind::Works { &radar } else { &view });
        for car in road.cars().filter(is_seen).filter(|car| !car.is_player()) {
            let lanes =
                [Some(car.lane), car.indicator.and_then(|side| side.of(car.lane, road.lanes()))];
            let object = |lane| SeenObject {
                lane,
                rear: car.rear(),
                front: car.distance,
                velocity: estimate(car),
            };
            observation.cars.extend(lanes.into_iter().flatten().map(object));
        }
        for coin in road.coins().filter(|coin| coin.is_within(&radar)) {
            let velocity = if coin.is_within(&view) || game.tour().is_some() {
                coin.velocity
            } else {
                USUAL_COIN_VELOCITY
            };
            observation.coins.push(SeenObject {
                lane: coin.lane,
                rear: coin.rear(),
                front: coin.distance,
                velocity,
            });
        }
        observation
    }

    /// Where things would be by now, had they kept their speed.
    pub fn after(mut self, elapsed: f64) -> Self {
        for object in self.cars.iter_mut().chain(&mut self.coins) {
            object.rear += object.velocity * elapsed;
            object.front += object.velocity * elapsed;
        }
        self
    }
}
