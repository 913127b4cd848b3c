//! The records: an overview, and a page behind each of its lines.

mod dice;
mod page;
mod rivals;
mod runs;
mod season;

use std::rc::Rc;

use crate::highway::recording::Recording;
use crate::setup::HighwaySetup;
use crate::tui::input::{Keymap, LEFT_RIGHT, UP_DOWN};
use crate::tui::prelude::*;
use crate::tui::route::Route;
use crate::tui::screen::{Screen, Status, Transition};
use crate::tui::screens::help;
use crate::tui::session::Session;
use crate::tui::widgets::bars::TopBar;
use crate::tui::widgets::menu::{Choices, Menu, moved};
use crate::tui::widgets::page::Entry;
use crate::tui::widgets::{
    BigText, Card, Dialog, Panel, Scroll, Skyline, middle, render_centered, split_bottom,
    split_top, wrap,
};
use crate::util::text;
use page::Page;
use runs::{Runs, RunsView};

const MAX_WIDTH: u16 = 120;
const NOTHING_YET: &str = "Nothing yet. Each game gets a page here once you have played it.";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Use {
    Watch,
    Race,
    Close,
}

const USES: &[(Use, &str)] = &[(Use::Watch, "Watch"), (Use::Race, "Race"), (Use::Close, "Close")];

#[derive(Default)]
enum State {
    #[default]
    Overview,
    Figures,
    /// The latest seasons, which scroll.
    Seasons,
    /// Holds the selected row of a table that has runs.
    Runs(usize),
}

/// The dialog about one run.
struct Opened {
    recording: Option<Rc<Recording>>,
    choices: Choices<Use>,
}

#[derive(Default)]
pub struct RecordsScreen {
    /// The page that is selected in the overview, or is open.
    page: usize,
    state: State,
    opened: Option<Opened>,
    /// Of the latest seasons.
    scroll: Scroll,
}

impl RecordsScreen {
    fn open_page(&mut self, index: usize, pages: &[Page]) {
        self.page = index % pages.len();
        let has_runs = pages[self.page].runs().is_some_and(|runs| !runs.rows.is_empty());
        self.state = match pages[self.page] {
            Page::RecentSeasons => State::Seasons,
            _ if has_runs => State::Runs(0),
            _ => State::Figures,
        };
    }

    fn open_run(&mut self, runs: &Runs, row: usize, session: &Session) {
        self.state = State::Runs(row);
        let replay = runs.rows.get(row).and_then(|run| run.replay.as_ref());
        let recording = replay.and_then(|id| session.records.recording(id)).map(Rc::new);
        let choices = Choices::new(if recording.is_some() { USES } else { &USES[2..] });
        self.opened = Some(Opened { recording, choices });
    }

    fn answer(&mut self, action: Action, session: &Session) -> Option<Transition> {
        let choice = if action == Action::Back {
            Use::Close
        } else {
            self.opened.as_mut()?.choices.act(action)?
        };
        let recording = self.opened.take()?.recording?;
        match choice {
            Use::Watch => Some(Transition::Push(Route::Replay(recording, None))),
            Use::Race => {
                let setup =
                    HighwaySetup::challenge(recording, session.config.local_name(), session.today);
                Some(Transition::Push(Route::Drive(setup, None)))
            }
            Use::Close => None,
        }
    }

    fn render_overview(
        &self,
        pages: &[Page],
        frame: &mut Frame,
        area: Rect,
        session: &Session,
        ui: Ui,
    ) {
        frame.render_widget(&Panel::colored("Overview", ui.theme.player, ui.theme), area);
        let inside = Panel::inner(area);
        if pages.is_empty() {
            let lines = wrap(NOTHING_YET, inside.width, ui.theme.muted);
            return render_centered(frame, lines, inside);
        }
        let gap = u16::from(inside.height >= 2 * to_u16(pages.len()));
        let title_width = usize::from(inside.width * 3 / 5).min(34);
        let label = |page: &Page| {
            let summary = page.summary(session).unwrap_or_default();
            format!("{} {summary}", text::fitted(page.title(), title_width))
        };
        let list = middle(inside, 72, to_u16(pages.len()) * (1 + gap));
        frame.render_widget(&Menu::new(pages.iter().map(label), self.page, ui).gap(gap), list);
    }

