//! All that can happen to the state machine.

use std::time::Duration;

use jiff::civil::DateTime;
use ratatui::layout::Size;

use super::session::{SaveResult, ScreenId, WorkResult};
use super::terminal::TerminalEvent;
use crate::live::Snapshot;
use crate::profile::records::Update;

pub enum Event {
    /// The terminal is open and has this size, so the first screen can open.
    Started(Size),
    Terminal(TerminalEvent),
    /// The time since the last such event, and the time now in UTC.
    TimePassed(Duration, DateTime),
    /// Saving or reading the records has ended.
    Saved(Box<SaveResult>),
    /// Work in the background, such as solving a race, has ended.
    WorkDone(ScreenId, WorkResult),
    /// A live race, or its connection, has changed.
    Link(Box<Snapshot>),
    /// A live race adds this to the records. It may come after its screen has closed.
    LiveResult(Box<Update>),
    /// Holds the reason why there is no sound, or `None` once the sound is back.
    SoundFailure(Option<String>),
}
