//! What the command line tells the full screen.

use super::look::Look;
use crate::highway::Settings;
use crate::setup::{DiceSetup, HighwaySetup};

/// Where the full screen opens.
#[derive(Debug, Clone)]
pub enum Start {
    Menu,
    Dice(DiceSetup),
    Highway(HighwaySetup),
}

/// All that the full screen is told at launch.
#[derive(Debug, Clone)]
pub struct Launch {
    pub start: Start,
    pub look: Look,
    /// The seed from the command line, which every game then uses.
    pub seed: Option<u64>,
    /// The settings that a run from the menu begins with.
    pub highway: Settings,
}