    fn render_page(
        &mut self,
        page: &Page,
        frame: &mut Frame,
        area: Rect,
        session: &Session,
        ui: Ui,
    ) {
        frame.render_widget(&Panel::colored(page.title(), ui.theme.player, ui.theme), area);
        let records = &session.records;
        let inside = Panel::inner(area);
        let buffer = frame.buffer_mut();
        match page {
            Page::Classic => dice::draw_classic(records, inside, buffer, ui),
            Page::Cup => rivals::draw_cup(records, inside, buffer, ui),
            Page::Season => season::draw_grid(records, inside, buffer, ui),
            Page::RecentSeasons => {
                season::draw_recent(records, &mut self.scroll, inside, buffer, ui);
            }
            Page::Rally => rivals::draw_rally(records, inside, buffer, ui),
            Page::Daily => dice::draw_daily(session, inside, buffer, ui),
            Page::Tour(runs) | Page::Road(runs) => {
                let selected = if let State::Runs(row) = self.state { row } else { 0 };
                RunsView { runs, selected, ui }.render(area, buffer);
            }
        }
    }
}

fn render_heading(frame: &mut Frame, sky: Rect, ui: Ui) {
    frame.render_widget(&Skyline { city: sky.height / 3, scroll: 0, ui }, sky);
    let heading = BigText::new("RECORDS", &ui.theme.title[..3], ui.display);
    frame.render_widget(&heading, middle(sky, sky.width, sky.height * 3 / 5));
}

fn render_dialog(Opened { recording, choices }: &Opened, frame: &mut Frame, area: Rect, ui: Ui) {
    let question = if recording.is_some() {
        "Watch it, or race its ghost?"
    } else {
        "This run has no recording."
    };
    let card = Card { lines: vec![question.into(), Line::default()], buttons: choices.buttons(ui) };
    frame.render_widget(&Dialog { card, color: ui.theme.accent, ui }, area);
}

impl Screen for RecordsScreen {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        if self.opened.is_some() {
            return self.answer(action, session);
        }
        let pages = Page::all(session);
        let Some(last) = pages.len().checked_sub(1) else {
            return matches!(action, Action::Back | Action::Confirm).then_some(Transition::Pop);
        };
        self.page = self.page.min(last);
        match (&self.state, action) {
            (State::Overview, Action::Back) => return Some(Transition::Pop),
            (State::Overview, Action::Confirm | Action::Right) => self.open_page(self.page, &pages),
            (State::Overview, Action::Click(index)) => self.open_page(index, &pages),
            (State::Overview, _) => self.page = moved(self.page, pages.len(), action),
            (_, Action::Back) | (State::Figures | State::Seasons, Action::Confirm) => {
                self.state = State::Overview;
            }
            (_, Action::Left) => self.open_page(self.page + pages.len() - 1, &pages),
            (_, Action::Right) => self.open_page(self.page + 1, &pages),
            (&State::Runs(row), Action::Confirm) | (State::Runs(_), Action::Click(row)) => {
                self.open_run(pages[self.page].runs()?, row, session);
            }
            (&State::Runs(row), _) => {
                self.state = State::Runs(moved(row, pages[self.page].runs()?.rows.len(), action));
            }
            (State::Seasons, _) => self.scroll.act(action),
            (State::Figures, _) => {}
        }
        None
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        let pages = Page::all(session);
        let [top, below] = split_top(area, 1);
        let [sky, body] =
            split_bottom(below, if area.height >= 40 { 2 * runs::ROWS - 1 } else { runs::ROWS });
        let mut bar = TopBar::new("Records", ui.theme);
        render_heading(frame, sky, ui);
        let panel = middle(body, MAX_WIDTH, body.height);
        match (&self.state, pages.get(self.page)) {
            (State::Overview, _) | (_, None) => {
                self.render_overview(&pages, frame, panel, session, ui);
            }
            (_, Some(page)) => {
                bar.right = format!("◂ page {} of {} ▸", self.page + 1, pages.len())
                    .fg(ui.theme.muted)
                    .into();
                ui.clicks.add(top, Action::Right);
                self.render_page(page, frame, panel, session, ui);
            }
        }
        frame.render_widget(&bar, top);
        if let Some(opened) = &self.opened {
            render_dialog(opened, frame, area, ui);
        }
    }

    fn status(&self) -> Status {
        let page = Hint::new(LEFT_RIGHT, "page");
        Status::new(match self.state {
            _ if self.opened.is_some() => vec![Hint::SELECT, Hint::CHOOSE_COLUMN, Hint::BACK],
            State::Overview => {
                vec![Hint::new(&[Action::Confirm], "open"), Hint::BACK, Hint::CHOOSE_ROW]
            }
            State::Figures => vec![Hint::BACK, page],
            State::Seasons => vec![Hint::BACK, page, Hint::new(UP_DOWN, "scroll")],
            State::Runs(_) => vec![
                Hint::BACK,
                page,
                Hint::new(UP_DOWN, "run"),
                Hint::new(&[Action::Confirm], "watch or race"),
            ],
        })
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        help::topic("Records", keymap)
    }
}
