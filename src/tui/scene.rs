//! What every screen can do, and where it can send the player.

use std::time::Duration;

use ratatui::layout::Size;

use super::keys::{Action, Hint};
use super::paint::Surface;
use super::session::Session;
use super::widgets::page::{Entry, Page};
use crate::setup::{DiceSetup, HighwaySetup, Players};

/// The time between the frames of an animation.
pub const FRAME: Duration = Duration::from_millis(16);

/// The terminal that every screen but the highway fits.
pub const SMALLEST: Size = Size::new(40, 14);

/// Screens name their successors with this, so that none imports another.
#[derive(Debug, Clone)]
pub enum Goto {
    Title,
    DieChoice(Players),
    Race(DiceSetup),
    SetupForm,
    Drive(HighwaySetup),
    Records,
    /// Opens on top of the screen, which stays.
    Page(Page),
    Quit,
}

/// A screen's part of the state machine. It does no I/O and reads no clock.
pub trait Scene {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Goto>;

    /// Draws everything but the hint line.
    fn draw(&self, surface: &mut Surface, session: &Session);

    /// The keys that work now, most important first.
    fn hints(&self) -> Vec<Hint>;

    /// What the help page says besides the keys.
    fn rules(&self) -> Vec<Entry>;

    /// Lets time pass.
    fn advance(&mut self, _elapsed: Duration, _session: &mut Session) {}

    /// How soon the picture changes by itself. A still screen is never woken.
    fn next_wake(&self) -> Option<Duration> {
        None
    }

    /// The player can no longer see the screen.
    fn interrupt(&mut self, _session: &mut Session) {}

    /// Whether a game has begun and not yet ended.
    fn has_game_under_way(&self) -> bool {
        false
    }

    /// The player leaves the game that is under way.
    fn abandon(&mut self, _session: &mut Session) {}

    /// Whether a notice may cover part of the screen now.
    fn is_between_games(&self) -> bool {
        false
    }

    /// The smallest terminal that the screen fits.
    fn least_size(&self) -> Size {
        SMALLEST
    }
}
