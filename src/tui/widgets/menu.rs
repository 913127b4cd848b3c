//! Things to choose from, with arrows, by number or by a click.

use std::ops::Range;

use ratatui::layout::Flex;
use ratatui::style::Styled;

use crate::tui::prelude::*;
use crate::tui::style::Rgb;

/// How far the page keys move a selection.
const PAGE: usize = 10;

/// Which of `count` rows is selected after an action. Most actions move nothing.
pub fn moved(selected: usize, count: usize, action: Action) -> usize {
    let rows = action.rows_down(PAGE).unwrap_or(0);
    selected.saturating_add_signed(rows).min(count.saturating_sub(1))
}

/// Whether the action moves up or down a list.
pub fn is_move(action: Action) -> bool {
    action.rows_down(PAGE).is_some()
}

/// The state of a menu: values with their labels, of which one is selected.
#[derive(Debug, Clone)]
pub struct Choices<T> {
    items: Vec<(T, &'static str)>,
    selected: usize,
}

impl<T: Copy + PartialEq> Choices<T> {
    pub fn new(items: &[(T, &'static str)]) -> Self {
        Self { items: items.to_vec(), selected: 0 }
    }

    pub fn selected(&self) -> T {
        self.items[self.selected].0
    }

    pub fn index(&self) -> usize {
        self.selected
    }

    pub fn offers(&self, value: T) -> bool {
        self.items.iter().any(|(offered, _)| *offered == value)
    }

    /// Arrows move the selection. Returns the value that Enter or a click confirms.
    pub fn act(&mut self, action: Action) -> Option<T> {
        let last = self.items.len() - 1;
        self.selected = moved(self.selected, self.items.len(), action);
        match action {
            Action::Left => self.selected = self.selected.saturating_sub(1),
            Action::Right => self.selected = (self.selected + 1).min(last),
            Action::Select(index) => self.selected = index.min(last),
            Action::Confirm => return Some(self.selected()),
            Action::Click(index) if index <= last => {
                self.selected = index;
                return Some(self.selected());
            }
            _ => {}
        }
        None
    }

    /// Like [`act`](Self::act), but a digit also picks its item at once.
    pub fn act_numbered(&mut self, action: Action) -> Option<T> {
        match action {
            Action::Digit(digit) => self.act(Action::Click(usize::from(digit).checked_sub(1)?)),
            _ => self.act(action),
        }
    }

    pub fn numbered<'a>(&self, ui: Ui<'a>) -> Menu<'a> {
        let labels = (1..).zip(&self.items).map(|(number, (_, label))| format!("{number} {label}"));
        Menu::new(labels, self.selected, ui)
    }

    pub fn buttons<'a>(&self, ui: Ui<'a>) -> Buttons<'a> {
        Buttons(self.menu(ui))
    }

    pub fn menu<'a>(&self, ui: Ui<'a>) -> Menu<'a> {
        Menu::new(self.items.iter().map(|(_, label)| *label), self.selected, ui)
    }
}

/// A list of items that can be clicked, which scrolls to keep the selected one in view.
///
/// ratatui's `List` does not tell where each item is drawn, which clicks need.
pub struct Menu<'a> {
    labels: Vec<String>,
    /// The indexes of the items to show.
    part: Range<usize>,
    selected: usize,
    color: Rgb,
    /// The empty rows between two items.
    gap: u16,
    on_click: fn(usize) -> Action,
    ui: Ui<'a>,
}

impl<'a> Menu<'a> {
    pub fn new(labels: impl IntoIterator<Item: Into<String>>, selected: usize, ui: Ui<'a>) -> Self {
        let labels: Vec<_> = labels.into_iter().map(Into::into).collect();
        Self {
            part: 0..labels.len(),
            labels,
            selected,
            color: ui.theme.accent,
            gap: 0,
            on_click: Action::Click,
            ui,
        }
    }

    pub fn color(self, color: Rgb) -> Self {
        Self { color, ..self }
    }

    pub fn on_click(self, on_click: fn(usize) -> Action) -> Self {
        Self { on_click, ..self }
    }

    pub fn part(self, part: Range<usize>) -> Self {
        Self { part, ..self }
    }

    pub fn gap(self, gap: u16) -> Self {
        Self { gap, ..self }
    }

    /// The items in view, with their rows.
    pub fn rows(&self, area: Rect) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let rows = area.rows().step_by(usize::from(self.gap) + 1);
        let first = self.part.start;
        let shown = in_view(
            self.part.len(),
            self.selected.saturating_sub(first),
            area.height.div_ceil(self.gap + 1),
        );
        shown.map(move |index| first + index).zip(rows)
    }

    /// A selected item has a pointer and reversed colours, so it shows without colour too.
    fn render_item(&self, index: usize, area: Rect, buffer: &mut Buffer) {
        let is_selected = index == self.selected;
        let pointer = if is_selected { '▸' } else { ' ' };
        let style = if is_selected { self.color.bold().reversed() } else { Style::new() };
        Line::from(format!("{pointer} {}", self.labels[index]))
            .set_style(style)
            .render(area, buffer);
        self.ui.clicks.add(area, (self.on_click)(index));
    }
}

impl Widget for &Menu<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        for (index, row) in self.rows(area) {
            self.render_item(index, row, buffer);
        }
    }
}

/// Which of `count` items are shown in `room` rows. The selected item stays near the middle.
pub fn in_view(count: usize, selected: usize, room: u16) -> Range<usize> {
    let top = selected.saturating_sub(usize::from(room / 2)).min(count.saturating_sub(room.into()));
    top..count.min(top + usize::from(room))
}

/// The items of a menu side by side, in the middle of a row.
pub struct Buttons<'a>(Menu<'a>);

impl Buttons<'_> {
    pub fn width(&self) -> u16 {
        self.widths().sum()
    }

    fn widths(&self) -> impl Iterator<Item = u16> {
        self.0.labels.iter().map(|label| to_u16(label.len()) + 3)
    }
}

impl Widget for &Buttons<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let places = Layout::horizontal(self.widths().map(Length)).flex(Flex::Center).split(area);
        for (index, &place) in places.iter().enumerate() {
            self.0.render_item(index, place, buffer);
        }
    }
}
