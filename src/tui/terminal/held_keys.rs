//! Tracks which keys are down, however the terminal reports them.
//!
//! A terminal may report no releases, or only those of the arrows, or send each release
//! together with its press. A release may also name another character than its press did.

use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind};

use super::event::TerminalEvent;
use crate::tui::input::{Key, KeyState};

/// Nobody releases a key this quickly, so a quicker release was made up by the terminal.
const MIN_PRESS: Duration = Duration::from_millis(10);
const MAX_DOWN: usize = 10;

#[derive(Clone, Copy)]
struct Press {
    key: KeyEvent,
    time: Instant,
}

/// The kinds of key whose releases the terminal is known to report.
struct KnownReleases {
    of_characters: bool,
    of_other_keys: bool,
}

impl KnownReleases {
    fn any(&self) -> bool {
        self.of_characters || self.of_other_keys
    }

    fn include(&self, key: KeyEvent) -> bool {
        if key.code.as_char().is_some() { self.of_characters } else { self.of_other_keys }
    }

    fn add_kind_of(&mut self, key: KeyEvent) {
        if key.code.as_char().is_some() {
            self.of_characters = true;
        } else {
            self.of_other_keys = true;
        }
    }
}

pub struct HeldKeys {
    /// Each press that has had no release. The latest is last.
    down: Vec<Press>,
    releases: KnownReleases,
    /// The Windows console reports every release, and calls each repeat a press.
    is_windows: bool,
}

impl HeldKeys {
    pub fn new(is_windows: bool) -> Self {
        let releases = KnownReleases { of_characters: is_windows, of_other_keys: is_windows };
        Self { down: Vec::new(), releases, is_windows }
    }

    /// Forgets everything, since the player may come back at another terminal.
    pub fn reset(&mut self) {
        *self = Self::new(self.is_windows);
    }

    /// Whether the terminal may still send a release.
    pub fn expects_release(&self) -> bool {
        let keys = self.down.iter().filter(|press| !matches!(press.key.code, KeyCode::Modifier(_)));
        // Several presses and not one release show that the terminal sends none.
        let may_have_releases = self.releases.any() || keys.count() == 1;
        !self.is_windows && !self.down.is_empty() && may_have_releases
    }

    pub fn read(&mut self, mut key: KeyEvent, now: Instant) -> Vec<TerminalEvent> {
        let index = self.down.iter().position(|press| is_same_key(press.key, key));
        if self.is_windows && key.is_press() && index.is_some() {
            key.kind = KeyEventKind::Repeat;
        }
        let mut events = Vec::new();
        if key.is_release() {
            let released = self.release(key, index);
            let is_real = released.iter().all(|press| now - press.time >= MIN_PRESS);
            // The release of a key that was down before the game started proves nothing.
            if is_real && !released.is_empty() {
                self.releases.add_kind_of(key);
            }
            let state = if is_real { KeyState::Released } else { KeyState::Unknown };
            let keys = released.into_iter().map(|press| press.key);
            events.extend(keys.map(|key| TerminalEvent::KeyState(key, state)));
        } else {
            // A terminal that marks repeats also reports releases.
            if key.is_repeat() {
                self.releases.add_kind_of(key);
            }
            events.push(TerminalEvent::Key(key));
        }
        if key.is_press() {
            self.down.retain(|press| !is_same_key(press.key, key));
            self.down.push(Press { key, time: now });
            // A terminal with no releases would make the list grow for ever.
            self.down.drain(..self.down.len().saturating_sub(MAX_DOWN));
        }
        let held =
            self.down.iter().map(|press| press.key).filter(|&key| self.releases.include(key));
        events.extend(held.map(|key| TerminalEvent::KeyState(key, KeyState::Held)));
        events
    }

    /// Removes the presses that a release ends. `index` is that of the same key's press.
    fn release(&mut self, key: KeyEvent, index: Option<usize>) -> Vec<Press> {
        if key.code == KeyCode::Null {
            return std::mem::take(&mut self.down);
        }
        let index = index.or_else(|| self.renamed_press(key));
        index.map(|index| self.down.remove(index)).into_iter().collect()
    }

    /// Guesses which press a release belongs to, when Shift or the layout has changed in between,
    /// as from `>` to `.`. The best guess is the latest character that is not a letter.
    fn renamed_press(&self, release: KeyEvent) -> Option<usize> {
        release.code.as_char()?;
        let latest = |test: fn(char) -> bool| {
            self.down.iter().rposition(|press| press.key.code.as_char().is_some_and(test))
        };
        latest(|c| !c.is_alphabetic()).or_else(|| latest(char::is_alphabetic))
    }
}

fn is_same_key(one: KeyEvent, other: KeyEvent) -> bool {
    Key::from(KeyEvent::from(one.code)) == Key::from(KeyEvent::from(other.code))
}
