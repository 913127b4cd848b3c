//! The menu of a paused game.

use super::menu::Choices;
use crate::tui::prelude::*;
use crate::tui::widgets::{Card, Dialog};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PauseChoice {
    Resume,
    Restart,
    Menu,
    Quit,
}

/// The menu of a paused game, which is shown as a [`Dialog`].
#[derive(Debug, Clone)]
pub struct Pause {
    choices: Choices<PauseChoice>,
    /// The question, if the game was paused to ask one.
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

    /// Asks before quitting or restarting, since the key may have been hit by mistake.
    ///
    /// Pressing that key again is no answer, because a held key repeats.
    pub fn asking(action: Action) -> Self {
        if action == Action::Quit {
            Self::with_question("Quit the game?", PauseChoice::Quit, "Quit")
        } else {
            Self::with_question("Start again?", PauseChoice::Restart, "Restart")
        }
    }

    fn with_question(question: &'static str, choice: PauseChoice, label: &'static str) -> Self {
        let choices = Choices::new(&[(PauseChoice::Resume, "Resume"), (choice, label)]);
        Self { choices, question: Some(question) }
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
        let mut lines = vec!["PAUSED".fg(color).bold().into()];
        lines.extend(self.question.map(Line::from));
        lines.push(Line::default());
        Dialog { card: Card { lines, buttons: self.choices.buttons(ui) }, color, ui }
    }
}
