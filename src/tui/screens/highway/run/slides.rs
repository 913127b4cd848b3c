//! Animates lane changes. The rules move a car to its new lane at once, but the eye needs a few
//! frames to follow.

use crate::highway::{Car, CarGame};
use crate::tui::widgets::prelude::*;

/// The share of the remaining distance that is covered in a tick, and the minimum step in lanes.
const SHARE: f64 = 0.45;
const MIN_STEP: f64 = 0.18;

/// Where a car is shown a tick later, on its way to a lane.
pub fn slide(shown: f64, lane: usize) -> f64 {
    let left = to_f64(lane) - shown;
    let max_step = (SHARE * left.abs()).max(MIN_STEP);
    shown + left.clamp(-max_step, max_step)
}

/// The ID of each car in view, with the fractional lane where it is shown.
#[derive(Debug, Clone, Default)]
pub struct LaneAnimation(Vec<(u64, f64)>);

impl LaneAnimation {
    pub fn lane_of(&self, car: &Car) -> f64 {
        self.0.iter().find(|&&(id, _)| id == car.id()).map_or(to_f64(car.lane()), |&(_, lane)| lane)
    }

    /// Shows a car far off the road, to find out how much of it could be seen.
    #[cfg(test)]
    pub fn hide(&mut self, car: &Car) {
        self.0.insert(0, (car.id(), 500.0));
    }

    pub fn follow<'a>(&mut self, game: &'a CarGame, wreckage: &'a [Car]) {
        let view = game.player().viewpoint().view();
        let step = |car: &Car| (car.id(), slide(self.lane_of(car), car.lane()));
        self.0 = game
            .highway()
            .cars()
            .chain(wreckage)
            .filter(|car| car.is_within(&view))
            .map(step)
            .collect();
    }
}
