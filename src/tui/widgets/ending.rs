//! The buttons at the end of a game, and their guard against keys meant for the game.

use std::time::Duration;

use ratatui::text::Line;

use super::choices::Choices;
use super::confetti;
use crate::tui::keys::{self, Action, Hint};
use crate::tui::paint::Surface;

/// How long Enter and Space are ignored.
const GUARD: Duration = Duration::from_millis(500);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Again,
    Menu,
}

#[derive(Debug, Clone)]
pub struct Ending {
    choices: Choices<Next>,
    age: Duration,
    celebrating: bool,
}

impl Ending {
    pub const HINTS: [Hint; 4] = [
        (keys::CONFIRM, "select"),
        (keys::LEFT_RIGHT, "choose"),
        (keys::RESTART, "play again"),
        (keys::BACK, "menu"),
    ];

    pub fn new() -> Self {
        Self {
            choices: Choices::new(&[(Next::Again, "Play again"), (Next::Menu, "Menu")]),
            age: Duration::ZERO,
            celebrating: false,
        }
    }

    pub fn celebrate(&mut self, celebrating: bool) {
        self.celebrating = celebrating;
    }

    pub fn is_celebrating(&self) -> bool {
        self.celebrating && self.age < confetti::LENGTH
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.age += elapsed;
    }

    pub fn act(&mut self, action: Action) -> Option<Next> {
        match action {
            Action::Restart => Some(Next::Again),
            Action::Back => Some(Next::Menu),
            Action::Confirm if self.age < GUARD => None,
            _ => self.choices.act(action),
        }
    }

    pub fn buttons(&self) -> Line<'static> {
        self.choices.buttons()
    }

    pub fn draw_confetti(&self, surface: &mut Surface) {
        if self.is_celebrating() {
            confetti::draw(surface, self.age);
        }
    }
}
