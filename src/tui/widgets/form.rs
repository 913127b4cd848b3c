//! Named values to step through or to open.

use std::fmt::Display;

use super::menu::Menu;
use crate::tui::widgets::prelude::*;
use crate::util::text;

pub struct Field {
    pub name: String,
    pub value: String,
    /// Whether Left and Right step through its values.
    pub has_arrows: bool,
}

impl Field {
    pub fn stepped(name: &str, value: impl Display) -> Self {
        Self { name: name.to_owned(), value: value.to_string(), has_arrows: true }
    }

    pub fn plain(name: &str, value: impl Display) -> Self {
        Self { has_arrows: false, ..Self::stepped(name, value) }
    }
}

pub struct Form<'a> {
    pub fields: &'a [Field],
    pub selected: usize,
    /// The columns between the arrows.
    pub value_width: u16,
    /// The empty rows between two fields.
    pub gap: u16,
    pub ui: Ui<'a>,
}

impl Widget for &Form<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let names = self.fields.iter().map(|field| field.name.len() + 2).max().unwrap_or(0);
        let (width, room) =
            (usize::from(self.value_width), usize::from(area.width).saturating_sub(names + 2));
        let label = |Field { name, value, has_arrows }: &Field| {
            let value = if *has_arrows {
                format!("◂ {value:^width$} ▸")
            } else {
                text::fitted(value, room)
            };
            format!("{name:names$}{value}")
        };
        let menu = Menu::new(self.fields.iter().map(label), self.selected, self.ui).gap(self.gap);
        menu.render(area, buffer);
        for (index, row) in menu.rows(area).filter(|&(index, _)| self.fields[index].has_arrows) {
            for (offset, step) in [(1, -1), (self.value_width + 4, 1)] {
                let arrow = Rect { x: row.x + to_u16(names) + offset, width: 3, ..row };
                self.ui.clicks.add(arrow.intersection(row), Action::Nudge(index, step));
            }
        }
    }
}
