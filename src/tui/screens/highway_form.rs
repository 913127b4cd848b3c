//! The choice of lanes and difficulty.

use ratatui::Frame;
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;

use super::help;
use super::highway::HighwayScreen;
use crate::highway::{Difficulty, Settings};
use crate::setup::HighwaySetup;
use crate::tui::action::{Action, Hint, LEFT_RIGHT, UP_DOWN};
use crate::tui::keymap::Keymap;
use crate::tui::screen::{Screen, Transition};
use crate::tui::session::Session;
use crate::tui::ui::Ui;
use crate::tui::widgets::menu::Menu;
use crate::tui::widgets::page::Entry;
use crate::tui::widgets::{Poster, middle};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Field {
    Lanes,
    Difficulty,
}

/// It edits the session's settings, so they are still there for the next game.
pub struct HighwayForm {
    field: Field,
    /// Whether the last key was 1, so that the next digit may make 10, 11 or 12.
    after_one: bool,
}

impl HighwayForm {
    pub fn new() -> Self {
        Self { field: Field::Lanes, after_one: false }
    }

    fn change(&self, settings: &mut Settings, step: isize) {
        match self.field {
            Field::Lanes => set_lanes(settings, settings.lanes.saturating_add_signed(step)),
            Field::Difficulty => {
                let next =
                    Difficulty::ALL.get((settings.difficulty as usize).saturating_add_signed(step));
                settings.difficulty = *next.unwrap_or(&settings.difficulty);
            }
        }
    }
}

fn set_lanes(settings: &mut Settings, lanes: usize) {
    if Settings::LANES.contains(&lanes) {
        settings.lanes = lanes;
    }
}

impl Screen for HighwayForm {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        let settings = &mut session.highway;
        let after_one = std::mem::replace(&mut self.after_one, action == Action::Digit(1));
        match action {
            Action::Back => return Some(Transition::Menu),
            Action::Confirm => {
                let setup = HighwaySetup::new(settings.clone());
                return Some(Transition::to(HighwayScreen::new(setup, session)));
            }
            Action::Up | Action::Click(0) => self.field = Field::Lanes,
            Action::Down | Action::Click(1) => self.field = Field::Difficulty,
            Action::Left => self.change(settings, -1),
            Action::Right => self.change(settings, 1),
            Action::Digit(digit) => {
                self.field = Field::Lanes;
                let tens = if after_one && digit <= 2 { 10 } else { 0 };
                set_lanes(settings, tens + usize::from(digit));
            }
            _ => {}
        }
        None
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        let Settings { lanes, difficulty, .. } = session.highway;
        let blurb = match (self.field, difficulty) {
            (Field::Lanes, _) => {
                "From 1 to 12. More lanes leave more ways through, and the coins further apart."
            }
            (_, Difficulty::Easy) => "Light traffic and many coins.",
            (_, Difficulty::Normal) => "Enough traffic to keep you weaving.",
            (_, Difficulty::Hard) => "Heavy traffic and fewer coins.",
        };
        frame.render_widget(&Poster { title: "Highway", blurb, ui }, area);
        let list = Poster::list_area(area);
        let [fields, start] = middle(list, list.width, 5).layout(&Layout::vertical([4, 1]));
        let labels =
            [format!("Lanes       ◂ {lanes:^6} ▸"), format!("Difficulty  ◂ {difficulty:^6} ▸")];
        frame.render_widget(&Menu::new(labels, self.field as usize, ui).gap(1), fields);
        let prompt = format!("  {} starts the run", ui.keymap.name(Action::Confirm));
        frame.render_widget(prompt.fg(ui.theme.muted), start);
        ui.clicks.add(start, Action::Confirm);
    }

    fn hints(&self) -> Vec<Hint> {
        vec![
            Hint::new(&[Action::Confirm], "start"),
            Hint::new(&[Action::Back], "back"),
            Hint::new(LEFT_RIGHT, "change"),
            Hint::new(UP_DOWN, "choose"),
        ]
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        help::highway(keymap)
    }
}
