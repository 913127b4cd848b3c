//! The records of both games, and the way to watch or race a run in them.

mod dice;
mod rivals;
mod runs;

use std::rc::Rc;

use crate::dice::Rival;
use crate::highway::recording::Recording;
use crate::profile::records::Records;
use crate::setup::HighwaySetup;
use crate::tui::screens::prelude::*;
use crate::tui::widgets::Skyline;
use crate::tui::widgets::bars::TopBar;
use crate::tui::widgets::menu::{Choices, moved};
use dice::DiceFigures;
use runs::{Runs, RunsView};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Use {
    Watch,
    Race,
    Close,
}

const USES: &[(Use, &str)] = &[(Use::Watch, "Watch"), (Use::Race, "Race"), (Use::Close, "Close")];

type DrawPage = fn(&Records, Rect, &mut Buffer, Ui);

/// The pages that come after the tables of runs.
const RIVAL_PAGES: [(&str, DrawPage); 2] =
    [("The cup", rivals::draw_cup), ("The rally", rivals::draw_rally)];

/// The dialog about one run.
struct Opened {
    recording: Option<Rc<Recording>>,
    choices: Choices<Use>,
}

pub struct RecordsScreen {
    /// The index of the first table in view, and of the selected row in it.
    table: usize,
    row: usize,
    /// Whether that table has any runs to select.
    has_runs: bool,
    opened: Option<Opened>,
}

impl RecordsScreen {
    pub fn new(session: &Session) -> Self {
        let tables = Runs::all(&session.records);
        let first_with_runs = tables.iter().position(|runs| !runs.rows.is_empty());
        let has_rallied = session.records.rally.score(Rival::Steady) != [0, 0];
        Self {
            table: first_with_runs.unwrap_or(tables.len() + usize::from(has_rallied)),
            row: 0,
            has_runs: first_with_runs.is_some(),
            opened: None,
        }
    }

    fn answer(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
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
                    HighwaySetup::challenge(recording, &session.config.highway.name, session.today);
                Some(Transition::Push(Route::Drive(setup, None)))
            }
            Use::Close => None,
        }
    }
}

impl Screen for RecordsScreen {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        if self.opened.is_some() {
            return self.answer(action, session);
        }
        let (records, tables) = (&session.records, Runs::all(&session.records));
        let (count, rows) = (
            tables.len() + RIVAL_PAGES.len(),
            tables.get(self.table).map_or(&[][..], |table| &table.rows),
        );
        match action {
            Action::Back => return Some(Transition::Pop),
            Action::Confirm if rows.is_empty() => return Some(Transition::Pop),
            Action::Left => (self.table, self.row) = ((self.table + count - 1) % count, 0),
            Action::Right => (self.table, self.row) = ((self.table + 1) % count, 0),
            Action::Click(row) => self.row = row,
            _ => {}
        }
        self.row = moved(self.row, rows.len(), action);
        self.has_runs = tables.get(self.table).is_some_and(|table| !table.rows.is_empty());
        if let Action::Confirm | Action::Click(_) = action {
            let recording = rows
                .get(self.row)?
                .replay
                .as_ref()
                .and_then(|id| records.recording(id))
                .map(Rc::new);
            let choices = Choices::new(if recording.is_some() { USES } else { &USES[2..] });
            self.opened = Some(Opened { recording, choices });
        }
        None
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        let (records, theme) = (&session.records, ui.theme);
        let all = Runs::all(records);
        let (dice_rows, table_rows) = match area.height {
            ..18 => (2, runs::ROWS.min(area.height - 3)),
            44.. => (9, 2 * runs::ROWS - 1),
            _ => (4, runs::ROWS),
        };
        let rows = [Length(1), Fill(1), Length(dice_rows), Length(table_rows)];
        let [top, sky, dice, tables] = area.layout(&Layout::vertical(rows));

        let place = format!("◂ page {} of {} ▸", self.table + 1, all.len() + RIVAL_PAGES.len())
            .fg(theme.muted);
        frame.render_widget(&TopBar { right: place.into(), ..TopBar::new("Records", theme) }, top);
        ui.clicks.add(top, Action::Right);
        frame.render_widget(&Skyline { city: sky.height / 3, scroll: 0, ui }, sky);
        let heading = BigText::new("RECORDS", &theme.title[..3], ui.display);
        frame.render_widget(&heading, middle(sky, sky.width, sky.height * 3 / 5));
        frame.render_widget(&DiceFigures { record: &records.dice, ui }, dice);

        let count = usize::from(area.width / runs::WIDTH).clamp(1, all.len());
        let places = Layout::horizontal(vec![Fill(1); count]).split(tables);
        for (index, &place) in places.iter().enumerate() {
            let page = (self.table + index) % (all.len() + RIVAL_PAGES.len());
            if let Some(runs) = all.get(page) {
                frame.render_widget(
                    &RunsView { runs, selected: (index == 0).then_some(self.row), ui },
                    place,
                );
            } else {
                let (title, draw) = RIVAL_PAGES[page - all.len()];
                frame.render_widget(
                    &Panel::colored(
                        title,
                        if index == 0 { theme.player } else { theme.muted },
                        theme,
                    ),
                    place,
                );
                draw(records, Panel::inner(place), frame.buffer_mut(), ui);
            }
        }
        if let Some(Opened { recording, choices }) = &self.opened {
            let question = if recording.is_some() {
                "Watch it, or race its ghost?"
            } else {
                "This run has no recording."
            };
            let card = Card {
                lines: vec![question.into(), Line::default()],
                buttons: choices.buttons(ui),
            };
            frame.render_widget(&Dialog { card, color: theme.accent, ui }, area);
        }
    }

    fn status(&self) -> Status {
        let back = Hint::BACK;
        if self.opened.is_some() {
            return Status::new([Hint::SELECT, Hint::CHOOSE_COLUMN, back]);
        }
        let hints = [
            back,
            Hint::new(LEFT_RIGHT, "page"),
            Hint::new(UP_DOWN, "run"),
            Hint::new(&[Action::Confirm], "watch or race"),
        ];
        Status::new(&hints[..if self.has_runs { 4 } else { 2 }])
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        help::topic("Records", keymap)
    }
}
