//! The player's name, while it is being typed.

use std::ops::ControlFlow;

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::buffer::CellWidth;
use unicode_segmentation::UnicodeSegmentation;

use crate::tui::input::{Key, typed_char};
use crate::tui::session::Session;
use crate::util::name::PlayerName;

pub struct NameInput {
    text: String,
    /// Why the last key was refused.
    pub refusal: Option<String>,
}

impl NameInput {
    pub fn new(text: &str) -> Self {
        Self { text: text.to_owned(), refusal: None }
    }

    pub fn is_empty(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// As much of the end of the name as fits in `width` columns, with a cursor.
    pub fn shown(&self, width: u16) -> String {
        let mut tails = self.text.grapheme_indices(true).map(|(start, _)| &self.text[start..]);
        format!("{}_", tails.find(|tail| tail.cell_width() < width).unwrap_or_default())
    }

    pub fn append(&mut self, text: &str) {
        if let Some(longer) = self.checked(&format!("{}{text}", self.text)) {
            self.text = longer.to_string();
        }
    }

    /// Returns `Break` once the name is saved or cancelled.
    pub fn key(&mut self, event: KeyEvent, session: &mut Session) -> ControlFlow<()> {
        self.refusal = None;
        let is = |code| Key::from(event) == Key::plain(code);
        if is(KeyCode::Esc) {
            return ControlFlow::Break(());
        } else if is(KeyCode::Enter) {
            let typed = self.text.clone();
            if let Some(name) = self.checked(typed.trim()) {
                session.configure(|config| config.name = Some(name));
                return ControlFlow::Break(());
            }
        } else if is(KeyCode::Backspace) {
            let last = self.text.grapheme_indices(true).next_back();
            self.text.truncate(last.map_or(0, |(start, _)| start));
        } else if let Some(c) = typed_char(event).filter(|&c| c != '\t') {
            self.append(&c.to_string());
        }
        ControlFlow::Continue(())
    }

    fn checked(&mut self, name: &str) -> Option<PlayerName> {
        let checked = PlayerName::new(name);
        self.refusal = checked.as_ref().err().map(|error| format!("Sorry: {error}."));
        checked.ok()
    }
}
