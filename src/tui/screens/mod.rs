//! The screens, of which the app shows one at a time.

mod cup;
mod daily_game;
mod dice;
mod friends;
mod help;
mod highway;
mod join;
mod prelude;
mod records;
mod season;
mod settings;
mod share;
mod title;
mod today;
mod tour;
mod verdict;

use crate::dice::season::SeasonState;
use crate::highway::Road;
use crate::profile::puzzle_set::PuzzleSource;
use crate::setup::{DiceMode, DiceSetup, HighwaySetup};
use prelude::*;

pub fn open(route: Route, session: &mut Session) -> Box<dyn Screen> {
    match route {
        Route::Title => Box::new(title::TitleScreen::default()),
        Route::Dice(setup, start) => Box::new(dice::StartScreen::new(setup, &start, session)),
        Route::Race(race) => Box::new(dice::RaceScreen::new(*race, session)),
        Route::Join(pasted) => Box::new(join::JoinScreen::new(&pasted)),
        Route::Live(plan) => Box::new(dice::LiveScreen::new(plan, session)),
        Route::Puzzles(day) => {
            open(Route::SharedPuzzles(session.records.puzzles.set_for(day)), session)
        }
        Route::SharedPuzzles(set) => {
            Box::new(dice::PuzzleScreen::new(PuzzleSource::Daily(set), session))
        }
        Route::Mistakes => {
            let source = PuzzleSource::mistakes(&session.records, session.today);
            Box::new(dice::PuzzleScreen::new(source, session))
        }
        Route::Season(league) => Box::new(season::SeasonScreen::new(league)),
        Route::SharedSeason { league, seed } => {
            Box::new(season::SeasonScreen::shared(league, seed, session))
        }
        Route::SeasonStep => open_season_step(session),
        Route::Lesson(puzzle, answer) => Box::new(dice::LessonScreen::new(*puzzle, answer)),
        Route::Cup => Box::new(cup::CupScreen::new()),
        Route::Podium => Box::new(cup::PodiumScreen::new(session)),
        Route::HighwayForm => Box::new(highway::HighwayForm::default()),
        Route::Drive(setup, camera) => Box::new(highway::DriveScreen::new(setup, camera, session)),
        Route::Replay(run, camera) => Box::new(highway::ReplayScreen::new(run, camera, session)),
        Route::Friends => Box::new(friends::FriendsScreen::default()),
        Route::DiceChallenge(challenge) => Box::new(dice::ChallengeScreen::new(challenge, session)),
        Route::Share(message) => Box::new(share::ShareScreen::new(message, session)),
        Route::Tour => Box::new(tour::TourScreen::new(session)),
        Route::Today => Box::new(today::TodayScreen::new(session)),
        Route::Records => Box::new(records::RecordsScreen::default()),
        Route::Settings => Box::new(settings::SettingsScreen::new()),
        Route::Keys => Box::new(settings::KeysScreen::default()),
    }
}

fn open_season_step(session: &mut Session) -> Box<dyn Screen> {
    // The first classic race leads here too, without the title.
    title::Item::Season.remember(session);
    let Some(stakes) = session.season() else {
        return open(Route::Season(None), session);
    };
    let season = stakes.season();
    match season.state() {
        SeasonState::Picking(offer) => Box::new(season::GarageScreen::new(stakes, offer, session)),
        SeasonState::Racing => {
            open(Route::Dice(DiceSetup::season(&season), RaceStart::Now), session)
        }
        SeasonState::Won | SeasonState::Lost => {
            Box::new(season::EndingScreen::new(stakes, session))
        }
    }
}

/// Where the first screen leads back to, if not to the title.
pub fn under(start: &Route) -> Option<Route> {
    match start {
        Route::Drive(HighwaySetup { road: Road::Stage(_), .. }, _) => Some(Route::Tour),
        Route::Dice(DiceSetup { mode: DiceMode::Daily(_), .. }, _) | Route::Puzzles(_) => {
            Some(Route::Today)
        }
        _ => None,
    }
}
