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

pub struct HeldKeys {
    /// Each press that has had no release, with its time. The latest is last.
    down: Vec<(KeyEvent, Instant)>,
    /// Whether releases are reported for the keys that type no character, and for those that do.
    has_releases: [bool; 2],
    /// The Windows console reports every release, and calls each repeat a press.
    is_windows: bool,
}

impl HeldKeys {
    pub fn new(is_windows: bool) -> Self {
        Self { down: Vec::new(), has_releases: [is_windows; 2], is_windows }
    }

    /// Forgets everything, since the player may come back at another terminal.
    pub fn reset(&mut self) {
        *self = Self::new(self.is_windows);
    }

    /// Whether the terminal may still send a release.
    pub fn expects_release(&self) -> bool {
        let keys = self.down.iter().filter(|(key, _)| !matches!(key.code, KeyCode::Modifier(_)));
        // Several presses and not one release show that the terminal sends none.
        let may_have_releases = self.has_releases.contains(&true) || keys.count() == 1;
        !self.is_windows && !self.down.is_empty() && may_have_releases
    }

    pub fn read(&mut self, mut key: KeyEvent, now: Instant) -> Vec<TerminalEvent> {
        let index = self.down.iter().position(|&(down, _)| is_same_key(down, key));
        if self.is_windows && key.is_press() && index.is_some() {
            key.kind = KeyEventKind::Repeat;
        }
        let mut events = Vec::new();
        if key.is_release() {
            let released = self.release(key, index);
            let is_real = released.iter().all(|&(_, pressed)| now - pressed >= MIN_PRESS);
            // The release of a key that was down before the game started proves nothing.
            self.has_releases[class(key)] |= is_real && !released.is_empty();
            let state = if is_real { KeyState::Released } else { KeyState::Unknown };
            let keys = released.into_iter().map(|(key, _)| key);
            events.extend(keys.map(|key| TerminalEvent::KeyState(key, state)));
        } else {
            self.has_releases[class(key)] |= key.is_repeat();
            events.push(TerminalEvent::Key(key));
        }
        if key.is_press() {
            self.down.retain(|&(down, _)| !is_same_key(down, key));
            self.down.push((key, now));
            // A terminal with no releases would make the list grow for ever.
            self.down.drain(..self.down.len().saturating_sub(MAX_DOWN));
        }
        let held = self.down.iter().filter(|&&(key, _)| self.has_releases[class(key)]);
        events.extend(held.map(|&(key, _)| TerminalEvent::KeyState(key, KeyState::Held)));
        events
    }

    /// Removes the presses that a release ends. `index` is that of the same key's press.
    fn release(&mut self, key: KeyEvent, index: Option<usize>) -> Vec<(KeyEvent, Instant)> {
        if key.code == KeyCode::Null {
            return std::mem::take(&mut self.down);
        }
        // Shift or the layout has changed since the press, as from `>` to `.`. The released key is
        // most likely the latest character that is not a letter.
        let renamed = || {
            let typed = self.down.iter().enumerate().filter_map(|(index, (down, _))| {
                Some((!down.code.as_char()?.is_alphabetic(), index))
            });
            key.code.as_char().and(typed.max()).map(|(_, index)| index)
        };
        index.or_else(renamed).map(|index| self.down.remove(index)).into_iter().collect()
    }
}

/// The index into `has_releases`.
fn class(key: KeyEvent) -> usize {
    key.code.as_char().is_some().into()
}

fn is_same_key(one: KeyEvent, other: KeyEvent) -> bool {
    Key::from(KeyEvent::from(one.code)) == Key::from(KeyEvent::from(other.code))
}
