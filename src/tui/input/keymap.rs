//! Which key asks for which action. Every hint and help text takes its key names from here.

use std::collections::BTreeMap;

use crossterm::event::KeyCode;

use super::{Action, Key};
use crate::util::toml;

/// The keys for one keyboard layout.
pub struct Preset {
    pub name: &'static str,
    /// TOML. The first preset has every action, and the others have what differs from the first.
    bindings: &'static str,
}

pub const PRESETS: [Preset; 4] = [
    Preset { name: "QWERTY", bindings: include_str!("../../../assets/keys/qwerty.toml") },
    Preset { name: "AZERTY", bindings: include_str!("../../../assets/keys/azerty.toml") },
    Preset { name: "Colemak", bindings: include_str!("../../../assets/keys/colemak.toml") },
    Preset { name: "Dvorak", bindings: include_str!("../../../assets/keys/dvorak.toml") },
];

/// These keys keep their meaning and reach every screen, so no binding can lock the player out.
const FIXED: [(KeyCode, Action); 6] = [
    (KeyCode::Up, Action::Up),
    (KeyCode::Down, Action::Down),
    (KeyCode::Left, Action::Left),
    (KeyCode::Right, Action::Right),
    (KeyCode::Enter, Action::Confirm),
    (KeyCode::Esc, Action::Back),
];

const INTERRUPT: Key = Key::ctrl('c');
pub const SUSPEND: Key = Key::ctrl('z');
pub const REPAINT: Key = Key::ctrl('l');

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Keymap(BTreeMap<Action, Vec<Key>>);

impl Default for Keymap {
    fn default() -> Self {
        Self(BTreeMap::new()).with(&PRESETS[0])
    }
}

impl Keymap {
    pub fn preset(index: usize) -> Self {
        Self::default().with(&PRESETS[index])
    }

    fn with(mut self, preset: &Preset) -> Self {
        let table: BTreeMap<String, Vec<String>> = toml::asset(preset.bindings);
        for (name, keys) in table {
            let keys = keys.iter().map(|name| name.parse().expect("a key's name")).collect();
            self.bind(Action::named(&name).expect("an action's name"), keys);
        }
        self
    }

    /// Fails with the reason if the action may not have the key.
    pub fn check(action: Action, key: Key) -> Result<(), String> {
        let owner =
            FIXED.iter().find(|&&(code, _)| Key::plain(code) == key).map(|&(_, owner)| owner);
        match owner {
            Some(owner) if owner != action => Err(format!("{key} is always \"{}\"", owner.name())),
            _ if key.digit().is_some() => Err("the digits pick items and moves".to_owned()),
            _ if [INTERRUPT, SUSPEND, REPAINT].contains(&key) => {
                Err(format!("{key} belongs to the terminal"))
            }
            _ if !key.is_nameable() => Err("that key has no name to save it by".to_owned()),
            _ => Ok(()),
        }
    }

    /// Gives the action these keys, and takes them from every action that clashes with it.
    /// The keys must have passed [`check`](Self::check).
    pub fn bind(&mut self, action: Action, keys: Vec<Key>) {
        for (_, other) in self.0.iter_mut().filter(|(other, _)| action.clashes_with(**other)) {
            other.retain(|key| !keys.contains(key));
        }
        let fixed =
            FIXED.iter().filter(|&&(_, owner)| owner == action).map(|&(code, _)| Key::plain(code));
        let own = self.0.entry(action).or_default();
        own.clear();
        for key in keys.into_iter().chain(fixed) {
            if !own.contains(&key) {
                own.push(key);
            }
        }
    }

    pub fn keys(&self, action: Action) -> &[Key] {
        self.0.get(&action).map_or(&[], Vec::as_slice)
    }

    /// The other actions that would lose the key if this one were given it.
    pub fn clashes(&self, action: Action, key: Key) -> impl Iterator<Item = Action> {
        self.owners(key).filter(move |&owner| action.clashes_with(owner))
    }

    /// Whether a key is Ctrl-C. crossterm does not say which Latin key a character of another
    /// script is on, so Ctrl with any such character counts, unless it has a meaning of its own.
    pub fn is_interrupt(&self, key: Key) -> bool {
        key.as_latin() == INTERRUPT || key.is_non_latin_ctrl() && self.actions(key).is_empty()
    }

    /// What a key asks for: one action, or one of each game.
    pub fn actions(&self, key: Key) -> Vec<Action> {
        let key = if self.owners(key).next().is_some() { key } else { key.as_latin() };
        let actions: Vec<_> = self.owners(key).collect();
        if actions.is_empty() { key.built_in_action().into_iter().collect() } else { actions }
    }

    fn owners(&self, key: Key) -> impl Iterator<Item = Action> {
        self.0.iter().filter(move |(_, keys)| keys.contains(&key)).map(|(&action, _)| action)
    }

    /// The first key of an action.
    pub fn name(&self, action: Action) -> String {
        self.names(action).next().unwrap_or_else(|| "(no key)".to_owned())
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
        let most = actions.iter().map(|&action| self.names(action).count()).max().unwrap_or(0);
        if most == 0 || matches!(actions, [Action::Digit(_), ..]) {
            return self.label(actions);
        }
        let set = |index| {
            let names = actions.iter().filter_map(|&action| self.names(action).nth(index));
            names.collect::<Vec<_>>().join(" ")
        };
        (0..most).map(set).collect::<Vec<_>>().join(", ")
    }

    fn names(&self, action: Action) -> impl Iterator<Item = String> {
        let built_in = match action {
            Action::Digit(digit) => Some(digit.to_string()),
            Action::Quit => Some("Ctrl-C".to_owned()),
            _ => None,
        };
        self.keys(action).iter().map(Key::to_string).chain(built_in)
    }
}
