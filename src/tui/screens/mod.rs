//! The screens, of which the app shows one at a time.

mod cup;
mod daily_game;
mod dice;
mod friends;
mod help;
mod highway;
mod name;
mod name_input;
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
use crate::profile::records::SeasonSlot;
use crate::profile::season::SeasonProgress;
use crate::races::{DailyRace, SeasonRace};
use crate::setup::HighwaySetup;
use crate::tui::route::Route;
use crate::tui::screen::Screen;
use crate::tui::session::Session;

pub fn open(route: Route, session: &mut Session) -> Box<dyn Screen> {
    match route {
        _ if route.sends_name() && session.config.name.is_none() => {
            Box::new(name::NameScreen::new(route))
        }
        Route::Title => Box::new(title::TitleScreen::default()),
        Route::RaceForm(setup) => {
            Box::new(dice::StartScreen::with_form(dice::single_race(setup, session)))
        }
        Route::SingleRace(setup) => open(dice::single_race(setup, session).into(), session),
        Route::DailyRally(day, help) => {
            open(DailyRace::plan(day, help, &session.records, session.today).into(), session)
        }
        Route::Start(plan) => Box::new(dice::StartScreen::new(*plan, session)),
        Route::Race(race) => Box::new(dice::RaceScreen::new(*race, session)),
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
        Route::Season(request) => Box::new(season::SeasonScreen::new(request)),
        Route::Showroom(request, league) => {
            Box::new(season::ShowroomScreen::new(request, league, session))
        }
        Route::SeasonStep(slot) => open_season_step(slot, session),
        Route::Lesson(puzzle, answer) => Box::new(dice::LessonScreen::new(*puzzle, answer)),
        Route::Cup => Box::new(cup::CupScreen::new()),
        Route::Podium => Box::new(cup::PodiumScreen::new(session)),
        Route::HighwayForm => Box::new(highway::HighwayForm::default()),
        Route::Drive(setup, camera) => Box::new(highway::DriveScreen::new(setup, camera, session)),
        Route::Replay(run, camera) => Box::new(highway::ReplayScreen::new(run, camera, session)),
        Route::Friends => Box::new(friends::FriendsScreen::new()),
        Route::DiceChallenge(challenge) => Box::new(dice::ChallengeScreen::new(challenge, session)),
        Route::Share(draft) => Box::new(share::ShareScreen::new(&draft, session)),
        Route::Tour => Box::new(tour::TourScreen::new(session)),
        Route::Today => Box::new(today::TodayScreen::new(session)),
        Route::Records => Box::new(records::RecordsScreen::default()),
        Route::Settings => Box::new(settings::SettingsScreen::new()),
        Route::Keys => Box::new(settings::KeysScreen::default()),
    }
}

fn open_season_step(slot: SeasonSlot, session: &mut Session) -> Box<dyn Screen> {
    // The first classic race leads here too, without the title.
    title::Item::Season.remember(session);
    let Some(progress) = SeasonProgress::open(slot, &session.records) else {
        return open(Route::Season(session.season_request()), session);
    };
    let season = progress.season();
    match season.state() {
        SeasonState::Picking(offer) => {
            Box::new(season::GarageScreen::new(progress, offer, session))
        }
        SeasonState::Racing => open(SeasonRace::plan(progress).into(), session),
        SeasonState::Won | SeasonState::Lost => {
            Box::new(season::EndingScreen::new(progress, session))
        }
    }
}

/// Where the first screen leads back to, if not to the title.
pub fn under(start: &Route) -> Option<Route> {
    match start {
        Route::Drive(HighwaySetup { road: Road::Stage(_), .. }, _) => Some(Route::Tour),
        Route::DailyRally(..) | Route::Puzzles(_) => Some(Route::Today),
        _ => None,
    }
}
