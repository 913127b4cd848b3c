//! Turns keys and clicks into actions.

use crossterm::event::KeyEvent;
use ratatui::layout::Position;

use super::App;
use crate::tui::action::Action;
use crate::tui::keymap::Key;
use crate::tui::terminal::KeyState;

impl App {
    pub fn key(&mut self, event: KeyEvent) {
        let key = Key::from(event);
        if self.session.config.keymap.is_interrupt(key) {
            self.quit();
        } else if self.is_screen_in_front() && self.screen.key(event, &mut self.session).is_break()
        {
            self.clicks.clear();
        } else if let Some(action) = self.action(key)
            && (event.is_press() || action.can_repeat())
        {
            self.act(action);
        }
    }

    pub fn key_state(&mut self, event: KeyEvent, state: KeyState) {
        for action in self.session.config.keymap.actions(event.into()) {
            self.screen.key_state(action, state);
        }
    }

    /// Of the actions that share a key, the one that the screen has a use for.
    fn action(&self, key: Key) -> Option<Action> {
        let (actions, hints) = (self.session.config.keymap.actions(key), self.screen.hints());
        let is_offered = |action: &&Action| hints.iter().any(|hint| hint.actions.contains(action));
        actions.iter().find(is_offered).or(actions.first()).copied()
    }

    pub fn click(&mut self, position: Position) {
        if let Some(action) = self.clicks.action_at(position).filter(|_| self.wants_mouse()) {
            self.act(action);
        }
    }

    /// Pasted text is never taken for keys, but it may be a name.
    pub fn paste(&mut self, text: &str) {
        if self.is_typing() {
            self.screen.paste(text);
        }
    }

    pub fn wheel(&mut self, lines: isize) {
        if self.wants_mouse() {
            self.act(Action::Scroll(lines));
        }
    }

    pub fn wants_mouse(&self) -> bool {
        self.session.config.mouse
    }

    /// Whether keys are going into a text, and not being taken for actions.
    pub fn is_typing(&self) -> bool {
        self.is_screen_in_front() && self.screen.is_typing()
    }

    pub(super) fn is_screen_in_front(&self) -> bool {
        self.fits() && self.page.is_none()
    }
}
