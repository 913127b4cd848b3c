//! All that can change the records. Each group is applied beside the records that it changes.

use std::sync::Arc;

use jiff::civil::Date;

use super::progress::Step;
use super::{
    ClassicRace, CountedRally, DriveUpdate, FriendUpdate, PuzzleUpdate, Records, RunState,
    SavedSeason, SeasonSlot,
};
use crate::challenge::Challenge;
use crate::profile::replays::{ReplayCode, ReplayId};

#[derive(Debug, Clone)]
pub enum Update {
    Classic(ClassicRace),
    Rally(CountedRally),
    /// A step of a game that is saved as it goes. `Progress` makes it.
    Step(Arc<dyn Step>),
    /// A new season, in place of any that the slot holds.
    SeasonStarted(SeasonSlot, Box<SavedSeason>),
    /// One of this day's games has been started on this day.
    DayStarted(Date),
    Puzzle(PuzzleUpdate),
    Drive(DriveUpdate),
    Friend(FriendUpdate),
    Menu(MenuUpdate),
}

/// What the screens remember between launches.
#[derive(Debug, Clone, Copy)]
pub enum MenuUpdate {
    /// The player has picked the game of this name on the title.
    Picked(&'static str),
    TipShown(&'static str),
}

impl Update {
    /// Notes a message that the player shares, if it holds a result of their own.
    pub fn sent(message: &str, name: &str) -> Option<Self> {
        let challenge = Challenge::all_in(message, Date::MAX).ok()?.pop()?;
        let id = ReplayId::of(&challenge.to_code());
        (challenge.name() == Some(name)).then_some(Self::Friend(FriendUpdate::Sent(id)))
    }

    pub fn recording(&self) -> Option<(&ReplayCode, RunState)> {
        match self {
            Self::Drive(DriveUpdate::Recording(code, state)) => Some((code, *state)),
            _ => None,
        }
    }
}

impl Records {
    pub fn add(&mut self, update: &Update) {
        match update {
            Update::Classic(race) => self.dice.add(*race),
            Update::Rally(counted) => self.rally.add(*counted),
            Update::Step(step) => step.apply(self),
            Update::SeasonStarted(slot, season) => self.season.start(*slot, season),
            Update::DayStarted(day) => _ = self.days.started.insert(*day),
            Update::Puzzle(update) => self.puzzles.add(update),
            Update::Drive(update) => self.add_drive(update),
            Update::Friend(update) => self.apply_friend_update(update),
            Update::Menu(MenuUpdate::Picked(name)) => (*name).clone_into(&mut self.last_picked),
            Update::Menu(MenuUpdate::TipShown(name)) => {
                _ = self.tips_shown.insert((*name).to_owned());
            }
        }
    }
}
