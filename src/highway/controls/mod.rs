//! Turns key presses, which come at any moment, into the keys of each tick.

mod pedals;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use super::{CarGame, Keys, Side};
pub use pedals::Pedal;
use pedals::Pedals;

#[derive(Debug, Clone, Default)]
pub struct Controls {
    /// Lane changes still to make, one a tick.
    turns: VecDeque<Side>,
    pub pedals: Pedals,
    /// Whether the boost key was pressed since the last tick.
    boost: bool,
    was_in_corner: bool,
}

impl Controls {
    /// A turn off the road is dropped, unless it catches a slide. A turn against a backlog of turns
    /// cancels the last of them. So the queue is never longer than the number of lanes.
    pub fn turn(&mut self, side: Side, game: &CarGame) {
        let lane = game.player().lane();
        let lanes = game.highway().lanes();
        let planned =
            self.turns.iter().fold(lane, |lane, turn| turn.of(lane, lanes).unwrap_or(lane));
        let is_catch = game.is_catch(side) && self.turns.is_empty();
        if side.of(planned, lanes).is_none() && !is_catch {
            return;
        }
        if self.turns.len() >= 2 && self.turns.back() != Some(&side) {
            self.turns.pop_back();
        } else {
            self.turns.push_back(side);
        }
    }

    /// A press that could do nothing is dropped, so that a held key does not fill a recording.
    pub fn boost(&mut self, game: &CarGame) {
        let can_light =
            game.tour().is_some_and(|tour| tour.boost.ticks > 0 && !tour.boost.is_burning);
        if can_light && game.corner().is_none() {
            self.boost = true;
            self.pedals.forget_guess();
        }
    }

    /// Drops every key. Only a locked throttle on the tour outlasts a pause.
    pub fn pause(&mut self, game: &CarGame) {
        let before = std::mem::take(self);
        if game.tour().is_some() {
            self.pedals = before.pedals;
            self.pedals.forget_keys();
        }
    }

    pub fn next_tick(&mut self, game: &CarGame) -> Keys {
        let is_in_corner = game.corner().is_some();
        if std::mem::replace(&mut self.was_in_corner, is_in_corner) && !is_in_corner {
            self.pedals.lock_throttle();
        }
        let boost = if std::mem::take(&mut self.boost) { Keys::BOOST } else { Keys::NONE };
        boost
            | self.pedals.next_tick(game)
            | self.turns.pop_front().map_or(Keys::NONE, Keys::toward)
    }
}
