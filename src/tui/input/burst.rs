//! Tells pasted text from keys, where a terminal sends both alike.
//!
//! Windows marks no paste, and nor do some other terminals. A paste is then many characters that
//! arrive together. But so are a few real keys after a hitch in the network, and so is a held key.

use std::collections::BTreeSet;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

/// A character that comes this many times in a row is a held key.
const MIN_REPEATS: usize = 3;
/// A burst this long, with this many different characters, cannot be delayed keys of a game.
const MIN_TEXT_LENGTH: usize = 8;
const MIN_TEXT_VARIETY: usize = 5;

/// What some characters that arrived together are.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BurstKind {
    Keys,
    /// Either is possible. A game takes the burst as keys. A menu takes it as text, since a lost
    /// key costs nothing there.
    Doubtful,
    Text,
}

impl BurstKind {
    pub fn of(text: &str) -> Self {
        let text = without_held_key(text);
        let length = text.chars().count();
        let variety = text.chars().collect::<BTreeSet<_>>().len();
        let is_word = variety == 2 && text.chars().all(char::is_alphabetic);
        if length >= MIN_TEXT_LENGTH && variety >= MIN_TEXT_VARIETY {
            Self::Text
        } else if length > 2 || is_word {
            Self::Doubtful
        } else {
            Self::Keys
        }
    }
}

fn without_held_key(text: &str) -> &str {
    let Some(first) = text.chars().next() else {
        return text;
    };
    let repeats = text.chars().take_while(|&c| c == first).count();
    if repeats >= MIN_REPEATS { text.trim_start_matches(first) } else { text }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_judged_by_its_length_and_variety() {
        for (text, kind) in [
            ("q", BurstKind::Keys),
            ("7\n", BurstKind::Keys),
            ("jj", BurstKind::Keys),
            ("jjjjjjjjjj\n", BurstKind::Keys),
            ("hi", BurstKind::Doubtful),
            ("2026", BurstKind::Doubtful),
            ("wdwdadwdwd", BurstKind::Doubtful),
            ("see you at 9", BurstKind::Text),
            ("www.example.org", BurstKind::Text),
        ] {
            assert_eq!(BurstKind::of(text), kind, "{text:?}");
        }
    }
}
