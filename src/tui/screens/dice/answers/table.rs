//! The table of both moves, with a column for each side of the die.

use super::AnswerPanel;
use super::note::{Note, Preview};
use crate::dice::{Answer, Move, Roll};
use crate::messages::whole_percent;
use crate::tui::prelude::*;
use crate::tui::screens::dice::die::DieFace;
use crate::tui::widgets::{Blank, middle};

/// The columns for a move's name.
const NAME_WIDTH: u16 = 12;
const MAX_CELL_WIDTH: u16 = 14;
/// A narrower cell has room for only one row.
const MIN_DETAILED_WIDTH: u16 = 6;
/// The rows of a die in pixels.
const DIE_ROWS: u16 = 4;

/// What one row of a move shows for each roll.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Row {
    /// The spot, when words follow.
    Spot,
    /// What happens on the way.
    Words,
    /// The spot with a sign for each thing that happens.
    SignedSpot,
    /// The spots that a shift can reach instead.
    Shifted,
    /// In a lesson: the spot after the best shift.
    BestPlay,
    /// In a lesson: the chance to win from there.
    Chance,
}

pub struct MoveTable<'a> {
    panel: &'a AnswerPanel<'a>,
    area: Rect,
    faces: Vec<u32>,
    cell_width: u16,
    rows: &'static [Row],
}

impl<'a> MoveTable<'a> {
    pub fn new(panel: &'a AnswerPanel<'a>, area: Rect) -> Self {
        let seat = panel.position.question.seat;
        let faces = panel.rules.faces(seat);
        let cell_width =
            (area.width.saturating_sub(NAME_WIDTH) / to_u16(faces.len())).min(MAX_CELL_WIDTH);
        let room =
            if cell_width < MIN_DETAILED_WIDTH { 1 } else { area.height.saturating_sub(1) / 2 };
        let has_shift = panel.position.standing.shifts[seat] > 0;
        let rows: &[Row] = match room {
            ..2 if panel.verdict.is_some() => &[Row::Chance],
            _ if panel.verdict.is_some() => &[Row::BestPlay, Row::Chance],
            ..2 => &[Row::SignedSpot],
            2 if has_shift => &[Row::SignedSpot, Row::Shifted],
            _ if has_shift => &[Row::Spot, Row::Words, Row::Shifted],
            _ => &[Row::Spot, Row::Words],
        };
        Self { panel, area, faces, cell_width, rows }
    }

