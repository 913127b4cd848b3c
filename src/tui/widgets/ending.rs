//! The buttons at the end of a game, and their guard against keys meant for the game.

use std::time::Duration;

use ratatui::text::Line;

use super::choices::Choices;
use super::confetti;
use crate::tui::keys::{self, Action, Hint};
use crate::tui::paint::Surface;

/// How long Enter and Space are ignored.
const GUARD: Duration = Duration::from_millis(500);
/// An arrow that comes sooner than this after the last one is taken for a held key.
const KEY_REPEAT: Duration = Duration::from_millis(150);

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
    /// Arrows are ignored before this age.
    arrows_from: Duration,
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
            arrows_from: Duration::ZERO,
        }
    }

    /// For a game that ends while arrow keys are down.
    pub fn ignoring_held_arrows(self) -> Self {
        Self { arrows_from: GUARD, ..self }
    }

    pub fn next_wake(&self) -> Option<Duration> {
        self.is_celebrating().then_some(confetti::FRAME)
    }

    pub fn celebrate(&mut self, celebrating: bool) {
        self.celebrating = celebrating;
    }

    fn is_celebrating(&self) -> bool {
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
            Action::Up | Action::Down | Action::Left | Action::Right
                if self.age < self.arrows_from =>
            {
                self.arrows_from = self.arrows_from.max(self.age + KEY_REPEAT);
                None
            }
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
