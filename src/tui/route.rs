//! The name of each screen, with what it needs to open. So no screen imports another.

use std::rc::Rc;

use jiff::civil::Date;

use super::style::Camera;
use crate::challenge::{DiceChallenge, SharedGame};
use crate::dice::puzzle::{DailyPuzzles, Puzzle};
use crate::dice::season::League;
use crate::dice::{Answer, Contest, Help};
use crate::highway::recording::Recording;
use crate::live::Plan;
use crate::profile::stakes::Stakes;
use crate::setup::{DiceMode, DiceSetup, HighwaySetup};

#[derive(Debug, Clone)]
pub enum Route {
    Title,
    /// The start line of a dice race, which leads on to the race.
    Dice(DiceSetup, RaceStart),
    Race(Box<Race>),
    /// Asks for an invite. Holds the message that was pasted, if any.
    Join(String),
    /// Hosts or joins a race against a friend who is elsewhere.
    Live(Box<Plan>),
    /// This player's puzzles of a day.
    Puzzles(Date),
    /// The puzzles that a friend has answered.
    SharedPuzzles(DailyPuzzles),
    /// The next few of the player's own mistakes, as puzzles.
    Mistakes,
    /// With the league that the command line asks for, if any.
    Season(Option<League>),
    /// The season of a friend's message.
    SharedSeason {
        league: League,
        seed: u64,
    },
    /// What the saved season needs next: the garage, a race or its ending.
    SeasonStep,
    /// A decision, with the reason for its best answer.
    Lesson(Box<Puzzle>, Answer),
    Cup,
    Podium,
    HighwayForm,
    /// With the camera that the player has switched to, if any.
    Drive(HighwaySetup, Option<Camera>),
    Replay(Rc<Recording>, Option<Camera>),
    Friends,
    /// A dice game that a friend has shared: first to play, and then to compare.
    DiceChallenge(DiceChallenge),
    /// With the message for a friend.
    Share(String),
    Tour,
    Today,
    Records,
    Settings,
    Keys,
}

impl Route {
    /// Whether the screen depends on the records from its first frame, as a saved race does.
    pub fn needs_records(&self) -> bool {
        match self {
            Self::Title | Self::Drive(..) | Self::Replay(..) => false,
            // A track's jumps have a tip that is shown only once.
            Self::Dice(setup, _) => {
                !matches!(setup.mode, DiceMode::Classic) || setup.track.is_some()
            }
            _ => true,
        }
    }
}

#[derive(Debug, Clone)]
pub enum RaceStart {
    Now,
    /// The player first makes the choices for the race.
    Form,
    /// The one attempt at a shared rally, which has this seed.
    Challenge(SharedGame, u64),
    /// Plays on with this seed, after these answers.
    Practice(u64, Vec<u32>),
}

/// A dice race that has been solved, and what it is played for.
#[derive(Debug, Clone)]
pub struct Race {
    pub setup: DiceSetup,
    pub seed: u64,
    pub contest: Contest,
    pub stakes: Stakes,
    /// Whether the coach has been on at any time since the last answer.
    pub help: Help,
}
