//! The buttons at the end of a game, and their guard against keys meant for the game.

use std::time::Duration;

use super::confetti::{self, Confetti};
use super::menu::Choices;

use crate::tui::prelude::*;
use crate::tui::widgets::FRAME;

/// How long Enter, Space and clicks are ignored.
const GUARD: Duration = Duration::from_millis(500);
/// A key that is held has begun to repeat by now.
const REPEAT_DELAY: Duration = Duration::from_millis(700);
/// A key that comes sooner than this after the last one is taken for a held key.
const KEY_REPEAT: Duration = Duration::from_millis(250);

/// The buttons at the end of a game, which at first ignore keys that were meant for the game.
///
/// `T` is the type of a button, since each game has its own.
#[derive(Debug, Clone)]
pub struct EndMenu<T> {
    pub choices: Choices<T>,
    age: Duration,
    celebrating: bool,
    /// Arrows are ignored before this age.
    arrows_from: Duration,
    /// Enter and Space are ignored before this age.
    confirm_from: Duration,
}

pub const HINTS: [Hint; 3] =
    [Hint::SELECT, Hint::CHOOSE_COLUMN, Hint::new(&[Action::Restart], "again")];

impl<T: Copy + PartialEq> EndMenu<T> {
    pub fn new(buttons: &[(T, &'static str)], celebrating: bool) -> Self {
        Self {
            choices: Choices::new(buttons),
            age: Duration::ZERO,
            celebrating,
            arrows_from: Duration::ZERO,
            confirm_from: REPEAT_DELAY,
        }
    }

    /// For a game that ends while arrow keys are down.
    pub fn ignoring_held_arrows(self) -> Self {
        Self { arrows_from: GUARD, ..self }
    }

    pub fn next_wake(&self) -> Option<Duration> {
        self.is_celebrating().then_some(FRAME)
    }

    fn is_celebrating(&self) -> bool {
        self.celebrating && self.age < confetti::LENGTH
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.age += elapsed;
    }

    pub fn act(&mut self, action: Action) -> Option<T> {
        match action {
            Action::Click(_) if self.age < GUARD => None,
            Action::Confirm if self.age < self.confirm_from => {
                // An early Enter may be the start of a held key, whose repeats are still to come.
                let silence = if self.age < GUARD { REPEAT_DELAY } else { KEY_REPEAT };
                self.confirm_from = self.confirm_from.max(self.age + silence);
                None
            }
            Action::Up | Action::Down | Action::Left | Action::Right
                if self.age < self.arrows_from =>
            {
                self.arrows_from = self.arrows_from.max(self.age + KEY_REPEAT);
                None
            }
            _ => self.choices.act(action),
        }
    }

    /// For a button that has a key of its own. A player who has pressed that is no longer racing, so
    /// the next Enter is meant for this menu.
    pub fn shortcut(&mut self, button: T) -> Option<T> {
        self.choices.offers(button).then(|| {
            self.confirm_from = Duration::ZERO;
            self.arrows_from = Duration::ZERO;
            button
        })
    }

    /// The time since the celebration began. It stops growing when the celebration ends.
    pub fn celebration(&self) -> Duration {
        if self.celebrating { self.age.min(confetti::LENGTH) } else { Duration::ZERO }
    }

    pub fn confetti<'a>(&self, theme: &'a Theme) -> Option<Confetti<'a>> {
        self.is_celebrating().then_some(Confetti { age: self.age, theme })
    }
}
