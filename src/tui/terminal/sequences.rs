//! Mends the escape sequences that crossterm hands over as loose keys.
//!
//! On a slow link an arrow may arrive as Esc, `[`, `A`, and a terminal's text
//! reply (`ESC ] … BEL`) always arrives letter by letter. Taken for keys, those
//! letters would steer, restart or quit.

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::event::Event;

/// A sequence that falls silent for this long has been cut off.
const LONGEST_GAP: Duration = Duration::from_millis(500);
/// `[` and `O` mean nothing as keys, so they may follow an Esc much later.
const LONGEST_GAP_AFTER_ESCAPE: Duration = Duration::from_secs(2);
/// `P` and `X` are keys too, so they must follow faster than anyone types.
const LONGEST_GAP_BEFORE_TEXT: Duration = Duration::from_millis(40);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Sequences {
    #[default]
    Outside,
    AfterEscape,
    /// In `ESC [` or `ESC O`, with the number read so far.
    Control(u32),
    /// In a text reply, or a paste whose start was split.
    Text,
}

impl Sequences {
    /// What a key amounts to, given the `gap` since the one before.
    ///
    /// An Esc is passed on at once, and taken back if it turns out to have
    /// begun a sequence. Waiting to find out would make the key feel slow.
    pub fn read(&mut self, key: KeyEvent, gap: Duration) -> Option<Event> {
        let modifiers = key.modifiers - KeyModifiers::SHIFT;
        let plain = key.code.as_char().filter(|_| modifiers.is_empty());
        let with_alt = key.code.as_char().filter(|_| modifiers == KeyModifiers::ALT);
        let starts_text = |c| matches!(c, ']' | 'P' | '_' | '^' | 'X');
        let in_time = gap < LONGEST_GAP;

        let (next, event) = match (*self, plain) {
            (Self::AfterEscape, Some('[' | 'O')) if gap < LONGEST_GAP_AFTER_ESCAPE => {
                (Self::Control(0), Some(Event::NotEscape))
            }
            (Self::AfterEscape, Some(c)) if gap < LONGEST_GAP_BEFORE_TEXT && starts_text(c) => {
                (Self::Text, Some(Event::NotEscape))
            }
            (Self::AfterEscape, Some('\\')) if in_time => (Self::Outside, Some(Event::NotEscape)),
            (Self::Control(number), Some(c)) if in_time => control(number, c),
            (Self::Text, Some(_)) if in_time => (Self::Text, None),
            (Self::Text, None) if in_time && matches!(key.code, KeyCode::Enter | KeyCode::Tab) => {
                (Self::Text, None)
            }
            _ if with_alt.is_some_and(starts_text) => (Self::Text, None),
            _ if key.code == KeyCode::Esc => (Self::AfterEscape, Some(Event::Key(key))),
            // This also ends a text reply: BEL arrives as Ctrl-G, and `ESC \` as Alt-\.
            _ => (Self::Outside, Some(Event::Key(key))),
        };
        *self = next;
        event
    }
}

fn control(number: u32, c: char) -> (Sequences, Option<Event>) {
    let key = |code: KeyCode| Some(Event::Key(code.into()));
    let event = match (number, c) {
        (_, ' '..='?') => {
            let number =
                c.to_digit(10).map_or(0, |digit| number.saturating_mul(10).saturating_add(digit));
            return (Sequences::Control(number), None);
        }
        (200, '~') => return (Sequences::Text, None),
        (_, 'A') => key(KeyCode::Up),
        (_, 'B') => key(KeyCode::Down),
        (_, 'C') => key(KeyCode::Right),
        (_, 'D') => key(KeyCode::Left),
        (5, '~') => key(KeyCode::PageUp),
        (6, '~') => key(KeyCode::PageDown),
        (0, 'O') => Some(Event::Away),
        _ => None,
    };
    (Sequences::Outside, event)
}
