//! What the computer drivers decide in a tick: their speed, and their lane by
//! MOBIL (Kesting, Treiber and Helbing).

use std::ops::Range;

use super::driver::Leader;
use super::{Car, Highway, Side};
use crate::highway::TOP_VELOCITY;

/// Ticks from switching the indicator on to moving over.
const INDICATOR_TICKS: i64 = 28;
/// Ticks after a lane change before the driver considers another.
const COOLDOWN_TICKS: i64 = 140;
/// Ticks between two checks of the other lanes.
const LANE_CHECK_TICKS: i64 = 16;
/// The ticks that a human is given to notice a car that has moved in ahead.
const REACTION_TICKS: f64 = 16.0;

/// No lane change or new car makes anyone brake harder than this.
const SAFE_BRAKING: f64 = 36.0;
/// The gain in acceleration that makes a lane change worth it.
const THRESHOLD: f64 = 2.0;
/// Just over the threshold, so that on a free road a driver returns to the right.
pub(in crate::highway) const KEEP_RIGHT_BIAS: f64 = 2.2;
/// Slowing by more than this lights the brake lights.
const BRAKE_LIGHTS: f64 = 6.0;
/// The gap that is left even if the car ahead stops dead.
const SAFETY_GAP: f64 = 0.25;

/// A stretch of one lane that is kept clear for the player's start.
pub(in crate::highway) struct ClearStretch {
    pub lane: usize,
    pub stretch: Range<f64>,
}

/// What a driver does at a check of the other lanes.
#[derive(Clone, Copy)]
enum LaneChoice {
    Stay,
    Indicate(Side),
    MoveTo(usize),
    /// The gap has closed while the indicator was on.
    Cancel,
}

/// What drivers need to know besides the cars around them.
pub(in crate::highway) struct Conditions {
    pub tick: i64,
    pub tick_length: f64,
    pub clear_stretch: Option<ClearStretch>,
    /// The velocity that the player's brakes take off in a tick.
    pub player_braking: f64,
    /// How much drivers prefer the lane on their right.
    pub keep_right: f64,
}

impl Conditions {
    /// Lets every computer driver decide, once.
    pub fn notify_drivers(&self, road: &mut Highway) {
        for lane in &mut road.lanes {
            self.follow(lane);
        }
        // Changes take effect one by one, so two cars never merge into one gap.
        // A car that has moved has a cooldown, so the loop skips it in its new lane.
        for lane in 0..road.lanes() {
            for index in (0..road.lanes[lane].len()).rev() {
                let car = &road.lanes[lane][index];
                if car.next_lane_check <= self.tick && car.is_traffic() {
                    self.consider_lane_change(road, lane, index);
                }
            }
        }
    }

    /// Whether the car could be in this lane with nobody having to brake hard.
    pub fn has_room(&self, road: &Highway, car: &Car, lane: usize) -> bool {
        self.fits(car, lane, road.around(lane, car.distance))
    }

    fn fits(&self, car: &Car, lane: usize, (behind, ahead): (Option<&Car>, Option<&Car>)) -> bool {
        let is_kept_clear = self
            .clear_stretch
            .as_ref()
            .is_some_and(|clear| lane == clear.lane && car.is_within(&clear.stretch));
        !is_kept_clear
            && ahead.is_none_or(|ahead| self.can_follow(car, ahead))
            && behind.is_none_or(|behind| self.can_follow(behind, car))
    }

    fn can_follow(&self, follower: &Car, leader: &Car) -> bool {
        let gap = follower.gap_to(leader);
        if gap <= follower.velocity * self.tick_length + SAFETY_GAP {
            return false;
        }
        if follower.is_player() {
            // The player brakes once they have reacted.
            let closing = (follower.velocity - leader.velocity).max(0.0);
            return gap
                > follower.length * 2.0
                    + closing
                        * (REACTION_TICKS + closing / (2.0 * self.player_braking))
                        * self.tick_length;
        }
        !follower.is_traffic()
            || follower.driver.braking(follower.velocity, seen_from(follower, leader))
                <= SAFE_BRAKING
    }

