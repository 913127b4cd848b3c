//! One line of ASCII that is typed or pasted, such as an address.

use crossterm::event::{KeyCode, KeyEvent};

use crate::tui::input::typed_char;
use crate::tui::prelude::*;
use crate::util::text;

/// Room for a long code.
const MAX_LENGTH: usize = 100_000;

#[derive(Debug, Default)]
pub struct TextField(String);

impl TextField {
    pub fn text(&self) -> &str {
        &self.0
    }

    /// Leaves out what no address or code can hold.
    pub fn append(&mut self, more: &str) {
        let allowed =
            more.chars().map(text::ascii_numeral).filter(|&c| c.is_ascii_graphic() || c == ' ');
        self.0.extend(allowed.take(MAX_LENGTH - self.0.len()));
    }

    /// Returns whether the key edits text.
    pub fn edit(&mut self, key: KeyEvent) -> bool {
        match typed_char(key).filter(|c| !c.is_control()) {
            Some(letter) => self.append(&letter.to_string()),
            None if key.code == KeyCode::Backspace => _ = self.0.pop(),
            None => return false,
        }
        true
    }

    /// As much of the end as fits, with a cursor.
    pub fn line(&self, width: u16, theme: &Theme) -> Line<'static> {
        let start = (self.0.len() + 1).saturating_sub(width.max(1).into());
        format!("{}_", &self.0[start..]).fg(theme.accent).bold().into()
    }
}
