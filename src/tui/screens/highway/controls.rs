//! Turns key presses, which come at any moment, into the keys of each tick.

use std::collections::VecDeque;

use crate::highway::{Keys, Side};

/// Terminals report no key release, so a press of a speed key holds it this long.
const HOLD_TICKS: u32 = 10;

#[derive(Debug, Clone, Default)]
pub struct Controls {
    /// Lane changes still to make, one a tick.
    turns: VecDeque<Side>,
    pedal: Keys,
    pedal_ticks: u32,
}

impl Controls {
    /// A turn off the road is dropped, and one that undoes a backlog cancels part
    /// of it. So no more turns ever wait than the road has lanes.
    pub fn turn(&mut self, side: Side, lane: usize, lanes: usize) {
        let planned =
            self.turns.iter().fold(lane, |lane, turn| turn.of(lane, lanes).unwrap_or(lane));
        if side.of(planned, lanes).is_none() {
            return;
        }
        if self.turns.len() >= 2 && self.turns.back() != Some(&side) {
            self.turns.pop_back();
        } else {
            self.turns.push_back(side);
        }
    }

    pub fn hold(&mut self, pedal: Keys) {
        (self.pedal, self.pedal_ticks) = (pedal, HOLD_TICKS);
    }

    pub fn next_tick(&mut self) -> Keys {
        let pedal = if self.pedal_ticks > 0 { self.pedal } else { Keys::NONE };
        self.pedal_ticks = self.pedal_ticks.saturating_sub(1);
        pedal | self.turns.pop_front().map_or(Keys::NONE, Keys::toward)
    }
}
