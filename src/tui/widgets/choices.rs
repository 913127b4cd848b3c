//! A list to choose from, with arrows or by number.

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use crate::num::unsigned;
use crate::tui::keys::Action;
use crate::tui::paint::Surface;
use crate::tui::paint::palette::GOLD;

/// Each item is a value and its label.
#[derive(Debug, Clone)]
pub struct Choices<T: 'static> {
    items: &'static [(T, &'static str)],
    selected: usize,
}

impl<T: Copy + PartialEq> Choices<T> {
    pub fn new(items: &'static [(T, &'static str)]) -> Self {
        Self { items, selected: 0 }
    }

    pub fn selected(&self) -> T {
        self.items[self.selected].0
    }

    pub fn offers(&self, value: T) -> bool {
        self.items.iter().any(|(offered, _)| *offered == value)
    }

    /// Arrows move the selection. Returns the value that Enter confirms.
    pub fn act(&mut self, action: Action) -> Option<T> {
        let count = self.items.len();
        match action {
            Action::Up | Action::Left => self.selected = self.selected.saturating_sub(1),
            Action::Down | Action::Right => self.selected = (self.selected + 1).min(count - 1),
            Action::Confirm => return Some(self.selected()),
            _ => {}
        }
        None
    }

    /// Like [`act`](Self::act), and a digit picks its item at once.
    pub fn act_numbered(&mut self, action: Action) -> Option<T> {
        let Action::Digit(digit) = action else {
            return self.act(action);
        };
        self.selected =
            usize::from(digit).checked_sub(1).filter(|&index| index < self.items.len())?;
        Some(self.selected())
    }

    /// Draws a numbered list, with `spacing` rows from one item to the next.
    pub fn draw_numbered(&self, surface: &mut Surface, spacing: i32, color: Color) {
        for ((index, (_, label)), y) in self.items.iter().enumerate().zip(0..) {
            let text = format!("{} {label}", index + 1);
            surface.text(
                0,
                y * spacing,
                item(&text, index == self.selected, unsigned(surface.width), color),
            );
        }
    }

    /// The items as buttons side by side.
    pub fn buttons(&self) -> Line<'static> {
        let button = |(index, (_, label)): (usize, &(T, &str))| {
            item(label, index == self.selected, label.len() + 3, GOLD)
        };
        self.items.iter().enumerate().map(button).collect()
    }
}

/// A selected item has a pointer and reversed colours, so it shows without colour too.
pub fn item(label: &str, selected: bool, width: usize, color: Color) -> Span<'static> {
    let (pointer, style) = if selected {
        ('▸', Style::new().fg(color).bold().reversed())
    } else {
        (' ', Style::new())
    };
    Span::styled(format!("{pointer} {label:0$}", width.saturating_sub(2)), style)
}
