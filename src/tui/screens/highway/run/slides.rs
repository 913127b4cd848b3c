//! Animates lane changes. The rules move a car to its new lane at once, but the eye needs a few
//! frames to follow.

use crate::highway::{Car, CarGame};
use crate::tui::prelude::*;

/// The share of the remaining distance that is covered in a tick, and the minimum step in lanes.
const SHARE: f64 = 0.45;
const MIN_STEP: f64 = 0.18;

/// Where a car is shown a tick later, on its way to a lane.
pub fn slide(shown: f64, lane: usize) -> f64 {
    let left = to_f64(lane) - shown;
    let max_step = (SHARE * left.abs()).max(MIN_STEP);
    shown + left.clamp(-max_step, max_step)
}

/// Where each car in view is shown.
#[derive(Debug, Clone, Default)]
pub struct LaneAnimation(Vec<Shown>);

#[derive(Debug, Clone, Copy)]
struct Shown {
    car_id: u64,
    /// Fractional during a lane change.
    lane: f64,
}

impl LaneAnimation {
    pub fn lane_of(&self, car: &Car) -> f64 {
        let shown = self.0.iter().find(|shown| shown.car_id == car.id());
        shown.map_or(to_f64(car.lane()), |shown| shown.lane)
    }

    /// Shows a car far off the road, to find out how much of it could be seen.
    #[cfg(test)]
    pub fn hide(&mut self, car: &Car) {
        self.0.insert(0, Shown { car_id: car.id(), lane: 500.0 });
    }

    pub fn follow<'a>(&mut self, game: &'a CarGame, wreckage: &'a [Car]) {
        let view = game.player().viewpoint().view();
        let step =
            |car: &Car| Shown { car_id: car.id(), lane: slide(self.lane_of(car), car.lane()) };
        self.0 = game
            .highway()
            .cars()
            .chain(wreckage)
            .filter(|car| car.is_within(&view))
            .map(step)
            .collect();
    }
}
