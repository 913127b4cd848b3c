//! Turns key presses, which come at any moment, into the keys of each tick.

use std::collections::VecDeque;

use super::pedals::{Pedal, Pedals};
use crate::highway::{CarGame, Keys, Side};
use crate::tui::action::{Action, LEFT_RIGHT, UP_DOWN};
use crate::tui::look::Camera;

/// What an action does to the car.
#[derive(Debug, Clone, Copy)]
pub enum Control {
    Turn(Side),
    Pedal(Pedal),
    Boost,
}

impl Control {
    /// The two actions that change lane, and the two that set the speed.
    pub fn axes(camera: Camera) -> (&'static [Action], &'static [Action]) {
        if camera == Camera::Side { (UP_DOWN, LEFT_RIGHT) } else { (LEFT_RIGHT, UP_DOWN) }
    }

    /// The actions that brake and speed up.
    pub fn pedals(camera: Camera) -> [Action; 2] {
        if camera == Camera::Side {
            [Action::Left, Action::Right]
        } else {
            [Action::Down, Action::Up]
        }
    }

    /// An arrow means what it points at on the screen.
    pub fn of(action: Action, camera: Camera) -> Option<Self> {
        use Camera::{Chase, Side as FromSide};
        Some(match (camera, action) {
            (FromSide, Action::Up) | (Chase, Action::Left) => Self::Turn(Side::Left),
            (FromSide, Action::Down) | (Chase, Action::Right) => Self::Turn(Side::Right),
            (FromSide, Action::Left) | (Chase, Action::Down) => Self::Pedal(Pedal::Brake),
            (FromSide, Action::Right) | (Chase, Action::Up) => Self::Pedal(Pedal::Throttle),
            (_, Action::Boost | Action::Confirm) => Self::Boost,
            _ => return None,
        })
    }
}

#[derive(Debug, Clone, Default)]
pub struct Controls {
    /// Lane changes still to make, one a tick.
    turns: VecDeque<Side>,
    pub pedals: Pedals,
    /// Whether the boost key was pressed since the last tick.
    boost: bool,
}

impl Controls {
    /// A turn off the road is dropped, and one that undoes a backlog cancels part
    /// of it. So no more turns ever wait than the road has lanes.
    pub fn turn(&mut self, side: Side, game: &CarGame) {
        let (lane, lanes) = (game.player().lane(), game.highway().lanes());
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

    /// A press that could do nothing is dropped, so that a held key does not fill a recording.
    pub fn boost(&mut self, game: &CarGame) {
        if game.tour().is_some_and(|tour| tour.boost.ticks > 0 && !tour.boost.is_burning) {
            self.boost = true;
            self.pedals.forget_guess();
        }
    }

    pub fn next_tick(&mut self, game: &CarGame) -> Keys {
        let boost = if std::mem::take(&mut self.boost) { Keys::BOOST } else { Keys::NONE };
        boost
            | self.pedals.next_tick(game)
            | self.turns.pop_front().map_or(Keys::NONE, Keys::toward)
    }
}
