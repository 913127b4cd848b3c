//! The garage, where the player picks a part and a route before a new rival.

mod card;
mod hotspots;
mod map;

use ratatui::text::Text;

use super::rival_card::RivalCard;
use super::workshop::Workshop;
use crate::dice::rally::{Detour, Part};
use crate::dice::season::{OFFERED, PickOdds, RouteChoice, Season};
use crate::messages;
use crate::profile::counting::Uncounted;
use crate::profile::season::SeasonProgress;
use crate::setup::DiceSetup;
use crate::tui::input::{Keymap, LEFT_RIGHT, UP_DOWN};
use crate::tui::prelude::*;
use crate::tui::route::Route;
use crate::tui::screen::{Screen, Status, Transition};
use crate::tui::screens::dice::MEETING_TIP;
use crate::tui::screens::help;
use crate::tui::session::{Session, Work, WorkResult};
use crate::tui::sound::Sound;
use crate::tui::style::Character;
use crate::tui::widgets::menu::Choices;
use crate::tui::widgets::page::Entry;
use crate::tui::widgets::{Blank, split_top};
use card::{CardState, PartCard, Worth};
use hotspots::Hotspots;
use map::RouteMap;

/// The words that the cards use, for a player who has not yet met them in a race.
const WORDS: [&str; 3] = [
    " A shift changes a roll by 1, after you have seen it. ",
    " A shunt is landing on the rival, to push them back. ",
    " /+5 is a ramp: 5 spots on. @-4 is oil: 4 spots back. ",
];

pub struct GarageScreen {
    progress: SeasonProgress,
    /// The season before the pick.
    season: Season,
    offer: [Part; OFFERED],
    cards: Choices<Part>,
    route: RouteChoice,
    has_picked: bool,
    /// The player sees them only after the pick.
    odds: Option<PickOdds>,
}

struct Areas {
    top: Rect,
    workshop: Rect,
    rival: Rect,
    maps: [Rect; 2],
    cards: Rect,
}

impl Areas {
    fn new(area: Rect) -> Self {
        let (map_rows, card_rows) = match area.height {
            45.. if area.width >= 150 => (6, 12),
            32.. if area.width >= 150 => (5, 7),
            ..20 => (2, 5),
            _ if area.width < 78 => (2, 5),
            _ => (2, 7),
        };
        let rows = [Length(1), Fill(1), Length(map_rows), Length(map_rows), Length(card_rows)];
        let [top, scene, main, detour, cards] = area.layout(&Layout::vertical(rows));
        let [workshop, rival] = RivalCard::beside(scene);
        Self { top, workshop, rival, maps: [main, detour], cards }
    }
}

impl GarageScreen {
    pub fn new(progress: SeasonProgress, offer: [Part; OFFERED], session: &mut Session) -> Self {
        let season = progress.season();
        session.start(Work::WeighPicks(season.clone(), offer));
        let cards = Choices::new(&offer.map(|part| (part, part.name())));
        Self {
            progress,
            season,
            offer,
            cards,
            route: RouteChoice::Main,
            has_picked: false,
            odds: None,
        }
    }

    fn choose(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        // A digit only tries a part on, since a pick cannot be taken back.
        let action = match action {
            Action::Digit(digit @ 1..=3) => Action::Select(usize::from(digit) - 1),
            Action::Up | Action::Down | Action::Select(OFFERED..) => {
                let is_main = matches!(action, Action::Up | Action::Select(OFFERED));
                self.route = if is_main { RouteChoice::Main } else { RouteChoice::Detour };
                return None;
            }
            _ => action,
        };
        let part = self.cards.act(action)?;
        if self.progress.uncounted(&session.records) == Some(Uncounted::OtherWindow) {
            return Some(Transition::Replace(Route::SeasonStep(self.progress.slot())));
        }
        session.record(self.progress.pick(part, self.route));
        session.play([Sound::Part]);
        self.has_picked = true;
        None
    }

