//! The name of each screen, with what it needs to open. So no screen imports another.

use std::rc::Rc;

use jiff::civil::Date;

use super::style::Camera;
use crate::challenge::DiceChallenge;
use crate::dice::puzzle::{DailyPuzzles, Puzzle};
use crate::dice::season::League;
use crate::dice::{Answer, Help};
use crate::highway::recording::Recording;
use crate::live::Plan;
use crate::messages::share::Draft;
use crate::profile::records::SeasonSlot;
use crate::profile::season::SeasonRequest;
use crate::races::{Race, RacePlan};
use crate::setup::{DiceSetup, HighwaySetup};

#[derive(Debug, Clone)]
pub enum Route {
    Title,
    /// The choices for a classic race or a quick rally.
    RaceForm(DiceSetup),
    /// A classic race or a quick rally whose choices are made.
    SingleRace(DiceSetup),
    DailyRally(Date, Help),
    /// The start line of any kind of dice race, which leads on to the race once that is solved.
    Start(Box<RacePlan>),
    Race(Box<Race>),
    /// Hosts or joins a race against a friend who is elsewhere.
    Live(Box<Plan>),
    /// This player's puzzles of a day.
    Puzzles(Date),
    /// The puzzles that a friend has answered.
    SharedPuzzles(DailyPuzzles),
    /// The next few of the player's own mistakes, as puzzles.
    Mistakes,
    Season(SeasonRequest),
    /// The choice of a car for a new season in this league.
    Showroom(SeasonRequest, League),
    /// What the saved season needs next: the garage, a race or its ending.
    SeasonStep(SeasonSlot),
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
    Share(Draft),
    Tour,
    Today,
    Records,
    Settings,
    Keys,
}

impl From<RacePlan> for Route {
    fn from(plan: RacePlan) -> Self {
        Self::Start(plan.into())
    }
}

impl Route {
    /// Whether the screen sends the player's name to someone else.
    pub fn sends_name(&self) -> bool {
        matches!(self, Self::Share(Draft::Unsigned(_)) | Self::Live(_))
    }

    /// Whether the screen depends on the records from its first frame, as a saved race does.
    pub fn needs_records(&self) -> bool {
        match self {
            Self::Title | Self::Drive(..) | Self::Replay(..) => false,
            // A track's jumps have a tip that is shown only once.
            Self::SingleRace(setup) => setup.is_rally() || setup.track.is_some(),
            _ => true,
        }
    }
}
