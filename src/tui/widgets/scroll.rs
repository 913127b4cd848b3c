//! How far a list is scrolled.

use std::ops::Range;

use crate::tui::prelude::*;

/// The scroll position of a list.
///
/// A key only notes a move. The move is made while drawing, when the number of rows is known.
#[derive(Debug, Clone, Copy, Default)]
pub struct Scroll {
    top: usize,
    /// The lines and the pages to move down by at the next drawing.
    lines: isize,
    pages: isize,
}

impl Scroll {
    pub const END: Self = Self { top: usize::MAX, lines: 0, pages: 0 };

    /// Whether the action scrolls, and could mean nothing else. The arrows may be for a menu.
    pub fn is_paging(action: Action) -> bool {
        matches!(
            action,
            Action::PageUp | Action::PageDown | Action::First | Action::Last | Action::Scroll(_)
        )
    }

    pub fn act(&mut self, action: Action) {
        match action {
            Action::Up => self.lines -= 1,
            Action::Down => self.lines += 1,
            Action::Scroll(lines) => self.lines += lines,
            Action::PageUp => self.pages -= 1,
            Action::PageDown => self.pages += 1,
            Action::First => *self = Self::default(),
            Action::Last => *self = Self::END,
            _ => {}
        }
    }

    /// Makes the noted moves, and returns which of `count` lines are then in view.
    pub fn settle(&mut self, count: usize, rows: u16) -> Range<usize> {
        let last_top = count.saturating_sub(rows.into());
        let step = self.lines + self.pages * usize::from(rows).cast_signed();
        let top = self.top.min(last_top).saturating_add_signed(step).min(last_top);
        // A list that was at its end stays there as it grows.
        let is_following = self.top == usize::MAX && top == last_top;
        *self = if is_following { Self::END } else { Self { top, ..Self::default() } };
        top..count.min(top + usize::from(rows))
    }
}
