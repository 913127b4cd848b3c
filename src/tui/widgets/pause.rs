//! The menu of a paused game.

use super::menu::Choices;
use crate::tui::widgets::prelude::*;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PauseChoice {
    Resume,
    Restart,
    Menu,
    Quit,
}

#[derive(Debug, Clone)]
pub struct Pause {
    choices: Choices<PauseChoice>,
    /// What it asks, if the game was paused to ask something.
    question: Option<&'static str>,
}

impl Pause {
    pub const HINTS: [Hint; 4] = [
        Hint::new(&[Action::Pause], "resume"),
        Hint::CHOOSE_COLUMN,
        Hint::SELECT,
        Hint::new(&[Action::Restart], "restart"),
    ];

    pub fn new() -> Self {
        let choices = Choices::new(&[
            (PauseChoice::Resume, "Resume"),
            (PauseChoice::Restart, "Restart"),
            (PauseChoice::Menu, "Menu"),
        ]);
        Self { choices, question: None }
    }

    /// For a race that is saved, and so cannot be started again.
    pub fn without_restart() -> Self {
        Self {
            choices: Choices::new(&[
                (PauseChoice::Resume, "Resume"),
                (PauseChoice::Menu, "Save and leave"),
            ]),
            question: None,
        }
    }

    /// For a key that may have been hit by mistake. Only a button answers, since a key may repeat.
    pub fn asking(action: Action) -> Self {
        let (question, buttons): (_, &[_]) = if action == Action::Quit {
            ("Quit the game?", &[(PauseChoice::Resume, "Resume"), (PauseChoice::Quit, "Quit")])
        } else {
            ("Start again?", &[(PauseChoice::Resume, "Resume"), (PauseChoice::Restart, "Restart")])
        };
        Self { choices: Choices::new(buttons), question: Some(question) }
    }

    pub fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    pub fn act(&mut self, action: Action) -> Option<PauseChoice> {
        match action {
            Action::Pause | Action::Back => Some(PauseChoice::Resume),
            Action::Restart if !self.is_asking() => Some(PauseChoice::Restart),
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
