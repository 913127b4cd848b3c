//! The buttons at the end of a game, and their guard against keys meant for the game.

use std::time::Duration;

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::choices::Choices;
use super::confetti;
use crate::tui::keys::{self, Action, Hint};
use crate::tui::ledger::Ledger;
use crate::tui::paint::Surface;
use crate::tui::paint::palette::{MUTED, ORANGE};

/// How long Enter and Space are ignored.
const GUARD: Duration = Duration::from_millis(500);
/// An arrow that comes sooner than this after the last one is taken for a held key.
const KEY_REPEAT: Duration = Duration::from_millis(300);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Again,
    Menu,
    Review,
}

const BUTTONS: &[(Next, &str)] =
    &[(Next::Again, "Play again"), (Next::Menu, "Menu"), (Next::Review, "Review")];

#[derive(Debug, Clone)]
pub struct Ending {
    choices: Choices<Next>,
    age: Duration,
    celebrating: bool,
    /// Arrows are ignored before this age.
    arrows_from: Duration,
}

impl Ending {
    pub fn new() -> Self {
        Self {
            choices: Choices::new(&BUTTONS[..2]),
            age: Duration::ZERO,
            celebrating: false,
            arrows_from: Duration::ZERO,
        }
    }

    pub fn with_review() -> Self {
        Self { choices: Choices::new(BUTTONS), ..Self::new() }
    }

    pub fn hints(&self) -> Vec<Hint> {
        let mut hints =
            vec![(keys::CONFIRM, "select"), (keys::LEFT_RIGHT, "choose"), (keys::RESTART, "again")];
        hints.extend(self.choices.offers(Next::Review).then_some((keys::REVIEW, "review")));
        hints.push((keys::BACK, "menu"));
        hints
    }

    /// For a game that ends while arrow keys are down.
    pub fn ignoring_held_arrows(self) -> Self {
        Self { arrows_from: GUARD, ..self }
    }

    pub fn next_wake(&self) -> Option<Duration> {
        self.is_celebrating().then_some(confetti::FRAME)
    }

    pub fn celebrating(self, celebrating: bool) -> Self {
        Self { celebrating, ..self }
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
            Action::Review => Some(Next::Review).filter(|&next| self.choices.offers(next)),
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

/// The line on what the game did to the records: `saved`, if it counted and was.
pub fn standing(uncounted: Option<&str>, ledger: &Ledger, saved: Span<'static>) -> Line<'static> {
    match uncounted {
        Some(reason) => format!("Did not count: {reason}").fg(MUTED).into(),
        None if ledger.is_saved() => saved.into(),
        None => "Could not save the result".fg(ORANGE).into(),
    }
}