    /// The meaning of each sign that the table shows.
    pub fn legend(&self) -> Line<'static> {
        let theme = self.panel.ui.theme;
        let signed_rows = self
            .rows
            .iter()
            .filter(|row| matches!(row, Row::SignedSpot | Row::BestPlay | Row::Shifted));
        let cells = signed_rows.flat_map(|&row| {
            Move::ALL.into_iter().flat_map(move |choice| {
                (0..self.faces.len()).map(move |side| self.cell(row, choice, side))
            })
        });
        let text: String = cells.map(|cell| cell.to_string()).collect();
        let meanings = Note::SIGNED
            .into_iter()
            .filter_map(|note| Some((note.sign()?, note.phrase(), note.color(theme))));
        let mut legend = Line::default();
        for (sign, meaning, color) in meanings.chain([('●', "shifted", theme.text)]) {
            let entry =
                [format!(" {sign}").fg(color).bold(), format!(" {meaning} ").fg(theme.muted)];
            let width = legend.width() + entry.iter().map(Span::width).sum::<usize>();
            if text.contains(sign) && width <= self.area.width.into() {
                legend.extend(entry);
            }
        }
        legend
    }

    pub fn render(&self, buffer: &mut Buffer) {
        let area = self.area;
        let move_rows = to_u16(self.rows.len());
        let spare_rows = area.height.saturating_sub(2 * move_rows);
        let has_dice =
            spare_rows >= DIE_ROWS && self.cell_width >= 9 && self.panel.ui.display.is_rich();
        let head_rows = if has_dice { DIE_ROWS } else { 1 };
        let gap = u16::from(spare_rows >= head_rows + 2);
        let width = NAME_WIDTH + self.cell_width * to_u16(self.faces.len());
        let table = middle(area, width, head_rows + 2 * (move_rows + gap));
        let [head, regular, double] =
            table.layout(&Layout::vertical([head_rows, move_rows, move_rows]).spacing(gap));

        self.render_head(table, head, buffer);
        self.render_move(Move::Regular, regular, buffer);
        self.render_move(Move::Double, double, buffer);
    }

    fn column(&self, area: Rect, side: usize) -> Rect {
        let x = area.x + NAME_WIDTH + self.cell_width * to_u16(side);
        Rect { x, width: self.cell_width, ..area }.intersection(self.area)
    }

    fn render_head(&self, table: Rect, head: Rect, buffer: &mut Buffer) {
        let AnswerPanel { heading, rolled, ui, .. } = *self.panel;
        let theme = ui.theme;
        heading.fg(theme.muted).render(middle(head, head.width, 1), buffer);
        for (side, &face) in self.faces.iter().enumerate() {
            let is_possible = rolled.is_none_or(|rolled| rolled == face);
            let color = if is_possible { self.panel.color } else { theme.muted };
            if rolled == Some(face) {
                Blank(theme.on(theme.bar)).render(self.column(table, side), buffer);
            }
            let place = self.column(head, side);
            if head.height > 1 {
                DieFace { face, tumble: 0.0, color, ui }.render(place, buffer);
            } else {
                Line::from(format!("[{face}]").fg(color).bold()).centered().render(place, buffer);
            }
        }
    }

    fn render_move(&self, choice: Move, area: Rect, buffer: &mut Buffer) {
        let panel = self.panel;
        let is_selected = panel.selected == Some(Answer::Move(choice));
        Paragraph::new(self.names(choice)).render(Rect { width: NAME_WIDTH, ..area }, buffer);
        let whole_row = Rect { x: self.area.x, width: self.area.width, ..area };
        panel.ui.clicks.add(whole_row, Action::Click(choice as usize));
        for (&row, line) in self.rows.iter().zip(area.rows()) {
            for (side, &face) in self.faces.iter().enumerate() {
                let mut cell = self.cell(row, choice, side).centered();
                if is_selected && row != Row::Shifted {
                    cell = if panel.rolled == Some(face) {
                        cell.bold().reversed()
                    } else {
                        cell.bold()
                    };
                }
                cell.render(self.column(line, side), buffer);
            }
        }
    }

    /// What stands to the left of a move's rows.
    fn names(&self, choice: Move) -> Vec<Line<'static>> {
        let muted = self.panel.ui.theme.muted;
        let answer = Answer::Move(choice);
        let (name, rest) = match choice {
            Move::Regular => ("Regular", ""),
            Move::Double => ("Double", "or nothing"),
        };
        let mut lines =
            vec![self.panel.label(answer, &format!("{} {name:7}", choice.number())).into()];
        let mut chance = self.panel.chance(answer);
        for &row in &self.rows[1..] {
            let usual = if row == Row::Shifted { "with a shift" } else { rest };
            let text = chance.take().unwrap_or(usual.fg(muted));
            let indent = usize::from(NAME_WIDTH).saturating_sub(text.width()).min(2);
            lines.push(Line::from_iter([" ".repeat(indent).into(), text]));
        }
        lines
    }

    fn cell(&self, row: Row, choice: Move, side: usize) -> Line<'static> {
        let panel = self.panel;
        let theme = panel.ui.theme;
        // The cells need a column between them.
        let width = usize::from(self.cell_width.saturating_sub(1));
        let roll = Roll { choice, face: self.faces[side] };
        let best = panel.verdict.and_then(|verdict| verdict.best_plays[choice as usize].get(side));
        let play = best.map_or(roll.kept(), |best| best.play);
        let preview = panel.preview(play);
        let text = match (row, preview.spot) {
            (Row::Shifted, _) => return self.shifted(roll, width),
            (Row::Chance, _) => {
                let chance = best.map(|best| whole_percent(best.chance)).unwrap_or_default();
                return chance.chars().take(width).collect::<String>().fg(theme.muted).into();
            }
            (Row::BestPlay, _) if play.is_shifted() => {
                format!("●{}", preview.signed(width.saturating_sub(1)))
            }
            (Row::SignedSpot | Row::BestPlay, _) | (Row::Spot, None) => preview.signed(width),
            (Row::Spot, Some(spot)) if width >= 7 => format!("to {spot}"),
            (Row::Spot, Some(spot)) => spot.to_string(),
            (Row::Words, _) => preview.words(width),
        };
        text.fg(preview.color(theme)).into()
    }

    /// The spots that a shift can turn this roll into, with their signs where there is room.
    fn shifted(&self, roll: Roll, width: usize) -> Line<'static> {
        let AnswerPanel { rules, position, ui, .. } = *self.panel;
        let plays = rules.plays(position.standing, position.question.seat, roll).into_iter();
        let mut previews: Vec<_> =
            plays.filter(|play| play.is_shifted()).map(|play| self.panel.preview(play)).collect();
        if previews.iter().any(|preview| preview.spot.is_some()) {
            previews.retain(|preview| preview.spot.is_some());
        }
        previews.sort_by_key(|preview| preview.spot);
        previews.dedup_by_key(|preview| preview.spot);
        let joined = |previews: &[&Preview], text: &dyn Fn(&Preview) -> String| {
            let spans = previews
                .iter()
                .map(|preview| text(preview).fg(preview.color(ui.theme).mix(ui.theme.muted, 0.4)));
            spans.flat_map(|span| [",".fg(ui.theme.muted), span]).skip(1).collect::<Line>()
        };
        let all: Vec<_> = previews.iter().collect();
        let farthest = &all[all.len().saturating_sub(1)..];
        let signed = |preview: &Preview| preview.signed(width);
        let bare = |preview: &Preview| {
            preview.spot.map_or_else(|| signed(preview), |spot| spot.to_string())
        };
        // A wide gearbox can reach more spots than a narrow cell holds.
        let cut = |preview: &Preview| format!("…{}", preview.signed(width.saturating_sub(1)));
        let forms = [joined(&all, &signed), joined(&all, &bare), joined(farthest, &cut)];
        forms.into_iter().find(|form| form.width() <= width).unwrap_or_default()
    }
}
