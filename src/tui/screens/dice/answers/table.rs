//! The table of both moves, with a column for each face.

use super::AnswerPanel;
use super::cell::{self, Cell, Wording};
use crate::dice::{Answer, Move};
use crate::messages;
use crate::tui::prelude::*;
use crate::tui::screens::dice::die::DieFace;
use crate::tui::widgets::{Blank, middle};

/// The columns for a move's name.
const NAME_WIDTH: u16 = 11;
const MAX_COLUMN_WIDTH: u16 = 14;
/// The rows for the heading, and for two lines of each move.
const FULL_HEIGHT: u16 = 5;
/// The room for a die in pixels.
const DIE: Size = Size::new(9, 4);

struct Column {
    face: u32,
    /// How many sides of the die have the face.
    sides: usize,
    wording: Wording,
    /// One for each move.
    cells: [Cell; 2],
    /// With the gap to the next column.
    width: u16,
}

impl Column {
    fn new(panel: &AnswerPanel, face: u32, wording: Wording) -> Self {
        let faces = panel.rules.faces(panel.position.question.seat);
        let sides = faces.into_iter().filter(|&own| own == face).count();
        let cells = Move::ALL.map(|choice| cell::cell(panel, choice, face, wording));
        let mut column = Self { face, sides, wording, cells, width: 0 };
        let heading = to_u16(column.heading().chars().count());
        column.width = 1 + column.cells.iter().map(cell::width).fold(heading, u16::max);
        column
    }

    fn heading(&self) -> String {
        let face = self.face;
        match self.sides {
            0 if self.wording == Wording::Signs => format!("no{face}"),
            0 => format!("no {face}"),
            1 => format!("[{face}]"),
            2 if self.wording != Wording::Signs => format!("two {face}s"),
            sides => format!("{face}×{sides}"),
        }
    }
}

pub struct MoveTable<'a> {
    panel: &'a AnswerPanel<'a>,
    area: Rect,
    columns: Vec<Column>,
    /// The lines of each move.
    move_rows: u16,
}

impl<'a> MoveTable<'a> {
    pub fn new(panel: &'a AnswerPanel<'a>, area: Rect) -> Self {
        // The last column needs no gap.
        let room = (area.width + 1).saturating_sub(NAME_WIDTH);
        let worded = worded_columns(panel, room).filter(|_| area.height >= FULL_HEIGHT);
        let move_rows = if worded.is_some() { 2 } else { 1 };
        let mut columns = worded.unwrap_or_else(|| columns(panel, Wording::Signs));
        widen(&mut columns, room);
        Self { panel, area, columns, move_rows }
    }

    pub fn render(&self, buffer: &mut Buffer) {
        let spare_rows = self.area.height.saturating_sub(2 * self.move_rows);
        let has_dice = spare_rows >= DIE.height
            && self.columns.iter().all(|column| column.width >= DIE.width)
            && self.panel.ui.display.is_rich();
        let head_rows = if has_dice { DIE.height } else { 1 };
        let gap = u16::from(spare_rows >= head_rows + 2);
        let width = NAME_WIDTH + total_width(&self.columns);
        let table = middle(self.area, width, head_rows + 2 * (self.move_rows + gap));
        let rows = Layout::vertical([head_rows, self.move_rows, self.move_rows]).spacing(gap);
        let [head, regular, double] = table.layout(&rows);

        self.render_head(table, head, buffer);
        self.render_move(Move::Regular, regular, buffer);
        self.render_move(Move::Double, double, buffer);
    }

    /// Each column with its part of these rows.
    fn places(&self, rows: Rect) -> impl Iterator<Item = (&Column, Rect)> {
        self.columns.iter().enumerate().map(move |(index, column)| {
            let x = rows.x + NAME_WIDTH + total_width(&self.columns[..index]);
            (column, Rect { x, width: column.width - 1, ..rows }.intersection(self.area))
        })
    }

