//! Tells pasted text from keys, where a terminal sends both alike.
//!
//! Windows marks no paste, and nor do some other terminals. A paste is then many characters that
//! arrive together, but so are real keys on a slow link. A bunch made only of the screen's keys is
//! taken for keys, and any other for a paste.

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent};

use super::App;
use crate::tui::input::{Action, KeyState};
use crate::tui::screen::{Activity, Status};
use crate::tui::terminal::{TerminalEvent, Typed};

/// A paste may come in pieces, with pauses of up to this length between them.
const MAX_PAUSE: Duration = Duration::from_millis(100);
/// Bounds the memory. A longer paste is taken in parts.
const MAX_BYTES: usize = 2_000_000;
/// In a field for text every character is a key, so only the length tells a paste.
const MIN_PASTE_IN_FIELD: usize = 8;
/// A character that comes this many times in a row is a held key.
const MIN_REPEATS: usize = 3;

/// What has come so far, while the app waits to see whether more follows.
#[derive(Default)]
pub struct Bunch {
    typed: Typed,
    silence: Duration,
}

impl Bunch {
    pub fn time_left(&self) -> Duration {
        MAX_PAUSE.saturating_sub(self.silence)
    }
}

impl App {
    pub(super) fn typed(&mut self, typed: Typed) {
        let may_be_paste = self.bunch.is_some()
            || !self.are_keys(&typed.text)
            || self.starts_with_quit(&typed.text);
        let mut bunch = self.bunch.take().unwrap_or_default();
        bunch.typed.text.push_str(&typed.text);
        bunch.typed.events.extend(typed.events);
        let can_wait = takes_pastes(self.status().activity);
        if may_be_paste && can_wait && bunch.typed.text.len() < MAX_BYTES {
            self.bunch = Some(Bunch { silence: Duration::ZERO, ..bunch });
        } else {
            self.take_whole(bunch.typed);
        }
    }

    pub(super) fn age_bunch(&mut self, elapsed: Duration) {
        if let Some(bunch) = &mut self.bunch {
            bunch.silence += elapsed;
            if bunch.time_left().is_zero() {
                self.end_bunch();
            }
        }
    }

    pub(super) fn end_bunch(&mut self) {
        if let Some(bunch) = self.bunch.take() {
            self.take_whole(bunch.typed);
        }
    }

    fn take_whole(&mut self, Typed { text, mut events }: Typed) {
        if !self.are_keys(&text) {
            // A pedal would stick without its release.
            events.retain(|event| matches!(event, TerminalEvent::KeyState(_, KeyState::Released)));
            events.push(TerminalEvent::Paste(text));
        }
        for event in events {
            self.input(event);
        }
    }

    fn are_keys(&self, text: &str) -> bool {
        if self.is_typing() {
            return without_held_key(text).chars().count() < MIN_PASTE_IN_FIELD;
        }
        let Status { hints, activity, .. } = self.status();
        let is_used = |action: &Action| {
            !takes_pastes(activity)
                || action.is_for_every_screen()
                || hints.iter().any(|hint| hint.actions.contains(action))
        };
        let text = without_held_key(text);
        text.chars().count() == 1 || text.chars().all(|c| self.actions_of(c).iter().any(is_used))
    }

    /// A slow paste may bring its first character alone.
    fn starts_with_quit(&self, text: &str) -> bool {
        let is_quit = |first| self.actions_of(first).contains(&Action::Quit);
        !self.is_typing() && text.chars().next().is_some_and(is_quit)
    }

    fn actions_of(&self, typed: char) -> Vec<Action> {
        let code = match typed {
            '\n' => KeyCode::Enter,
            '\t' => KeyCode::Tab,
            other => KeyCode::Char(other),
        };
        self.session.config.keymap.actions(KeyEvent::from(code).into())
    }
}

/// A drive takes no paste. So there every key that has an action counts, and none waits.
fn takes_pastes(activity: Activity) -> bool {
    matches!(activity, Activity::Menu | Activity::Turns)
}

fn without_held_key(text: &str) -> &str {
    let Some(first) = text.chars().next() else {
        return text;
    };
    let repeats = text.chars().take_while(|&c| c == first).count();
    if repeats >= MIN_REPEATS { text.trim_start_matches(first) } else { text }
}
