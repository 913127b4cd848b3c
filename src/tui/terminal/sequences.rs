//! Reassembles the escape sequences that crossterm reports as separate keys.
//!
//! On a slow link an arrow may arrive as Esc, `[`, `A`, and a terminal's text
//! reply (`ESC ] … BEL`) always arrives letter by letter. Taken for keys, those
//! letters would steer, restart or quit.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// After this long with no input, an Esc counts as the Esc key, and any other sequence is over.
const WAIT: Duration = Duration::from_millis(60);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
enum State {
    #[default]
    Outside,
    /// An Esc is held back.
    Escape,
    /// An Esc has been passed on. A `[` may still be the late remainder of that Esc's sequence.
    AfterEscape,
    /// Some terminals send a line feed after the Enter.
    AfterEnter,
    /// In `ESC [` or `ESC O`.
    Control(Parameter),
    /// After `ESC ]`, `ESC P` or `ESC _`, which are also keys with Alt.
    BeforeText,
    /// In a text reply, or a paste whose start was split.
    Text,
}

/// The last number of a control sequence, as far as it has been read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
struct Parameter {
    number: u32,
    is_after_colon: bool,
}

impl Parameter {
    /// A digit makes the number longer, and any other character starts the next number.
    fn followed_by(self, c: char) -> Self {
        match c.to_digit(10) {
            Some(digit) => {
                Self { number: self.number.saturating_mul(10).saturating_add(digit), ..self }
            }
            None => Self { number: 0, is_after_colon: c == ':' },
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Input {
    /// The release of an unknown key has the code `Null`.
    Key(KeyEvent),
    FocusLost,
}

#[derive(Default)]
pub struct Sequences {
    state: State,
    /// When the current sequence ends, if nothing more arrives.
    deadline: Option<Instant>,
    inputs: VecDeque<Input>,
}

impl Sequences {
    pub fn take_inputs(&mut self) -> VecDeque<Input> {
        std::mem::take(&mut self.inputs)
    }

    /// When [`expire`](Self::expire) has an Esc to pass on.
    pub fn deadline(&self) -> Option<Instant> {
        self.deadline.filter(|_| self.state == State::Escape)
    }

    pub fn expire(&mut self, now: Instant) {
        if self.deadline.take_if(|deadline| *deadline <= now).is_some() {
            let was_escape = self.state == State::Escape;
            self.end();
            if was_escape {
                self.state = State::AfterEscape;
            }
        }
    }

    pub fn read(&mut self, key: KeyEvent, now: Instant) {
        self.expire(now);
        self.deadline = Some(now + WAIT);
        let modifiers = key.modifiers - KeyModifiers::SHIFT;
        let plain = key.code.as_char().filter(|_| modifiers.is_empty());
        let starts_text = |c| matches!(c, ']' | 'P' | '_');
        self.state = match (self.state, plain) {
            (State::Escape, Some('[' | 'O')) | (State::AfterEscape, Some('[')) => {
                State::Control(Parameter::default())
            }
            (State::Escape, Some(c)) if starts_text(c) => State::BeforeText,
            (State::AfterEnter, None)
                if key == KeyEvent::new(KeyCode::Char('j'), KeyModifiers::CONTROL) =>
            {
                State::Outside
            }
            (State::Escape, Some('\\')) => State::Outside,
            (State::Control(parameter), Some(c)) => self.control(parameter, c),
            // No reply starts with a letter, except for the `G` of kitty's graphics.
            (State::BeforeText, Some(c)) if !c.is_alphabetic() || c == 'G' => State::Text,
            (State::Text, Some(_)) => State::Text,
            (State::Text, None) if matches!(key.code, KeyCode::Enter | KeyCode::Tab) => State::Text,
            // This also ends a text reply: BEL arrives as Ctrl-G, and `ESC \` as Alt-\.
            _ => {
                self.end();
                if modifiers == KeyModifiers::ALT && key.code.as_char().is_some_and(starts_text) {
                    State::BeforeText
                } else if key.code == KeyCode::Esc && key.is_press() {
                    State::Escape
                } else {
                    self.inputs.push_back(Input::Key(key));
                    if key.code == KeyCode::Enter { State::AfterEnter } else { State::Outside }
                }
            }
        };
    }

    fn end(&mut self) {
        if std::mem::take(&mut self.state) == State::Escape {
            self.inputs.push_back(Input::Key(KeyCode::Esc.into()));
        }
    }

    fn control(&mut self, parameter: Parameter, c: char) -> State {
        let key = |code: KeyCode| Some(Input::Key(code.into()));
        self.inputs.extend(match (parameter.number, c) {
            (_, ' '..='?') => return State::Control(parameter.followed_by(c)),
            // In the kitty protocol, `:3` marks a release.
            (3, _) if parameter.is_after_colon => {
                Some(Input::Key(KeyEvent { kind: KeyEventKind::Release, ..KeyCode::Null.into() }))
            }
            (200, '~') => return State::Text,
            (_, 'A') => key(KeyCode::Up),
            (_, 'B') => key(KeyCode::Down),
            (_, 'C') => key(KeyCode::Right),
            (_, 'D') => key(KeyCode::Left),
            (0, 'M') => key(KeyCode::Enter),
            (5, '~') => key(KeyCode::PageUp),
            (6, '~') => key(KeyCode::PageDown),
            (0, 'O') => Some(Input::FocusLost),
            _ => None,
        });
        State::Outside
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `⎋` is Esc, `⌥` puts Alt on the next key, and `…` is a second of silence.
    fn read(keys: &str) -> Vec<KeyCode> {
        let mut sequences = Sequences::default();
        let mut now = Instant::now();
        let mut modifiers = KeyModifiers::NONE;
        for c in keys.chars().chain(['…']) {
            now += Duration::from_millis(if c == '…' { 1000 } else { 20 });
            match c {
                '…' => sequences.expire(now),
                '⌥' => modifiers = KeyModifiers::ALT,
                _ => {
                    let code = if c == '⎋' { KeyCode::Esc } else { KeyCode::Char(c) };
                    let modifiers = std::mem::replace(&mut modifiers, KeyModifiers::NONE);
                    sequences.read(KeyEvent::new(code, modifiers), now);
                }
            }
        }
        let code = |event| if let Input::Key(key) = event { key.code } else { KeyCode::Null };
        sequences.inputs.into_iter().map(code).collect()
    }

    #[test]
    fn a_split_key_is_that_key_alone() {
        assert_eq!(
            read("⎋[A⎋OD⎋[1;5C⎋[6~"),
            [KeyCode::Up, KeyCode::Left, KeyCode::Right, KeyCode::PageDown]
        );
    }

    #[test]
    fn a_split_release_is_not_taken_for_a_press() {
        assert_eq!(read("⎋[1;1:3D⎋[97;1:3u⎋[1;3D"), [KeyCode::Null, KeyCode::Null, KeyCode::Left]);
    }

    #[test]
    fn other_split_sequences_make_no_keys() {
        for keys in ["⎋[2 q", "⎋[?1;2c", "⎋]11;rgb:12", "⌥]11;rgb:12", "⌥P>|q", "⎋[200~1q"]
        {
            assert_eq!(read(keys), [], "{keys}");
        }
    }

    #[test]
    fn an_escape_counts_once_it_is_clearly_a_key() {
        assert_eq!(read("⎋"), [KeyCode::Esc]);
        assert_eq!(read("⎋⎋q"), [KeyCode::Esc, KeyCode::Esc, KeyCode::Char('q')]);
        assert_eq!(read("⎋…P1"), [KeyCode::Esc, KeyCode::Char('P'), KeyCode::Char('1')]);
    }

    #[test]
    fn a_late_tail_is_not_taken_for_letters() {
        assert_eq!(read("⎋…[D"), [KeyCode::Esc, KeyCode::Left]);
    }

    #[test]
    fn keys_count_after_alt_bracket_and_after_a_sequence_that_was_cut_off() {
        assert_eq!(read("⌥]pq"), [KeyCode::Char('p'), KeyCode::Char('q')]);
        assert_eq!(read("⌥]…1"), [KeyCode::Char('1')]);
        assert_eq!(read("⎋[…q"), [KeyCode::Char('q')]);
    }
}
