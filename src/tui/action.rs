//! What the player can ask for.

use serde::Deserialize;

/// What a key or a click asks for. Each screen decides what that means there.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    Pause,
    Restart,
    Coach,
    Review,
    Step,
    Inspect,
    PageUp,
    PageDown,
    Erase,
    Help,
    Quit,
    #[serde(skip)]
    Digit(u8),
    /// A click on the item with this index.
    #[serde(skip)]
    Click(usize),
    /// A turn of the wheel, by this many lines down.
    #[serde(skip)]
    Scroll(isize),
}

/// Some actions that are explained together, and what they do on the present screen.
#[derive(Debug, Clone, Copy)]
pub struct Hint {
    pub actions: &'static [Action],
    pub meaning: &'static str,
}

impl Hint {
    pub const fn new(actions: &'static [Action], meaning: &'static str) -> Self {
        Self { actions, meaning }
    }
}

pub const UP_DOWN: &[Action] = &[Action::Up, Action::Down];
pub const LEFT_RIGHT: &[Action] = &[Action::Left, Action::Right];
pub const PAGES: &[Action] = &[Action::PageUp, Action::PageDown];
