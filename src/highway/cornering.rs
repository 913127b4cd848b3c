//! The part of the tick that moves the player's car in a corner.

use super::rules::Rules;
use super::tour::Corner;
use super::{CarGame, Event, Side};

impl CarGame {
    /// The corner that the front of the player's car is in.
    pub(crate) fn corner(&self) -> Option<Corner> {
        self.tour()?.stage.corners.at(self.player().distance)
    }

    /// The corner, if the player is above its limit.
    pub(crate) fn slipping(&self) -> Option<Corner> {
        self.corner().filter(|corner| self.player().velocity > corner.limit)
    }

    /// Whether steering to this side would catch a slide, which needs no lane there.
    pub(crate) fn is_catch(&self, side: Side) -> bool {
        self.slipping().is_some_and(|corner| corner.side == side)
    }

    /// Builds the slip, and slides the car outward when that is full.
    pub(super) fn slide(&mut self, events: &mut Vec<Event>) {
        let Some(corner) = self.corner() else { return };
        let index = self.player_index();
        let velocity = self.player().velocity;
        let Rules::Tour(tour) = &mut self.rules else { return };
        if !tour.slip.build(corner, velocity) {
            return;
        }
        if let Some(lane) = corner.outside().of(self.player_lane, self.highway.lanes()) {
            self.highway.change_lane(self.player_lane, index, lane);
            self.player_lane = lane;
            self.check_for_crashes(events);
        } else {
            // The car hits the barrier.
            let player = self.highway.lanes[self.player_lane].remove(index);
            self.player_lane = tour.recover(&mut self.highway, &player, &[]);
            events.push(Event::Crash(vec![player]));
        }
    }

    pub(super) fn leave_corner(&mut self) -> Option<Event> {
        let distance = self.player().distance;
        let Rules::Tour(tour) = &mut self.rules else { return None };
        tour.leave_corner(distance)
    }
}
