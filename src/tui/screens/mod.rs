//! The screens, of which the app shows one at a time.

mod die_choice;
mod drive;
mod highway_setup;
mod race;
mod records;
mod rules;
mod title;

use super::scene::Scene;
use super::session::Session;
pub use die_choice::DieChoice;
pub use drive::Drive;
pub use highway_setup::SetupForm;
pub use race::Race;
pub use records::RecordBook;
pub use title::Title;

#[derive(Clone)]
pub enum Screen {
    Title(Title),
    DieChoice(DieChoice),
    Race(Box<Race>),
    SetupForm(SetupForm),
    Drive(Box<Drive>),
    Records(RecordBook),
}

impl Screen {
    /// The screen is about to be replaced, or the program to end.
    pub fn leave(&mut self, session: &mut Session) {
        if self.scene().has_game_under_way() {
            self.scene_mut().abandon(session);
        }
    }

    pub fn scene(&self) -> &dyn Scene {
        match self {
            Self::Title(screen) => screen,
            Self::DieChoice(screen) => screen,
            Self::Race(screen) => screen.as_ref(),
            Self::SetupForm(screen) => screen,
            Self::Drive(screen) => screen.as_ref(),
            Self::Records(screen) => screen,
        }
    }

    pub fn scene_mut(&mut self) -> &mut dyn Scene {
        match self {
            Self::Title(screen) => screen,
            Self::DieChoice(screen) => screen,
            Self::Race(screen) => screen.as_mut(),
            Self::SetupForm(screen) => screen,
            Self::Drive(screen) => screen.as_mut(),
            Self::Records(screen) => screen,
        }
    }
}