    fn follow(&self, lane: &mut [Car]) {
        for index in 0..lane.len() {
            let leader = lane.get(index + 1).map(|leader| seen_from(&lane[index], leader));
            let car = &mut lane[index];
            if !car.is_traffic() {
                continue;
            }
            let wanted =
                car.velocity + car.driver.acceleration(car.velocity, leader) * self.tick_length;
            // The model alone can overshoot in a long tick. This limit cannot.
            let limit =
                leader.map_or(TOP_VELOCITY, |leader| (leader.gap - SAFETY_GAP) / self.tick_length);
            let velocity = wanted.min(limit).clamp(0.0, TOP_VELOCITY);
            car.braking =
                car.velocity - velocity > BRAKE_LIGHTS * self.tick_length || velocity < 1.0;
            car.velocity = velocity;
        }
    }

    fn consider_lane_change(&self, road: &mut Highway, lane: usize, index: usize) {
        let choice = self.choose_lane(road, lane, index);
        let wait = match choice {
            LaneChoice::Stay => LANE_CHECK_TICKS,
            LaneChoice::Indicate(_) | LaneChoice::Cancel => INDICATOR_TICKS,
            LaneChoice::MoveTo(_) => COOLDOWN_TICKS,
        };
        let car = &mut road.lanes[lane][index];
        car.next_lane_check = self.tick + wait;
        car.indicator = None;
        match choice {
            LaneChoice::Stay | LaneChoice::Cancel => {}
            LaneChoice::Indicate(side) => car.indicator = Some(side),
            LaneChoice::MoveTo(target) => road.change_lane(lane, index, target),
        }
    }

    fn choose_lane(&self, road: &Highway, lane: usize, index: usize) -> LaneChoice {
        let car = &road.lanes[lane][index];
        let Some(side) = car.indicator else {
            return self
                .best_side(road, lane, index)
                .map_or(LaneChoice::Stay, LaneChoice::Indicate);
        };
        match side.of(lane, road.lanes()) {
            Some(target) if self.has_room(road, car, target) => LaneChoice::MoveTo(target),
            _ => LaneChoice::Cancel,
        }
    }

    fn best_side(&self, road: &Highway, lane: usize, index: usize) -> Option<Side> {
        let cars = &road.lanes[lane];
        let follower = cars[..index].last();
        let car = &cars[index];
        let leader = cars.get(index + 1);
        let staying = cost(follower, car, leader);
        let gain = |side: Side, bias: f64| {
            let target = side.of(lane, road.lanes())?;
            let (behind, ahead) = road.around(target, car.distance);
            self.fits(car, target, (behind, ahead))
                .then(|| (side, staying - cost(behind, car, ahead) + bias))
        };
        [gain(Side::Left, -self.keep_right), gain(Side::Right, self.keep_right)]
            .into_iter()
            .flatten()
            .filter(|&(_, gain)| gain > THRESHOLD)
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(side, _)| side)
    }
}

/// The acceleration lost with `car` between the two: its own, plus a share of its follower's.
///
/// The player's loss does not count. If drivers made way, one lane would always be clear.
fn cost(follower: Option<&Car>, car: &Car, leader: Option<&Car>) -> f64 {
    let loss = |follower: &Car, leader: Option<&Car>| {
        leader.map_or(0.0, |leader| {
            follower.driver.braking(follower.velocity, seen_from(follower, leader))
        })
    };
    let follower = follower.filter(|follower| follower.is_traffic());
    let imposed =
        follower.map_or(0.0, |follower| loss(follower, Some(car)) - loss(follower, leader));
    loss(car, leader) + car.driver.temperament.politeness * imposed
}

fn seen_from(follower: &Car, leader: &Car) -> Leader {
    Leader { gap: follower.gap_to(leader), velocity: leader.velocity }
}
