//! Which key asks for which action. Every hint and help text takes its key names from here.

use std::collections::BTreeMap;

use crokey::KeyCombination as Key;
use crossterm::event::KeyCode::{self, Char};
use crossterm::event::{KeyEvent, KeyModifiers};

use super::action::Action;
use crate::util::text;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Keymap(BTreeMap<Action, Vec<Key>>);

impl Default for Keymap {
    fn default() -> Self {
        Self::parse(include_str!("../../assets/keys.toml"))
    }
}

impl Keymap {
    pub(super) fn parse(source: &str) -> Self {
        let names: BTreeMap<Action, Vec<String>> = toml::from_str(source).expect("a valid keymap");
        let keys = |names: Vec<String>| names.iter().flat_map(|name| crokey::parse(name)).collect();
        Self(names.into_iter().map(|(action, names)| (action, keys(names))).collect())
    }

    pub fn action(&self, event: KeyEvent) -> Option<Action> {
        let key = match (event.code, event.modifiers - KeyModifiers::SHIFT) {
            (Char('c' | 'C'), KeyModifiers::CONTROL) => return Some(Action::Quit),
            // Some terminals send these for Enter and Backspace.
            (Char('j'), KeyModifiers::CONTROL) => KeyCode::Enter.into(),
            (Char('h'), KeyModifiers::CONTROL) => KeyCode::Backspace.into(),
            (Char(c), modifiers) => {
                Key::new(Char(text::ascii_numeral(c).to_ascii_lowercase()), modifiers)
            }
            (code, _) => code.into(),
        };
        let bound = self.0.iter().find(|(_, keys)| keys.contains(&key));
        bound
            .map(|(&action, _)| action)
            .or_else(|| Some(Action::Digit(key.as_letter()?.to_digit(10)?.try_into().ok()?)))
    }

    /// The first key of an action.
    pub fn name(&self, action: Action) -> String {
        self.names(action).next().unwrap_or_default()
    }

    /// The first keys of some actions, as in `↑↓`, `1/2` or `1-7`.
    pub fn label(&self, actions: &[Action]) -> String {
        let names: Vec<_> = actions.iter().map(|&action| self.name(action)).collect();
        let separator = match actions {
            [Action::Digit(first), Action::Digit(last)] if last - first > 1 => "-",
            _ if names.iter().all(|name| name.starts_with(['←', '↑', '→', '↓'])) => "",
            _ => "/",
        };
        names.join(separator)
    }

    /// All the keys of some actions, as in `↑ ↓, w s, k j`.
    pub fn full_label(&self, actions: &[Action]) -> String {
        if let [Action::Digit(_), ..] = actions {
            return self.label(actions);
        }
        let set = |index| {
            let names = actions.iter().filter_map(|&action| self.names(action).nth(index));
            names.collect::<Vec<_>>().join(" ")
        };
        let most = actions.iter().map(|&action| self.names(action).count()).max().unwrap_or(0);
        let mut sets: Vec<_> = (0..most).map(set).collect();
        sets.extend((actions == [Action::Quit]).then(|| "Ctrl-C".to_owned()));
        sets.join(", ")
    }

    fn names(&self, action: Action) -> impl Iterator<Item = String> {
        let digit = if let Action::Digit(digit) = action { Some(digit.to_string()) } else { None };
        self.0.get(&action).into_iter().flatten().map(|&key| short_name(key)).chain(digit)
    }
}

fn short_name(key: Key) -> String {
    let name = key.to_string();
    let short = match name.as_str() {
        "Up" => "↑",
        "Down" => "↓",
        "Left" => "←",
        "Right" => "→",
        "PageUp" => "PgUp",
        "PageDown" => "PgDn",
        _ => return name,
    };
    short.to_owned()
}
