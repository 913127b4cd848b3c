//! One key, as it is pressed, as it is written in a file and as it is shown.

use std::fmt;
use std::str::FromStr;

use crokey::KeyCombination;
use crossterm::event::KeyCode::{self, Char};
use crossterm::event::{KeyEvent, KeyModifiers};

use super::Action;
use crate::util::text;

/// A key with its modifiers. Letter case and Shift make no difference.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Key {
    code: KeyCode,
    modifiers: KeyModifiers,
}

impl Key {
    pub const fn plain(code: KeyCode) -> Self {
        Self { code, modifiers: KeyModifiers::NONE }
    }

    pub const fn ctrl(letter: char) -> Self {
        Self { code: Char(letter), modifiers: KeyModifiers::CONTROL }
    }

    fn new(code: KeyCode, modifiers: KeyModifiers) -> Self {
        match (code, modifiers - KeyModifiers::SHIFT) {
            // Some terminals send these for Enter, Backspace, Tab and Esc.
            (Char('j' | 'm'), KeyModifiers::CONTROL) => Self::plain(KeyCode::Enter),
            (Char('h'), KeyModifiers::CONTROL) => Self::plain(KeyCode::Backspace),
            (Char('i'), KeyModifiers::CONTROL) => Self::plain(KeyCode::Tab),
            (Char('['), KeyModifiers::CONTROL) => Self::plain(KeyCode::Esc),
            (Char(c), modifiers) => {
                let lower = text::ascii_numeral(c).to_lowercase().next().unwrap_or(c);
                Self { code: Char(lower), modifiers }
            }
            _ => Self::plain(code),
        }
    }

    /// The key in the same place on a Latin keyboard, if this is a Russian, Greek or full-width
    /// character.
    pub fn as_latin(self) -> Self {
        const LAYOUTS: [(&str, &str); 2] = [
            ("йцукенгшщзхъфывапролджэячсмитьбюі", "qwertyuiop[]asdfghjkl;'zxcvbnm,.s"),
            ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
        ];
        let mut pairs = LAYOUTS.iter().flat_map(|(own, latin)| own.chars().zip(latin.chars()));
        let twin = pairs.find_map(|(letter, latin)| (self.code == Char(letter)).then_some(latin));
        let mut full_width = ('！'..='～').zip('!'..='~');
        let narrow =
            || full_width.find_map(|(wide, narrow)| (self.code == Char(wide)).then_some(narrow));
        twin.or_else(narrow).map_or(self, |latin| Self { code: Char(latin), ..self })
    }

    /// Whether it is Ctrl with a character of a script other than Latin.
    pub fn is_non_latin_ctrl(self) -> bool {
        self.modifiers == KeyModifiers::CONTROL
            && self.code.as_char().is_some_and(|c| c >= '\u{370}')
    }

    pub fn digit(self) -> Option<u8> {
        self.code.as_char().filter(|_| self.modifiers.is_empty())?.to_digit(10)?.try_into().ok()
    }

    /// What the key asks for if no action is bound to it.
    pub fn built_in_action(self) -> Option<Action> {
        match self.code {
            KeyCode::Home => Some(Action::First),
            KeyCode::End => Some(Action::Last),
            _ => self.digit().map(Action::Digit),
        }
    }

    /// Whether it has a name that the settings file can hold.
    pub fn is_nameable(self) -> bool {
        self.file_name().parse() == Ok(self)
    }

    pub fn file_name(self) -> String {
        KeyCombination::new(self.code, self.modifiers).to_string().to_lowercase()
    }
}

impl From<KeyEvent> for Key {
    fn from(event: KeyEvent) -> Self {
        Self::new(event.code, event.modifiers)
    }
}

impl FromStr for Key {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let lower = name.trim().to_lowercase().replace("ctrl+", "ctrl-").replace("alt+", "alt-");
        let spelled = match lower.as_str() {
            "" if name == " " => "space",
            "escape" => "esc",
            "return" => "enter",
            "pgup" => "pageup",
            "pgdn" => "pagedown",
            "↑" => "up",
            "↓" => "down",
            "←" => "left",
            "→" => "right",
            other => other,
        };
        // crokey knows only the letters of ASCII.
        let key = match (spelled.parse(), crokey::parse(spelled)) {
            (Ok(c), _) => Some(Self::new(Char(c), KeyModifiers::NONE)),
            (_, Ok(keys)) if keys.codes.len() == 1 => {
                Some(Self::new(*keys.codes.first(), keys.modifiers))
            }
            _ => None,
        };
        key.filter(|_| !name.contains(text::is_control)).ok_or_else(|| {
            format!(
                "{} is not a key; use one character, or a name such as space, tab, pageup, f5 or ctrl-x",
                text::quoted(name)
            )
        })
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.code {
            KeyCode::Up => "↑",
            KeyCode::Down => "↓",
            KeyCode::Left => "←",
            KeyCode::Right => "→",
            KeyCode::PageUp => "PgUp",
            KeyCode::PageDown => "PgDn",
            code => return KeyCombination::new(code, self.modifiers).fmt(f),
        })
    }
}

/// The character of text that a key may stand for.
pub fn typed_char(key: KeyEvent) -> Option<char> {
    let modifiers = key.modifiers - KeyModifiers::SHIFT;
    // Windows reports AltGr as Ctrl and Alt together.
    let is_plain = modifiers.is_empty() || modifiers == KeyModifiers::CONTROL | KeyModifiers::ALT;
    match key.code {
        _ if key.is_release() => None,
        KeyCode::Char(c) if is_plain => Some(c),
        // A line feed arrives as Ctrl-J.
        KeyCode::Char('j') if modifiers == KeyModifiers::CONTROL => Some('\n'),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    }
}
