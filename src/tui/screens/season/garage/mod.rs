//! The garage, where the player picks one of three parts before a new rival.

mod card;
mod hotspots;
mod map;

use ratatui::text::Text;

use super::rival_card::RivalCard;
use super::workshop::Workshop;
use crate::dice::rally::Part;
use crate::dice::season::{OFFERED, Season};
use crate::messages;
use crate::profile::counting::Uncounted;
use crate::profile::season::SeasonProgress;
use crate::setup::DiceSetup;
use crate::tui::input::{Keymap, LEFT_RIGHT};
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
use map::TrackMap;

/// The words that the cards use, for a player who has not yet met them in a race.
const WORDS: [&str; 3] = [
    " A shift changes a roll by 1, after you have seen it. ",
    " A shunt is landing on the rival, to push them back. ",
    " On the track, / is a ramp and @ is oil. ",
];

pub struct GarageScreen {
    progress: SeasonProgress,
    /// The season before the pick.
    season: Season,
    offer: [Part; OFFERED],
    cards: Choices<Part>,
    has_picked: bool,
    /// What each part adds to the chance to win. The player sees it only after the pick.
    worth: Option<[f64; OFFERED]>,
}

struct Areas {
    top: Rect,
    workshop: Rect,
    rival: Rect,
    map: Rect,
    cards: Rect,
}

impl Areas {
    fn new(area: Rect) -> Self {
        let (map_rows, card_rows) = match area.height {
            45.. if area.width >= 150 => (8, 12),
            32.. if area.width >= 150 => (8, 7),
            ..20 => (3, 5),
            _ if area.width < 78 => (3, 5),
            _ => (3, 7),
        };
        let rows = [Length(1), Fill(1), Length(map_rows), Length(card_rows)];
        let [top, scene, map, cards] = area.layout(&Layout::vertical(rows));
        let [workshop, rival] = RivalCard::beside(scene);
        Self { top, workshop, rival, map, cards }
    }
}

impl GarageScreen {
    pub fn new(progress: SeasonProgress, offer: [Part; OFFERED], session: &mut Session) -> Self {
        let season = progress.season();
        session.start(Work::WeighParts(season.clone(), offer));
        let cards = Choices::new(&offer.map(|part| (part, part.name())));
        Self { progress, season, offer, cards, has_picked: false, worth: None }
    }

    fn choose(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        // A digit only tries a part on, since a pick cannot be taken back.
        let action = match action {
            Action::Digit(digit @ 1..=3) => Action::Select(usize::from(digit) - 1),
            _ => action,
        };
        let part = self.cards.act(action)?;
        if self.progress.uncounted(&session.records) == Some(Uncounted::OtherWindow) {
            return Some(Transition::Replace(Route::SeasonStep(self.progress.slot())));
        }
        session.record(self.progress.pick(part));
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
            let worth = self.worth.filter(|_| self.has_picked).map(|all| Worth::among(all, index));
            PartCard { index, part: self.offer[index], state, worth, ui }
        })
    }

    /// The line over the map: where the part matters, and after the pick how good the pick was.
    fn caption(&self, hotspots: &Hotspots) -> String {
        if !self.has_picked {
            return format!("▲ {}", hotspots.meaning);
        }
        let Some(worth) = self.worth else {
            return "Working out what each part is worth…".to_owned();
        };
        let best = (0..OFFERED).find(|&index| Worth::among(worth, index).is_best);
        match best.filter(|_| !Worth::among(worth, self.cards.index()).is_best) {
            Some(best) => format!(
                "{} would have added more to your chance in this race.",
                self.offer[best].name()
            ),
            None => "Good pick! No other part adds more to your chance in this race.".to_owned(),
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
        }
        entries.extend(help::topic("Words", keymap));
        entries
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
        if let WorkResult::PartsWeighed(worth) = result {
            self.worth = Some(worth);
        }
        None
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        let areas = Areas::new(area);
        let season = &self.progress.season();
        let selected = self.cards.selected();
        let track = &season.track();
        let place = Character::host(season.race_seed()).place();
        let hotspots = Hotspots::new(selected, self.season.parts(), track);
        let tried = (!self.has_picked).then_some(selected);
        let remark = &Character::of(season.rival()).in_garage;

        let title = if self.has_picked { "Ready to race" } else { "Pick a part" };
        let mut bar = super::top_bar(title, season, ui.theme);
        if area.width >= 78 {
            bar.left.push_span(" ");
            bar.left.extend(super::ladder_line(season, ui.theme));
        }
        frame.render_widget(&bar, areas.top);
        frame.render_widget(
            &Workshop { parts: season.parts(), tried, outside: place, ui },
            areas.workshop,
        );
        if !self.has_picked && !session.records.tips_shown.contains(MEETING_TIP) {
            render_words(frame, areas.workshop, ui.theme);
        }
        frame.render_widget(&RivalCard { season, remark, ui }, areas.rival);
        let caption = &self.caption(&hotspots);
        let marks = if self.has_picked { &[] } else { &hotspots.spots[..] };
        frame.render_widget(&TrackMap { track, place, marks, caption, ui }, areas.map);
        card::render_all(&self.cards(ui), areas.cards, frame.buffer_mut());
    }

    fn status(&self) -> Status {
        if self.has_picked {
            return Status::new([Hint::new(&[Action::Confirm], "race"), help::PARTS, Hint::BACK]);
        }
        Status::new([
            Hint::new(&[Action::Confirm], "fit"),
            Hint::new(LEFT_RIGHT, "try on"),
            help::PARTS,
            Hint::BACK,
        ])
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        ["The garage", "Words", "The season"].map(|name| help::topic(name, keymap)).concat()
    }
}
