//! The menu of a paused game.

use ratatui::style::Stylize;
use ratatui::text::Line;

use super::menu::Choices;
use super::{Card, Dialog};
use crate::tui::action::{Action, Hint, LEFT_RIGHT};
use crate::tui::ui::Ui;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unpause {
    Resume,
    Restart,
    Menu,
}

#[derive(Debug, Clone)]
pub struct Pause(Choices<Unpause>);

impl Pause {
    pub const HINTS: [Hint; 4] = [
        Hint::new(&[Action::Pause], "resume"),
        Hint::new(LEFT_RIGHT, "choose"),
        Hint::new(&[Action::Confirm], "select"),
        Hint::new(&[Action::Restart], "restart"),
    ];

    pub fn new() -> Self {
        Self(Choices::new(&[
            (Unpause::Resume, "Resume"),
            (Unpause::Restart, "Restart"),
            (Unpause::Menu, "Menu"),
        ]))
    }

    pub fn act(&mut self, action: Action) -> Option<Unpause> {
        match action {
            Action::Pause | Action::Back => Some(Unpause::Resume),
            Action::Restart => Some(Unpause::Restart),
            _ => self.0.act(action),
        }
    }

    pub fn dialog<'a>(&self, ui: Ui<'a>) -> Dialog<'a> {
        let color = ui.theme.accent;
        let lines = vec!["PAUSED".fg(color).bold().into(), Line::default()];
        Dialog { card: Card { lines, buttons: self.0.buttons(ui) }, color, ui }
    }
}
