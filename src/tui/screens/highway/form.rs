//! The choice of lanes, difficulty and driver, or of today's road.

use crate::highway::{Difficulty, Road, Settings};
use crate::setup::{HighwaySetup, RunKind};
use crate::tui::input::{Keymap, LEFT_RIGHT};
use crate::tui::prelude::*;
use crate::tui::route::Route;
use crate::tui::screen::{Screen, Status, Transition};
use crate::tui::screens::help;
use crate::tui::session::Session;
use crate::tui::widgets::form::{Field, Form};
use crate::tui::widgets::menu::moved;
use crate::tui::widgets::page::Entry;
use crate::tui::widgets::{TitleBackdrop, middle};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Row {
    Lanes,
    Difficulty,
    Driver,
    Road,
}

const ROWS: [Row; 4] = [Row::Lanes, Row::Difficulty, Row::Driver, Row::Road];

/// The form edits the player's settings directly, so the choices are remembered.
#[derive(Default)]
pub struct HighwayForm {
    row: usize,
    has_autopilot: bool,
    is_daily: bool,
    /// Whether the last key was 1, so that the next digit may make 10, 11 or 12.
    after_one: bool,
}

impl HighwayForm {
    fn edit(&mut self, action: Action, settings: &mut Settings) {
        let after_one = std::mem::replace(&mut self.after_one, action == Action::Digit(1));
        self.row = match action {
            Action::Digit(_) => 0,
            Action::Click(row) | Action::ClickArrow { row, .. } => row,
            _ => moved(self.row, ROWS.len(), action),
        };
        match action {
            Action::Left => self.change(settings, -1),
            Action::Right => self.change(settings, 1),
            Action::ClickArrow { step, .. } => self.change(settings, step),
            Action::Digit(digit) => {
                let tens = if after_one && digit <= 2 { 10 } else { 0 };
                set_lanes(settings, tens + usize::from(digit));
            }
            _ => {}
        }
    }

    fn change(&mut self, settings: &mut Settings, step: isize) {
        match ROWS[self.row] {
            Row::Driver => self.has_autopilot ^= true,
            Row::Road => self.is_daily ^= true,
            // Today's road is the same for everyone.
            Row::Lanes | Row::Difficulty if self.is_daily => {}
            Row::Lanes => set_lanes(settings, settings.lanes.saturating_add_signed(step)),
            Row::Difficulty => {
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
        match action {
            Action::Back => Some(Transition::Pop),
            Action::Confirm => {
                let name = session.config.local_name().to_string();
                let settings = Settings { name, ..session.config.highway.clone() };
                let setup = if self.is_daily {
                    HighwaySetup::named(&settings.name, Road::Daily(session.today))
                } else {
                    HighwaySetup::solo(settings, Road::Classic { seed: session.seeds.draw() })
                };
                let kind = if self.has_autopilot { RunKind::Autopilot } else { RunKind::Solo };
                let setup = HighwaySetup { kind, ..setup };
                Some(Transition::Replace(Route::Drive(setup, None)))
            }
            _ => {
                session.configure(|config| self.edit(action, &mut config.highway));
                None
            }
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        let usual = Settings::default();
        let Settings { lanes, difficulty, .. } =
            *if self.is_daily { &usual } else { &session.config.highway };
        let best = session
            .records
            .daily_road(session.today)
            .map(|best| format!(" Your best: {} points.", best.score));
        let daily = format!(
            "Today's road is the same for everyone, and counts for your daily streak.{}",
            best.unwrap_or_default()
        );
        let description = match (ROWS[self.row], difficulty) {
            (Row::Road, _) => &daily,
            (Row::Driver, _) => {
                "Drive yourself, or watch the autopilot, which has your keys and your view."
            }
            (Row::Lanes, _) => {
                "From 1 to 12. More lanes leave more ways through, and the coins further apart."
            }
            (_, Difficulty::Easy) => "Light traffic and many coins.",
            (_, Difficulty::Normal) => "Enough traffic to keep you weaving.",
            (_, Difficulty::Hard) => "Heavy traffic and fewer coins.",
        };
        frame.render_widget(&TitleBackdrop { title: "Classic highway", description, ui }, area);
        let list = TitleBackdrop::list_area(area);
        let [fields, start] = middle(list, list.width, 9).layout(&Layout::vertical([8, 1]));
        let values = [
            Field::stepped("Lanes", lanes),
            Field::stepped("Difficulty", difficulty),
            Field::stepped("Driver", if self.has_autopilot { "auto" } else { "you" }),
            Field::stepped("Road", if self.is_daily { "today's" } else { "new" }),
        ];
        frame.render_widget(
            &Form { fields: &values, selected: self.row, value_width: 7, gap: 1, ui },
            fields,
        );
        let prompt = format!("  {} starts the run", ui.keymap.name(Action::Confirm));
        frame.render_widget(prompt.fg(ui.theme.muted), start);
        ui.clicks.add(start, Action::Confirm);
    }

    fn status(&self) -> Status {
        Status::new([
            Hint::new(&[Action::Confirm], "start"),
            Hint::BACK,
            Hint::new(LEFT_RIGHT, "change"),
            Hint::CHOOSE_ROW,
        ])
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        help::topic("Highway", keymap)
    }
}
