//! The one table of keys. The hint line and the help page are made from it.

use crossterm::event::KeyCode::{self, Char};
use crossterm::event::{KeyEvent, KeyModifiers};

use crate::text;

/// What a key asks for. Each screen decides what that means there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Digit(u8),
    Erase,
    PageUp,
    PageDown,
    Back,
    Pause,
    Restart,
    Coach,
    Review,
    Step,
    Inspect,
    Help,
    Quit,
}

/// Keys that are explained together.
#[derive(Debug)]
pub struct Binding {
    /// For the hint line.
    pub label: &'static str,
    /// For the help page.
    pub all_keys: &'static str,
    keys: &'static [(KeyCode, Action)],
}

/// Defines each binding as a constant, and `TABLE` as the list of them all.
macro_rules! bindings {
    ($($name:ident $label:literal $all_keys:literal { $($($key:expr),+ => $action:expr;)+ })+) => {
        $(pub const $name: &Binding = &Binding {
            label: $label,
            all_keys: $all_keys,
            keys: &[$($(($key, $action)),+),+],
        };)+
        const TABLE: &[&Binding] = &[$($name),+];
    };
}

bindings! {
    UP_DOWN "↑↓" "↑ ↓, w s, k j" {
        KeyCode::Up, Char('w'), Char('k') => Action::Up;
        KeyCode::Down, Char('s'), Char('j') => Action::Down;
    }
    LEFT_RIGHT "←→" "← →, a d, h l" {
        KeyCode::Left, Char('a'), Char('h') => Action::Left;
        KeyCode::Right, Char('d'), Char('l') => Action::Right;
    }
    CONFIRM "Enter" "Enter, Space" { KeyCode::Enter, Char(' ') => Action::Confirm; }
    ERASE "Bksp" "Backspace" { KeyCode::Backspace, KeyCode::Delete => Action::Erase; }
    PAGES "PgUp/Dn" "PageUp, PageDown" {
        KeyCode::PageUp => Action::PageUp;
        KeyCode::PageDown => Action::PageDown;
    }
    BACK "Esc" "Esc" { KeyCode::Esc => Action::Back; }
    PAUSE "p" "p, Esc" { Char('p') => Action::Pause; }
    RESTART "r" "r" { Char('r') => Action::Restart; }
    COACH "c" "c" { Char('c') => Action::Coach; }
    REVIEW "v" "v" { Char('v') => Action::Review; }
    STEP "t" "t" { Char('t') => Action::Step; }
    INSPECT "i" "i" { Char('i') => Action::Inspect; }
    HELP "?" "?, F1" { Char('?'), KeyCode::F(1) => Action::Help; }
    QUIT "q" "q, Ctrl-C" { Char('q') => Action::Quit; }
}

// Every digit is its own action, so these need no keys in the table.
pub const ONE_TWO: &Binding = &Binding { label: "1/2", all_keys: "1, 2", keys: &[] };
pub const ONE_TO_SEVEN: &Binding = &Binding { label: "1-7", all_keys: "1 to 7", keys: &[] };
pub const DIGITS: &Binding = &Binding { label: "0-9", all_keys: "digits", keys: &[] };

/// A binding, and what it does on the present screen.
pub type Hint = (&'static Binding, &'static str);

pub fn action(key: KeyEvent) -> Option<Action> {
    let code = match (key.code, key.modifiers - KeyModifiers::SHIFT) {
        (Char('c' | 'C'), KeyModifiers::CONTROL) => return Some(Action::Quit),
        // Some terminals send these for Enter and Backspace.
        (Char('j'), KeyModifiers::CONTROL) => KeyCode::Enter,
        (Char('h'), KeyModifiers::CONTROL) => KeyCode::Backspace,
        (Char(c), KeyModifiers::NONE) => Char(text::ascii_numeral(c).to_ascii_lowercase()),
        (Char(_), _) => return None,
        (code, _) => code,
    };
    let bound = TABLE.iter().flat_map(|binding| binding.keys).find(|(key, _)| *key == code);
    bound.map(|&(_, action)| action).or_else(|| {
        let digit = code.as_char()?.to_digit(10)?;
        Some(Action::Digit(digit.try_into().ok()?))
    })
}
