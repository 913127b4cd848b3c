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
    Quit,
}

#[derive(Debug, Clone)]
pub struct Pause {
    choices: Choices<Unpause>,
    /// What it asks, if the game was paused to ask something.
    question: Option<&'static str>,
}

impl Pause {
    pub const HINTS: [Hint; 4] = [
        Hint::new(&[Action::Pause], "resume"),
        Hint::new(LEFT_RIGHT, "choose"),
        Hint::new(&[Action::Confirm], "select"),
        Hint::new(&[Action::Restart], "restart"),
    ];

    pub fn new() -> Self {
        let choices = Choices::new(&[
            (Unpause::Resume, "Resume"),
            (Unpause::Restart, "Restart"),
            (Unpause::Menu, "Menu"),
        ]);
        Self { choices, question: None }
    }

    /// A cup race cannot be started again.
    pub fn in_cup() -> Self {
        Self {
            choices: Choices::new(&[
                (Unpause::Resume, "Resume"),
                (Unpause::Menu, "Save and leave"),
            ]),
            question: None,
        }
    }

    /// For a key that may have been hit by mistake. Only a button answers, since a key may repeat.
    pub fn asking(action: Action) -> Self {
        let (question, buttons): (_, &[_]) = if action == Action::Quit {
            ("Quit the game?", &[(Unpause::Resume, "Resume"), (Unpause::Quit, "Quit")])
        } else {
            ("Start again?", &[(Unpause::Resume, "Resume"), (Unpause::Restart, "Restart")])
        };
        Self { choices: Choices::new(buttons), question: Some(question) }
    }

    pub fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    pub fn act(&mut self, action: Action) -> Option<Unpause> {
        match action {
            Action::Pause | Action::Back => Some(Unpause::Resume),
            Action::Restart if !self.is_asking() => Some(Unpause::Restart),
            _ => self.choices.act(action),
        }
    }

    pub fn dialog<'a>(&self, ui: Ui<'a>) -> Dialog<'a> {
        let color = ui.theme.accent;
        let mut lines = vec!["PAUSED".fg(color).bold().into(), Line::default()];
        lines.splice(1..1, self.question.map(Line::from));
        Dialog { card: Card { lines, buttons: self.choices.buttons(ui) }, color, ui }
    }
}
