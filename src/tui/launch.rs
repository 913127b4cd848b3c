//! What the command line tells the full screen.

use std::path::PathBuf;
use std::rc::Rc;

use super::config::Config;
use super::look::{Colors, Glyphs};
use crate::highway::recording::Recording;
use crate::setup::{DiceSetup, HighwaySetup};

/// Where the full screen opens.
#[derive(Debug, Clone)]
pub enum Start {
    Menu,
    Dice(DiceSetup),
    Cup,
    Highway(HighwaySetup),
    /// The map.
    Tour,
    Replay(Rc<Recording>),
}

/// All that the full screen is told at launch.
#[derive(Debug, Clone)]
pub struct Launch {
    pub start: Start,
    /// The seed from the command line, which every game then uses.
    pub seed: Option<u64>,
    /// What the terminal can show.
    pub colors: Colors,
    pub glyphs: Glyphs,
    pub is_in_tmux: bool,
    /// The settings file, with the flags laid over it.
    pub config: Config,
    /// Where each run's recording also goes.
    pub record: Option<PathBuf>,
    /// What to tell the player first.
    pub notice: Option<String>,
}