    fn render_head(&self, table: Rect, head: Rect, buffer: &mut Buffer) {
        let AnswerPanel { heading, rolled, ui, .. } = *self.panel;
        let theme = ui.theme;
        heading.fg(theme.muted).render(middle(head, head.width, 1), buffer);
        for (column, whole) in self.places(table) {
            let face = column.face;
            let is_possible = column.sides > 0 && rolled.is_none_or(|rolled| rolled == face);
            let color = if is_possible { self.panel.color } else { theme.muted };
            if rolled == Some(face) {
                Blank(theme.on(theme.bar)).render(whole, buffer);
            } else if face % 2 == 1 && rolled.is_none() {
                // The stripes keep the words of two columns apart.
                Blank(theme.on(theme.background.mix(theme.bar, 0.7))).render(whole, buffer);
            }
            let place = Rect { height: head.height, ..whole };
            if head.height > 1 && column.sides == 1 {
                DieFace { face, tumble: 0.0, color, ui }.render(place, buffer);
            } else {
                let line = Line::from(column.heading().fg(color).bold()).centered();
                line.render(middle(place, place.width, 1), buffer);
            }
        }
    }

    fn render_move(&self, choice: Move, area: Rect, buffer: &mut Buffer) {
        let panel = self.panel;
        let is_selected = panel.selected == Some(Answer::Move(choice));
        Paragraph::new(self.name(choice)).render(Rect { width: NAME_WIDTH, ..area }, buffer);
        let whole_row = Rect { x: self.area.x, width: self.area.width, ..area };
        panel.ui.clicks.add(whole_row, Action::Click(choice as usize));
        for (column, place) in self.places(area) {
            let style = match panel.rolled {
                _ if !is_selected || column.sides == 0 => Style::new(),
                Some(face) if face == column.face => Style::new().bold().reversed(),
                _ => Style::new().bold(),
            };
            for (line, row) in column.cells[choice as usize].iter().zip(place.rows()) {
                line.clone().patch_style(style).centered().render(row, buffer);
            }
        }
    }

    /// What stands to the left of a move's cells.
    fn name(&self, choice: Move) -> Vec<Line<'static>> {
        let answer = Answer::Move(choice);
        let name = messages::capitalised(messages::move_name(choice));
        let label = self.panel.label(answer, &format!("{} {name:7}", choice.number()));
        let rest = if choice == Move::Double { "or nothing" } else { "" };
        let chance = self.panel.chance(answer, NAME_WIDTH - 1);
        vec![label.into(), chance.unwrap_or(rest.fg(self.panel.ui.theme.muted)).into()]
    }
}

/// A rally has a column for each face that a shift can make, even if the die lacks it.
fn columns(panel: &AnswerPanel, wording: Wording) -> Vec<Column> {
    let faces = match panel.rules.rally() {
        Some(_) => (1..=6).collect(),
        None => panel.rules.faces(panel.position.question.seat),
    };
    faces.into_iter().map(|face| Column::new(panel, face, wording)).collect()
}

/// Shortens the widest columns until all fit. `None` if that is not enough.
fn worded_columns(panel: &AnswerPanel, room: u16) -> Option<Vec<Column>> {
    let mut columns = columns(panel, Wording::Words);
    while total_width(&columns) > room {
        let unshortened = columns.iter_mut().filter(|column| column.wording == Wording::Words);
        let widest = unshortened.max_by_key(|column| column.width)?;
        *widest = Column::new(panel, widest.face, Wording::Dots);
    }
    Some(columns)
}

/// Gives the spare room to the narrowest columns, so that most tables have equal ones.
fn widen(columns: &mut [Column], room: u16) {
    for _ in total_width(columns)..room {
        let narrowest = columns.iter_mut().min_by_key(|column| column.width);
        if let Some(column) = narrowest.filter(|column| column.width < MAX_COLUMN_WIDTH) {
            column.width += 1;
        }
    }
}

fn total_width(columns: &[Column]) -> u16 {
    columns.iter().map(|column| column.width).sum()
}
