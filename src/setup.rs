//! The checked settings that the command line and the menus hand to a game.

use crate::dice::Die;
use crate::highway::Settings;

#[derive(Debug, Clone, Copy, Default)]
pub struct DiceSetup {
    /// `None` leaves the choice to the first prompt, or means random on the full screen.
    pub die: Option<Die>,
}

#[derive(Debug, Clone)]
pub struct HighwaySetup {
    pub settings: Settings,
    pub autopilot: bool,
}

impl HighwaySetup {
    /// An ordinary run, with the player at the wheel.
    pub fn new(settings: Settings) -> Self {
        Self { settings, autopilot: false }
    }
}

/// How the plain dice race prints.
#[derive(Debug, Clone, Copy)]
pub struct Transcript {
    /// Print each answer, as a terminal would have.
    pub echo: bool,
    pub align_roof: bool,
}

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

/// How many colours to send.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Colors {
    None,
    Ansi16,
    Ansi256,
    Rgb,
}

/// What the full screen may use.
#[derive(Debug, Clone, Copy)]
pub struct Look {
    pub colors: Colors,
    pub ascii: bool,
    pub animated: bool,
}

impl Look {
    /// Whether pictures made of shaded backgrounds and block glyphs will show.
    pub fn is_rich(self) -> bool {
        self.colors >= Colors::Ansi256 && !self.ascii
    }
}
