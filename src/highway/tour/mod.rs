//! What a stage of the tour adds to the highway's rules. [`CarGame`](super::CarGame) runs the
//! same tick for both, and calls on a [`Tour`] where they differ.

mod boost;
mod corner;
mod generate;
mod layout;
mod medals;
mod near_misses;
mod schedule;
mod section;
mod stage;
mod time;

use std::sync::Arc;

use super::{Car, Event, Highway, Keys};
use crate::highway::world::{Conditions, Viewpoint};
use crate::util::num::to_f64;
pub use boost::Boost;
pub use corner::{Corner, Corners, Slip};
pub use layout::Works;
pub use medals::{Medal, Position, SimulatedDriver, SimulatedRun};
pub use near_misses::NearMisses;
use schedule::Schedule;
#[cfg(test)]
pub use stage::StageData;
pub use stage::{Stage, StageId, Weather};
pub use time::Time;

/// With the speed that is lost, a crash costs about three seconds.
pub const STALL_TICKS: u32 = 104;
/// The clear road that a restart after a crash needs: behind a moving car, and a standing one.
const ROOM_BEHIND_MOVING: f64 = 3.0;
const ROOM_BEHIND_STANDING: f64 = 70.0;
/// In the search for a gap, moving one lane across costs as much as moving this far back.
const LANE_COST: usize = 6;

#[derive(Debug, Clone, PartialEq)]
pub struct Tour {
    pub stage: Arc<Stage>,
    pub boost: Boost,
    pub near_misses: NearMisses,
    pub slip: Slip,
    /// The time at each checkpoint so far.
    pub splits: Vec<Time>,
    pub crashes: u32,
    /// The ticks until the car goes on after a crash.
    pub stall: u32,
    schedule: Schedule,
}

impl Tour {
    /// `road` is the stage as it is laid out, without the player.
    pub(super) fn new(stage: Arc<Stage>, road: Highway) -> Self {
        Self {
            stage,
            boost: Boost::default(),
            near_misses: NearMisses::default(),
            slip: Slip::default(),
            splits: Vec::new(),
            crashes: 0,
            stall: 0,
            schedule: Schedule::new(road),
        }
    }

    /// Applies the boost, a corner, or the stall after a crash, once the pedals have been applied.
    /// `before` is the velocity before the pedals.
    pub(super) fn drive(
        &mut self,
        player: &mut Car,
        before: f64,
        leader: Option<&Car>,
        keys: Keys,
    ) {
        if self.stall == 0 {
            player.velocity = match self.stage.corners.at(player.distance) {
                None => self.boost.drive(player.velocity, keys),
                Some(corner) => self.drive_corner(corner, before, player.velocity, keys),
            };
            return;
        }
        self.stall -= 1;
        if self.stall == 0 {
            let near = leader.filter(|leader| player.gap_to(leader) < ROOM_BEHIND_STANDING);
            player.velocity = player
                .driver
                .preferred_velocity
                .min(near.map_or(f64::INFINITY, |car| car.velocity.floor()));
        }
    }

    /// Returns the new velocity.
    fn drive_corner(&mut self, corner: Corner, before: f64, after: f64, keys: Keys) -> f64 {
        let mut velocity = corner.throttled(before, after);
        if before > corner.limit && keys.contains(Keys::toward(corner.side)) {
            velocity = corner.caught(velocity);
            self.slip.amount = 0.0;
        }
        self.boost.suspend(velocity)
    }

    /// Pays for the slides, if the player has just left a corner.
    pub(super) fn leave_corner(&mut self, distance: f64) -> Option<Event> {
        let lanes = self.slip.leave(distance)?;
        self.boost.add_slides(lanes);
        Some(Event::CornerExit(lanes))
    }

    /// `lane` is where the player was before this tick's keys.
    pub(super) fn reward_near_miss(
        &mut self,
        road: &Highway,
        player: &Car,
        lane: usize,
        tick: i64,
    ) -> Option<Event> {
        let chain = self.near_misses.detect(road, player, lane, tick)?;
        self.boost.add_near_miss(chain);
        Some(Event::NearMiss(chain))
    }

    /// Puts a crash's cars back on the road, the player's in a safe gap. Returns its lane.
    pub(super) fn recover(&mut self, road: &mut Highway, player: &Car, pile: &[Car]) -> usize {
        for car in pile.iter().filter(|car| !car.is_player()) {
            road.add(car.clone());
        }
        self.crashes += 1;
        self.stall = STALL_TICKS;
        self.boost = Boost::default();
        self.slip = Slip::default();
        self.near_misses.break_chain();
        let car = nearest_gap(road, player);
        let lane = car.lane;
        road.add(car);
        lane
    }

    /// `ticks` is the number of ticks played, including this one.
    pub(super) fn end_tick(
        &mut self,
        road: &mut Highway,
        player: Viewpoint,
        conditions: &Conditions,
        ticks: u32,
    ) -> Option<Event> {
        self.schedule.tick(conditions);
        self.schedule.replace_far_cars(road, player);
        let index = self.splits.len();
        let checkpoint = self.stage.checkpoints().nth(index)?;
        if player.0 < checkpoint {
            return None;
        }
        self.splits.push(Time::of_ticks(ticks));
        Some(Event::Checkpoint(index))
    }
}

/// The player's car at rest in the nearest safe gap, which is never ahead of the crash.
fn nearest_gap(road: &Highway, player: &Car) -> Car {
    let is_safe = |car: &Car| {
        let (behind, ahead) = road.around(car.lane, car.distance);
        let room = |ahead: &Car| {
            if ahead.velocity < 20.0 { ROOM_BEHIND_STANDING } else { ROOM_BEHIND_MOVING }
        };
        behind.is_none_or(|behind| behind.gap_to(car) > ROOM_BEHIND_MOVING)
            && ahead.is_none_or(|ahead| car.gap_to(ahead) > room(ahead))
    };
    let places = |cost: usize| {
        (0..road.lanes()).filter_map(move |lane| {
            let back = cost.checked_sub(LANE_COST * lane.abs_diff(player.lane))?;
            Some(Car {
                lane,
                distance: player.distance - to_f64(back),
                velocity: 0.0,
                braking: false,
                ..player.clone()
            })
        })
    };
    (0..usize::MAX).flat_map(places).find(is_safe).expect("the road is empty far enough back")
}