    fn cards<'a>(&self, ui: Ui<'a>) -> [PartCard<'a>; OFFERED] {
        std::array::from_fn(|index| {
            let state = match (self.has_picked, index == self.cards.index()) {
                (false, false) => CardState::Offered,
                (false, true) => CardState::Tried,
                (true, true) => CardState::Fitted,
                (true, false) => CardState::Declined,
            };
            let worth =
                self.shown_odds().map(|odds| Worth::among(odds.worth_of_parts(self.route), index));
            PartCard { index, part: self.offer[index], state, worth, ui }
        })
    }

    /// `None` until the player has picked.
    fn shown_odds(&self) -> Option<PickOdds> {
        self.odds.filter(|_| self.has_picked)
    }

    fn map<'a>(&self, route: RouteChoice, ui: Ui<'a>) -> RouteMap<'a> {
        let season = &self.season;
        let detour = season.detour_of(route);
        let part = self.cards.selected();
        let rules = season.rules_with(Some(part), route);
        let hotspots = Hotspots::new(part, &rules);
        let words = match detour {
            Some(detour) => detour.rule().fg(ui.theme.text),
            None if !self.has_picked => hotspots.caption.fg(ui.theme.accent),
            None if self.odds.is_none() => {
                "Working out what each pick is worth…".fg(ui.theme.muted)
            }
            None => Span::default(),
        };
        RouteMap {
            name: detour
                .map_or("Main road".to_owned(), |detour| format!("Detour: {}", detour.title())),
            is_selected: route == self.route,
            is_settled: self.has_picked,
            words,
            short_words: detour.map_or("", Detour::reminder).fg(ui.theme.text),
            chance: self.shown_odds().map(|odds| {
                chance_label(odds.chances_of_routes(self.cards.index()), route, ui.theme)
            }),
            place: Character::scenery(detour, season.race_seed()),
            marks: if self.has_picked { Vec::new() } else { hotspots.spots },
            track: rules.track,
            ui,
        }
    }

    fn parts_page(&self, keymap: &Keymap) -> Vec<Entry> {
        let season = self.progress.season();
        let mut entries = help::parts(&DiceSetup::season(&season));
        if !self.has_picked {
            entries.splice(
                ..0,
                help::part_list("On offer".to_owned(), &self.offer, messages::part_rule),
            );
            entries.insert(0, Entry::Text(messages::detour_rule(season.offered_detour())));
        }
        entries.extend(help::topic("Words", keymap));
        entries
    }
}

/// Routes that show the same chance are equally good.
fn chance_label(chances: [f64; 2], route: RouteChoice, theme: &Theme) -> Span<'static> {
    let percents = chances.map(|chance| round(100.0 * chance));
    let own = percents[route as usize];
    if percents.iter().all(|&other| other <= own) {
        format!("★ {own}% to win").fg(theme.good).bold()
    } else {
        format!("{own}% to win").fg(theme.text).bold()
    }
}

/// Over the workshop's ceiling. A workshop with no room for the words leaves them to the help.
fn render_words(frame: &mut Frame, workshop: Rect, theme: &Theme) {
    let words = Text::from_iter(WORDS);
    if words.width() <= workshop.width.into() && workshop.height >= 10 {
        let [place, _] = split_top(workshop, to_u16(WORDS.len()));
        frame.render_widget(&Blank(theme.on(theme.background)), place);
        frame.render_widget(words, place);
    }
}

impl Screen for GarageScreen {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        match action {
            Action::Back => Some(Transition::Pop),
            Action::Inspect => {
                Some(Transition::Show("Parts", self.parts_page(&session.config.keymap)))
            }
            Action::Confirm | Action::Click(_) if self.has_picked => {
                Some(Transition::Replace(Route::SeasonStep(self.progress.slot())))
            }
            _ if self.has_picked => None,
            _ => self.choose(action, session),
        }
    }

    fn receive(&mut self, result: WorkResult, _session: &mut Session) -> Option<Transition> {
        if let WorkResult::PicksWeighed(odds) = result {
            self.odds = Some(odds);
        }
        None
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        let areas = Areas::new(area);
        let season = &self.progress.season();
        let selected = self.cards.selected();
        let outside = Character::scenery(season.detour_of(self.route), season.race_seed());
        let tried = (!self.has_picked).then_some(selected);
        let remark = Character::of(season.rival()).in_garage(season.league);

        let title = if self.has_picked { "Ready to race" } else { "Pick a part" };
        let mut bar = super::top_bar(title, season, ui.theme);
        if area.width >= 78 {
            bar.left.push_span(" ");
            bar.left.extend(super::ladder_line(season, ui.theme));
        }
        frame.render_widget(&bar, areas.top);
        frame.render_widget(
            &Workshop { build: super::build(season), tried, outside, ui },
            areas.workshop,
        );
        if !self.has_picked && !session.records.tips_shown.contains(MEETING_TIP) {
            render_words(frame, areas.workshop, ui.theme);
        }
        frame.render_widget(&RivalCard { season, remark, ui }, areas.rival);
        for (route, area) in RouteChoice::BOTH.into_iter().zip(areas.maps) {
            frame.render_widget(&self.map(route, ui), area);
            ui.clicks.add(area, Action::Select(OFFERED + route as usize));
        }
        card::render_all(&self.cards(ui), areas.cards, frame.buffer_mut());
    }

    fn status(&self) -> Status {
        if self.has_picked {
            return Status::new([Hint::new(&[Action::Confirm], "race"), help::PARTS, Hint::BACK]);
        }
        Status::new([
            Hint::new(&[Action::Confirm], "pick both"),
            Hint::new(LEFT_RIGHT, "part"),
            Hint::new(UP_DOWN, "route"),
            help::PARTS,
            Hint::BACK,
        ])
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        ["The garage", "Words", "The season"].map(|name| help::topic(name, keymap)).concat()
    }
}
