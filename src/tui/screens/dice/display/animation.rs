//! The clock of a board that is catching up with what the rules have already played.

use std::time::Duration;

use crate::dice::{Contest, Game};
use crate::setup::DiceSetup;
use crate::tui::prelude::*;
use crate::tui::screens::dice::scene::{self, Scene};
use crate::tui::session::Session;

/// Each method takes the game as it now stands, since a live friend may play on meanwhile.
pub struct Animation {
    /// The race at the latest question that the player has seen.
    pub before: Box<Contest>,
    age: Duration,
}

impl Animation {
    pub fn new(before: Contest) -> Self {
        Self { before: before.into(), age: Duration::ZERO }
    }

    pub fn ends_within(&self, elapsed: Duration, game: &Game) -> bool {
        self.age + elapsed >= scene::length(&self.before.game, game)
    }

    /// Also plays the sounds that fall in this time.
    pub fn advance(&mut self, elapsed: Duration, game: &Game, session: &mut Session) {
        session.play(scene::sounds_after(&self.before.game, game, self.age, elapsed));
        self.age += elapsed;
    }

    pub fn scene<'a>(&'a self, setup: &DiceSetup, game: &'a Game, theme: &Theme) -> Scene<'a> {
        Scene::new(setup, &self.before.game, game, self.age, theme)
    }
}
