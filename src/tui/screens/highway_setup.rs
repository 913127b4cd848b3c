//! The choice of lanes and difficulty.

use ratatui::style::Stylize;

use super::rules;
use crate::highway::{Difficulty, Settings};
use crate::num::unsigned;
use crate::setup::HighwaySetup;
use crate::tui::keys::{self, Action, Hint};
use crate::tui::paint::Surface;
use crate::tui::paint::palette::{GOLD, MUTED};
use crate::tui::scene::{Goto, Scene};
use crate::tui::session::Session;
use crate::tui::widgets::choices::item;
use crate::tui::widgets::page::Entry;
use crate::tui::widgets::poster;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Field {
    Lanes,
    Difficulty,
}

/// It edits the session's settings, so they are still there for the next game.
#[derive(Clone)]
pub struct SetupForm {
    field: Field,
    /// Whether the last key was 1, so that the next digit may make 10, 11 or 12.
    after_one: bool,
}

impl SetupForm {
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

impl Scene for SetupForm {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Goto> {
        let settings = &mut session.highway;
        let after_one = std::mem::replace(&mut self.after_one, action == Action::Digit(1));
        match action {
            Action::Back => return Some(Goto::Title),
            Action::Confirm => return Some(Goto::Drive(HighwaySetup::new(settings.clone()))),
            Action::Up => self.field = Field::Lanes,
            Action::Down => self.field = Field::Difficulty,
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

    fn draw(&self, surface: &mut Surface, session: &Session) {
        let Settings { lanes, difficulty, .. } = session.highway;
        let blurb = match (self.field, difficulty) {
            (Field::Lanes, _) => {
                "From 1 to 12. More lanes leave more ways through, and the coins further apart."
            }
            (_, Difficulty::Easy) => "Light traffic and many coins.",
            (_, Difficulty::Normal) => "Enough traffic to keep you weaving.",
            (_, Difficulty::Hard) => "Heavy traffic and fewer coins.",
        };
        poster::draw(surface, "Highway", blurb, |list, _| {
            let (width, top) = (unsigned(list.width), list.height / 2 - 2);
            let rows = [
                (Field::Lanes, format!("Lanes       ◂ {lanes:^6} ▸")),
                (Field::Difficulty, format!("Difficulty  ◂ {difficulty:^6} ▸")),
            ];
            for ((field, label), y) in rows.into_iter().zip([top, top + 2]) {
                list.text(0, y, item(&label, field == self.field, width, GOLD));
            }
            list.text(2, top + 4, "Enter starts the run".fg(MUTED));
        });
    }

    fn hints(&self) -> Vec<Hint> {
        vec![
            (keys::CONFIRM, "start"),
            (keys::BACK, "back"),
            (keys::LEFT_RIGHT, "change"),
            (keys::UP_DOWN, "choose"),
        ]
    }

    fn rules(&self) -> Vec<Entry> {
        rules::highway()
    }
}
