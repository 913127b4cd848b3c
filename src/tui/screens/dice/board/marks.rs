//! The signs and colours that the board, the table and the log share.

use super::Racer;
use crate::tui::prelude::*;
use crate::tui::style::Rgb;

/// A spot that the board points out.
#[derive(Debug, Clone, Copy)]
pub struct Mark {
    pub spot: u32,
    pub kind: MarkKind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MarkKind {
    /// The selected answer can land here.
    Landing,
    /// In a lesson, the better answer ends here.
    Better,
    Worse,
}

impl MarkKind {
    pub fn sign(self) -> char {
        match self {
            Self::Landing => ' ',
            Self::Better => '★',
            Self::Worse => '×',
        }
    }

    pub fn color(self, theme: &Theme) -> Rgb {
        match self {
            Self::Landing => theme.accent,
            Self::Better => theme.good,
            Self::Worse => theme.warning,
        }
    }
}

/// The shifts in hand, and the room for more.
pub fn shifts(racer: &Racer) -> String {
    (0..racer.rules.max_shifts).map(|shift| if shift < racer.shifts { '●' } else { '·' }).collect()
}
