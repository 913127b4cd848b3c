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
    }
}

pub fn menu() -> Box<dyn Screen> {
    Box::new(title::TitleScreen::new())
}
