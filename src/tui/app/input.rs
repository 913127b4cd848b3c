//! Turns keys and clicks into actions.

use crossterm::event::KeyEvent;
use ratatui::layout::Position;

use super::App;

impl App {
    pub fn key(&mut self, key: KeyEvent) {
        if let Some(action) = self.session.keymap.action(key).filter(|_| !key.is_release()) {
            self.act(action);
        }
    }

    pub fn click(&mut self, position: Position) {
        if let Some(action) = self.clicks.action_at(position) {
            self.act(action);
        }
    }
}
