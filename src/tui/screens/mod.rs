//! The screens, of which the app shows one at a time.

mod cup;
mod dice;
mod die_form;
mod help;
mod highway;
mod highway_form;
mod records;
mod settings;
mod title;
mod tour;
mod verdict;

use super::launch::Start;
use super::screen::Screen;
use super::session::Session;

pub fn first(start: Start, session: &mut Session) -> Box<dyn Screen> {
    match start {
        Start::Menu => menu(),
        Start::Dice(setup) => Box::new(dice::DiceScreen::new(setup, session)),
        Start::Cup => Box::new(cup::CupScreen::new()),
        Start::Highway(setup) => Box::new(highway::HighwayScreen::new(setup, session)),
        Start::Tour => Box::new(tour::TourScreen),
        Start::Replay(recording) => Box::new(highway::ReplayScreen::new(recording, session)),
    }
}

/// Where the first screen leads back to, if not to the menu.
pub fn under(start: &Start) -> Option<Box<dyn Screen>> {
    let is_stage = matches!(start, Start::Highway(setup) if setup.stage.is_some());
    is_stage.then(|| Box::new(tour::TourScreen) as Box<dyn Screen>)
}

pub fn menu() -> Box<dyn Screen> {
    Box::new(title::TitleScreen::new())
}
