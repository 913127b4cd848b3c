//! The buttons at the end of a game, and their guard against keys meant for the game.

use std::time::Duration;

use super::confetti::{self, Confetti};
use super::menu::{Buttons, Choices};
use crate::tui::action::{Action, Hint, LEFT_RIGHT};
use crate::tui::theme::Theme;
use crate::tui::ui::Ui;

/// How long Enter, Space and clicks are ignored.
const GUARD: Duration = Duration::from_millis(500);
/// A key that is held has begun to repeat by now.
const REPEAT_DELAY: Duration = Duration::from_millis(700);
/// A key that comes sooner than this after the last one is taken for a held key.
const KEY_REPEAT: Duration = Duration::from_millis(250);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Again,
    Menu,
    Review,
    /// To the next stage.
    Onward,
    Watch,
    Share,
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
    /// And so are Enter and Space before this one.
    confirm_from: Duration,
}

impl Ending {
    pub fn new() -> Self {
        Self {
            choices: Choices::new(&BUTTONS[..2]),
            age: Duration::ZERO,
            celebrating: false,
            arrows_from: Duration::ZERO,
            confirm_from: REPEAT_DELAY,
        }
    }

    pub fn with_buttons(buttons: &'static [(Next, &'static str)]) -> Self {
        Self { choices: Choices::new(buttons), ..Self::new() }
    }

    pub fn with_review() -> Self {
        Self::with_buttons(BUTTONS)
    }

    /// For a race of a match that goes on.
    pub fn in_match() -> Self {
        Self::with_buttons(&[
            (Next::Again, "Next race"),
            (Next::Menu, "Cup"),
            (Next::Review, "Review"),
        ])
    }

    pub fn after_match() -> Self {
        Self::with_buttons(&[
            (Next::Menu, "Go on"),
            (Next::Again, "Rematch"),
            (Next::Review, "Review"),
        ])
    }

    pub fn hints(&self) -> Vec<Hint> {
        let mut hints = vec![
            Hint::new(&[Action::Confirm], "select"),
            Hint::new(LEFT_RIGHT, "choose"),
            Hint::new(&[Action::Restart], "again"),
        ];
        hints.extend(
            self.choices.offers(Next::Review).then_some(Hint::new(&[Action::Review], "review")),
        );
        hints.extend(
            self.choices.offers(Next::Share).then_some(Hint::new(&[Action::Share], "share")),
        );
        hints.push(Hint::new(&[Action::Back], "back"));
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
            Action::Share => Some(Next::Share).filter(|&next| self.choices.offers(next)),
            Action::Back => Some(Next::Menu),
            Action::Click(_) if self.age < GUARD => None,
            Action::Confirm if self.age < self.confirm_from => {
                // An early one may be a press whose repeats are still to come.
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

    /// How long the celebration has gone on, or did.
    pub fn celebration(&self) -> Duration {
        if self.celebrating { self.age.min(confetti::LENGTH) } else { Duration::ZERO }
    }

    pub fn buttons<'a>(&self, ui: Ui<'a>) -> Buttons<'a> {
        self.choices.buttons(ui)
    }

    pub fn confetti<'a>(&self, theme: &'a Theme) -> Option<Confetti<'a>> {
        self.is_celebrating().then_some(Confetti { age: self.age, theme })
    }
}
