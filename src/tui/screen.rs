//! What every screen can do, and where it can send the player.

use std::ops::ControlFlow;
use std::time::Duration;

use crossterm::event::KeyEvent;
use ratatui::Frame;
use ratatui::layout::{Rect, Size};

use super::action::{Action, Hint};
use super::keymap::Keymap;
use super::session::Session;
use super::terminal::KeyState;
use super::ui::Ui;
use super::widgets::page::{Entry, Page};

/// The time between the frames of an animation.
pub const FRAME: Duration = Duration::from_millis(16);

/// The terminal that every screen but the highway fits.
pub const SMALLEST: Size = Size::new(40, 14);

pub enum Transition {
    To(Box<dyn Screen>),
    /// To a screen from which [`Back`](Self::Back) returns to this one, as it was.
    Visit(Box<dyn Screen>),
    /// To the screen that this one was visited from, or else to the title.
    Back,
    /// Opens on top of the screen, which stays.
    Page(Page),
    Quit,
}

impl Transition {
    pub fn to(screen: impl Screen + 'static) -> Self {
        Self::To(Box::new(screen))
    }

    pub fn visit(screen: impl Screen + 'static) -> Self {
        Self::Visit(Box::new(screen))
    }
}

/// A screen's part of the state machine. It does no I/O and reads no clock.
pub trait Screen {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Transition>;

    /// Draws everything but the hint line. It changes nothing but how far a list is scrolled.
    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui);

    /// The keys that work now, most important first.
    fn hints(&self) -> Vec<Hint>;

    /// What the help page says besides the keys.
    fn help(&self, keymap: &Keymap) -> Vec<Entry>;

    /// Sees each key before the keymap does, and breaks to keep it from there.
    fn key(&mut self, _key: KeyEvent, _session: &mut Session) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    /// Whether it is keeping the letters from the keymap.
    fn is_typing(&self) -> bool {
        false
    }

    fn paste(&mut self, _text: &str) {}

    /// Whether the keys for help and for quitting are not on offer.
    fn is_modal(&self) -> bool {
        self.is_typing()
    }

    /// Most terminals never say whether a key is held.
    fn key_state(&mut self, _action: Action, _state: KeyState) {}

    /// Whether it wants [`Action::Quit`] itself, to ask first.
    fn guards_quit(&self) -> bool {
        false
    }

    /// Lets time pass.
    fn advance(&mut self, _elapsed: Duration, _session: &mut Session) {}

    /// How soon the picture changes by itself. A still screen is never woken.
    fn next_wake(&self) -> Option<Duration> {
        None
    }

    /// Whether a game is running in real time.
    fn is_live(&self) -> bool {
        false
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
