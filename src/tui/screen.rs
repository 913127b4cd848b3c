//! What every screen can do, and where it can send the player.

use std::time::Duration;

use crossterm::event::KeyEvent;

use super::input::KeyState;
use super::route::Route;
use super::session::{Session, WorkResult};
use super::widgets::page::Entry;
use crate::live::Snapshot;
use crate::tui::input::Keymap;
use crate::tui::prelude::*;

/// The terminal that every screen but the highway fits.
pub const MIN_SIZE: Size = Size::new(40, 14);

/// A screen's part of the state machine. It does no I/O and reads no clock.
pub trait Screen {
    /// Does what a key or a click asks for.
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Transition>;

    /// Takes in everything else that happens.
    fn handle(&mut self, _event: ScreenEvent, _session: &mut Session) {}

    /// Takes pasted text, if the screen's [`Keyboard`] says that it wants it.
    fn paste(&mut self, _text: &str, _session: &mut Session) -> Option<Transition> {
        None
    }

    /// Takes the result of work that this screen has started. A result waits while another screen
    /// covers this one.
    fn receive(&mut self, _result: WorkResult, _session: &mut Session) -> Option<Transition> {
        None
    }

    /// Draws everything but the hint line. It changes nothing but how far a list is scrolled.
    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui);

    fn status(&self) -> Status;

    /// What the help page says besides the keys.
    fn help(&self, keymap: &Keymap) -> Vec<Entry>;
}

#[derive(Debug, Clone, Copy)]
pub enum ScreenEvent<'a> {
    Elapsed(Duration),
    /// Comes before the key's action, or in place of it while the screen takes text.
    Key(KeyEvent),
    KeyState(Action, KeyState),
    /// A live race, or its connection, has changed.
    Link(&'a Snapshot),
    /// The player can no longer see the screen.
    Hidden,
    /// The screen is about to close, perhaps in the middle of a game.
    Closing,
}

pub enum Transition {
    /// Opens a screen on top of this one.
    Push(Route),
    Replace(Route),
    /// Goes back to the screen under this one, or else to the title.
    Pop,
    /// Covers this screen with a page that has this title.
    Show(&'static str, Vec<Entry>),
    Quit,
}

/// What the app needs to know of a screen as it now is.
pub struct Status {
    /// The keys that work, most important first.
    pub hints: Vec<Hint>,
    pub activity: Activity,
    pub keyboard: Keyboard,
    /// How soon the picture changes by itself. A still screen is never woken.
    pub next_wake: Option<Duration>,
    pub min_size: Size,
    /// The speed of the car, while its engine is running.
    pub engine: Option<f64>,
    pub mouse: Mouse,
}

impl Status {
    /// That of a menu.
    pub fn new(hints: impl Into<Vec<Hint>>) -> Self {
        Self {
            hints: hints.into(),
            activity: Activity::Menu,
            keyboard: Keyboard::Actions,
            next_wake: None,
            min_size: MIN_SIZE,
            engine: None,
            mouse: Mouse::Clicks,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Activity {
    /// No game is under way.
    Menu,
    /// A drive has not started yet, so leaving it loses nothing.
    Countdown,
    /// A game of turns is under way.
    Turns,
    /// A drive is under way, but its clock is stopped.
    InGame,
    /// A game is running in real time.
    Live,
}

/// What the mouse is for on a screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mouse {
    Clicks,
    /// The terminal keeps the mouse, so that the player can select text.
    SelectsText,
}

/// How a screen takes keys.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Keyboard {
    Actions,
    /// The screen gets [`Action::Quit`] too, so that it can ask first.
    GuardsQuit,
    /// The screen is asking, and the keys for help and for quitting are not offered.
    Question,
    /// The screen gets pasted text too.
    TakesPastes,
    /// The screen waits for work in the background, and keys are kept until that is done.
    Postponed,
    /// Keys are text, and not actions.
    Text,
    /// Like `Text`, but Enter is [`Action::Confirm`].
    Message,
}
