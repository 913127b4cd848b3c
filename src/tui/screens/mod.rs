//! The screens, of which the app shows one at a time.

mod cup;
mod dice;
mod help;
mod highway;
mod prelude;
mod records;
mod settings;
mod title;
mod tour;
mod verdict;

use crate::highway::Road;
use crate::setup::HighwaySetup;
use prelude::*;

pub fn open(route: Route, session: &mut Session) -> Box<dyn Screen> {
    match route {
        Route::Title => Box::new(title::TitleScreen::new()),
        Route::DiceForm(players) => Box::new(dice::DieForm::new(players)),
        Route::Dice(setup) => Box::new(dice::DiceScreen::new(setup, session.next_seed())),
        Route::Cup => Box::new(cup::CupScreen::new()),
        Route::CupRace(rival) => Box::new(dice::DiceScreen::in_cup(rival, session)),
        Route::Podium => Box::new(cup::PodiumScreen::new(session)),
        Route::HighwayForm => Box::new(highway::HighwayForm::default()),
        Route::Drive(setup, camera) => Box::new(highway::DriveScreen::new(setup, camera, session)),
        Route::Replay(run, camera) => Box::new(highway::ReplayScreen::new(run, camera, session)),
        Route::Tour => Box::new(tour::TourScreen),
        Route::Records => Box::new(records::RecordsScreen::new(session)),
        Route::Settings => Box::new(settings::SettingsScreen::new()),
        Route::Keys => Box::new(settings::KeysScreen::default()),
    }
}

/// Where the first screen leads back to, if not to the title.
pub fn under(start: &Route) -> Option<Route> {
    matches!(start, Route::Drive(HighwaySetup { road: Road::Stage(_), .. }, _))
        .then_some(Route::Tour)
}
