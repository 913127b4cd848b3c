//! Keeps the road ahead the same for everyone.
//!
//! Drivers react to the player and to each other, so in time a swerve could affect any car. The
//! stage is therefore also run with no player (the schedule), which supplies the far cars.

use crate::highway::world::{Conditions, Viewpoint};
use crate::highway::{Car, Highway};

/// A car whose rear is further ahead than this comes from the schedule. The limit is over a lorry's
/// length beyond the view, so a replacement shows only on the radar.
const HORIZON: f64 = 75.0;
/// A car further behind than this leaves the road.
const TRAIL: f64 = 200.0;

#[derive(Debug, Clone, PartialEq)]
pub struct Schedule(Highway);

impl Schedule {
    pub fn new(road: Highway) -> Self {
        Self(Highway { coins: Vec::new(), ..road })
    }

    pub fn tick(&mut self, conditions: &Conditions) {
        Conditions { clear_stretch: None, ..*conditions }.notify_drivers(&mut self.0);
        self.0.move_everything(conditions.tick_length);
    }

    /// Replaces the cars beyond the horizon with those of the schedule.
    pub fn replace_far_cars(&self, road: &mut Highway, player: Viewpoint) {
        let near = player.stretch(&(-TRAIL..HORIZON));
        let is_far = |car: &&Car| car.rear() > near.end;
        let own = road.cars().filter(|car| car.id >= Car::ID_STEP);
        let mut ids: Vec<_> = self.0.cars().filter(is_far).chain(own).map(Car::id).collect();
        for (lane, scheduled) in road.lanes.iter_mut().zip(&self.0.lanes) {
            let far = &scheduled[scheduled.partition_point(|car| !is_far(&car))..];
            lane.retain(|car| {
                car.is_within(&near) && far.first().is_none_or(|first| car.gap_to(first) > 0.0)
            });
            // A car that the player held up may now exist twice, so the near copy gets a new ID.
            for car in lane.iter_mut().filter(|car| car.id < Car::ID_STEP) {
                while ids.contains(&car.id) {
                    car.id += Car::ID_STEP;
                }
                ids.push(car.id);
            }
            lane.extend_from_slice(far);
        }
    }
}
