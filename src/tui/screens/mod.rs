//! The screens, and the way from a [`Goto`] to each.

mod die_choice;
mod drive;
mod highway_setup;
mod race;
mod rules;
mod title;

use super::scene::{Goto, Scene};
use super::session::Session;
use crate::setup::Start;
use die_choice::DieChoice;
use drive::Drive;
use highway_setup::SetupForm;
use race::Race;
use title::Title;

#[derive(Clone)]
pub enum Screen {
    Title(Title),
    DieChoice(DieChoice),
    Race(Box<Race>),
    SetupForm(SetupForm),
    Drive(Box<Drive>),
}

impl Screen {
    pub fn first(start: Start, session: &mut Session) -> Self {
        match start {
            Start::Menu => Self::Title(Title::new()),
            Start::Highway(setup) => Self::Drive(Drive::new(setup, session).into()),
            Start::Dice(setup) => Self::Race(Race::new(setup, session).into()),
        }
    }

    /// `None` means that the program is to end.
    pub fn open(goto: Goto, session: &mut Session) -> Option<Self> {
        Some(match goto {
            Goto::Title => Self::first(Start::Menu, session),
            Goto::DieChoice => Self::DieChoice(DieChoice::new()),
            Goto::Race(setup) => Self::first(Start::Dice(setup), session),
            Goto::SetupForm => Self::SetupForm(SetupForm::new()),
            Goto::Drive(setup) => Self::first(Start::Highway(setup), session),
            Goto::Quit => return None,
        })
    }

    pub fn scene(&self) -> &dyn Scene {
        match self {
            Self::Title(screen) => screen,
            Self::DieChoice(screen) => screen,
            Self::Race(screen) => screen.as_ref(),
            Self::SetupForm(screen) => screen,
            Self::Drive(screen) => screen.as_ref(),
        }
    }

    pub fn scene_mut(&mut self) -> &mut dyn Scene {
        match self {
            Self::Title(screen) => screen,
            Self::DieChoice(screen) => screen,
            Self::Race(screen) => screen.as_mut(),
            Self::SetupForm(screen) => screen,
            Self::Drive(screen) => screen.as_mut(),
        }
    }
}
