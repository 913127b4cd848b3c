//! How far a list is scrolled.

use std::ops::Range;

use crate::tui::widgets::prelude::*;

/// Keys only ask for a move. Drawing settles it, since only that knows the room.
#[derive(Debug, Clone, Copy, Default)]
pub struct Scroll {
    top: usize,
    lines: isize,
    pages: isize,
}

impl Scroll {
    pub const END: Self = Self { top: usize::MAX, lines: 0, pages: 0 };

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

    /// Which of `count` lines are in view in so many rows.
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
