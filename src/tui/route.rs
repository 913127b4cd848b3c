//! The name of each screen, with what it needs to open. So no screen imports another.

use std::rc::Rc;

use super::style::Camera;

use crate::highway::recording::Recording;
use crate::setup::{DiceSetup, HighwaySetup};

#[derive(Debug, Clone)]
pub enum Route {
    Title,
    Dice(DiceSetup, RaceStart),
    Cup,

    Podium,
    HighwayForm,
    /// With the camera that the player has switched to, if any.
    Drive(HighwaySetup, Option<Camera>),
    Replay(Rc<Recording>, Option<Camera>),
    /// With the text of a challenge to open, if any.
    Friends(Option<String>),
    Tour,
    Today,
    Records,
    Settings,
    Keys,
}

#[derive(Debug, Clone)]
pub enum RaceStart {
    Now,
    /// The player first makes the choices for the race.
    Form,
    /// Plays on with this seed, after these answers.
    Practice(u64, Vec<u32>),
}
