//! What the keys do to the car, for each camera.

use crate::highway::Side;
use crate::highway::controls::Pedal;
use crate::tui::input::{LEFT_RIGHT, UP_DOWN};
use crate::tui::prelude::*;
use crate::tui::style::Camera;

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
