//! What a widget needs besides its own data.

use std::cell::RefCell;
use std::time::Duration;

use ratatui::layout::{Position, Rect};

use crate::tui::input::{Action, Keymap};
use crate::tui::style::{DisplayOptions, Theme};

/// The time between the frames of an animation.
pub const FRAME: Duration = Duration::from_millis(40);

/// What every widget is given: how to look, which keys to name, and where to note its clicks.
#[derive(Clone, Copy)]
pub struct Ui<'a> {
    pub theme: &'a Theme,
    pub display: DisplayOptions,
    pub keymap: &'a Keymap,
    pub clicks: &'a ClickMap,
}

/// What a click does at each place of the last frame. Widgets fill the map as they draw.
#[derive(Debug, Default)]
pub struct ClickMap(RefCell<Vec<(Rect, Action)>>);

impl ClickMap {
    pub fn add(&self, area: Rect, action: Action) {
        self.0.borrow_mut().push((area, action));
    }

    /// Makes everything that has been drawn so far ignore clicks, as under a dialog.
    pub fn clear(&self) {
        self.0.borrow_mut().clear();
    }

    pub fn action_at(&self, position: Position) -> Option<Action> {
        self.0.borrow().iter().rfind(|(area, _)| area.contains(position)).map(|&(_, action)| action)
    }
}
