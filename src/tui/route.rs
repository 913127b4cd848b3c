//! The name of each screen, with what it needs to open. So no screen imports another.

use std::rc::Rc;

use super::style::Camera;
use crate::dice::Rival;
use crate::highway::recording::Recording;
use crate::setup::{DiceSetup, HighwaySetup, Players};

#[derive(Debug, Clone)]
pub enum Route {
    Title,
    DiceForm(Players),
    Dice(DiceSetup),
    Cup,
    /// The next race of the match against a rival, or the race that was left.
    CupRace(Rival),
    Podium,
    HighwayForm,
    /// With the camera that the player has switched to, if any.
    Drive(HighwaySetup, Option<Camera>),
    Replay(Rc<Recording>, Option<Camera>),
    Tour,
    Records,
    Settings,
    Keys,
}
