//! Which key asks for which action.

mod action;
mod key;
mod keymap;

pub use action::{Action, Bindable, Hint, LEFT_RIGHT, PAGES, UP_DOWN};
pub use key::{Key, typed_char};
pub use keymap::{Keymap, PRESETS, REPAINT, SUSPEND};

/// What is known of a key after its press. Most terminals never say.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum KeyState {
    /// The key is down, and the terminal will report its release.
    Held,
    Released,
    /// The release came together with the press, so the key may still be down.
    Unknown,
}

/// What the terminal is asked to report, besides presses of keys.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct InputModes {
    pub mouse: bool,
    pub releases: bool,
}
