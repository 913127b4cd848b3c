//! The choice of a car, which starts the season.

use super::car_card::CarCard;
use crate::dice::rally::CarModel;
use crate::dice::season::{League, Season};
use crate::messages;
use crate::profile::records::SavedSeason;
use crate::profile::season::SeasonRequest;
use crate::tui::input::Keymap;
use crate::tui::prelude::*;
use crate::tui::route::Route;
use crate::tui::screen::{Screen, Status, Transition};
use crate::tui::screens::help;
use crate::tui::session::Session;
use crate::tui::widgets::menu::{Choices, Menu};
use crate::tui::widgets::page::Entry;
use crate::tui::widgets::{Panel, middle, split_top};
use crate::util::named::Named;

const LIST_WIDTH: u16 = 24;

pub struct ShowroomScreen {
    request: SeasonRequest,
    league: League,
    cars: Choices<CarModel>,
    open: Vec<CarModel>,
}

impl ShowroomScreen {
    /// The cursor starts on the car that was asked for, or else on a new one, or else on the last one.
    pub fn new(request: SeasonRequest, league: League, session: &Session) -> Self {
        let record = &session.records.season;
        let last = record.saved(request.slot()).map(SavedSeason::season).map(|season| season.car);
        let first = request.car.or(record.newest_car()).or(last).unwrap_or_default();
        let all: Vec<_> = CarModel::all().into_iter().map(|car| (car, car.title())).collect();
        let mut cars = Choices::new(&all);
        cars.act(Action::Select(all.iter().position(|&(car, _)| car == first).unwrap_or(0)));
        let is_open = |&car: &CarModel| request.is_car_open(car, &session.records);
        let open = CarModel::all().into_iter().filter(is_open).collect();
        Self { request, league, cars, open }
    }

    fn render_list(&self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        let record = session.records.season.league(self.league);
        let label = |car: CarModel| {
            let state = match record.best_in(car) {
                _ if !self.open.contains(&car) => "locked".to_owned(),
                Some(best) => messages::share::season_score(&best),
                None => String::new(),
            };
            format!("{:10}{state}", car.title())
        };
        let cars = CarModel::all();
        let is_framed = area.height >= to_u16(cars.len()) + 2;
        let inside = if is_framed { Panel::inner(area) } else { area };
        if is_framed {
            frame.render_widget(&Panel::new("Cars", ui.theme), area);
        }
        let gap = u16::from(inside.height >= 2 * to_u16(cars.len()));
        let place = middle(inside, inside.width, (1 + gap) * to_u16(cars.len()) - gap);
        let menu = Menu::new(cars.into_iter().map(label), self.cars.index(), ui);
        frame.render_widget(&menu.gap(gap).on_click(Action::Select), place);
    }
}

impl Screen for ShowroomScreen {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        if action == Action::Back {
            return Some(Transition::Pop);
        }
        let car = self.cars.act(action).filter(|car| self.open.contains(car))?;
        let update = self.request.start(self.league, car, &mut session.seeds);
        session.record(update);
        Some(Transition::Replace(Route::SeasonStep(self.request.slot())))
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        let model = self.cars.selected();
        let is_locked = !self.open.contains(&model);
        let lock = is_locked.then(|| messages::locked_car(model, &session.records));
        let card = CarCard { model, lock, ui };
        let [top, body] = split_top(area, 1);
        let [scene, words] = CarCard::split(body);
        let list_width = if area.width >= 60 { LIST_WIDTH } else { area.width };
        let [picture, list] = scene.layout(&Layout::horizontal([Fill(1), Length(list_width)]));
        let season = Season::new(0, self.league, model);

        frame.render_widget(&super::top_bar("Choose a car", &season, ui.theme), top);
        card.render_picture(picture, frame.buffer_mut());
        self.render_list(frame, list, session, ui);
        card.render_words(words, frame.buffer_mut());
    }

    fn status(&self) -> Status {
        let can_start = self.open.contains(&self.cars.selected());
        let start = can_start.then_some(Hint::new(&[Action::Confirm], "start"));
        Status::new(start.into_iter().chain([Hint::CHOOSE_ROW, Hint::BACK]).collect::<Vec<_>>())
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        ["The season", "Words"].map(|name| help::topic(name, keymap)).concat()
    }
}
