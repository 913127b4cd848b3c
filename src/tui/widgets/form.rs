//! Named values to step through or to open.

use std::fmt::Display;

use super::menu::Menu;
use crate::tui::prelude::*;
use crate::util::text;

/// One row of a [`Form`].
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

/// A list of named values, of which one is selected.
pub struct Form<'a> {
    pub fields: &'a [Field],
    pub selected: usize,
    /// The columns between the arrows.
    pub value_width: u16,
    /// The empty rows between two fields.
    pub gap: u16,
    pub ui: Ui<'a>,
}

impl Form<'_> {
    /// The columns before the values.
    fn name_width(&self) -> usize {
        self.fields.iter().map(|field| field.name.len() + 2).max().unwrap_or(0)
    }

    fn label(&self, field: &Field, row_width: u16) -> String {
        let name_width = self.name_width();
        let value = if field.has_arrows {
            let width = usize::from(self.value_width);
            format!("◂ {:^width$} ▸", field.value)
        } else {
            text::fitted(&field.value, usize::from(row_width).saturating_sub(name_width + 2))
        };
        format!("{:name_width$}{value}", field.name)
    }

    fn add_arrow_clicks(&self, index: usize, row: Rect) {
        let value_x = row.x + to_u16(self.name_width());
        let arrow = |offset| Rect { x: value_x + offset, width: 3, ..row }.intersection(row);
        self.ui.clicks.add(arrow(1), Action::ClickArrow { row: index, step: -1 });
        self.ui.clicks.add(arrow(self.value_width + 4), Action::ClickArrow { row: index, step: 1 });
    }
}

impl Widget for &Form<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let labels = self.fields.iter().map(|field| self.label(field, area.width));
        let menu = Menu::new(labels, self.selected, self.ui).gap(self.gap);
        menu.render(area, buffer);
        for (index, row) in menu.rows(area) {
            if self.fields[index].has_arrows {
                self.add_arrow_clicks(index, row);
            }
        }
    }
}
