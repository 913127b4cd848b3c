//! What each answer to a question would do: the table of both moves, or the faces of a shift.

use super::board::jump_mark;
use super::die::DieFace;
use crate::dice::solver::Advice;
use crate::dice::{Contest, Move, Question, Step};
use crate::messages;
use crate::tui::widgets::prelude::*;

/// The columns for a move's name.
const NAME_WIDTH: u16 = 12;

/// The answers, in their order on the screen.
pub fn in_order(question: Question) -> Vec<u32> {
    let mut options = question.options();
    options.sort_unstable();
    options
}

/// What one face would do with one move.
struct Prospect {
    /// Where the car ends up, unless it stays where it is.
    spot: Option<u32>,
    /// A word and a sign for each thing that happens on the way.
    notes: Vec<(&'static str, char, Rgb)>,
}

pub struct Choices<'a> {
    pub contest: &'a Contest,
    pub question: Question,
    pub selected: u32,
    /// The face that has come up for the selected move.
    pub roll: Option<u32>,
    pub advice: Option<&'a Advice>,
    /// What goes before the faces, as in "If you roll".
    pub heading: &'a str,
    pub color: Rgb,
    pub ui: Ui<'a>,
}

impl Choices<'_> {
    fn prospect(&self, choice: Move, face: u32) -> Prospect {
        let (contest, seat, theme) = (self.contest, self.question.seat, self.ui.theme);
        let events = contest.preview(seat, choice, face);
        let spot = contest.standing().after(&events).positions[seat].min(contest.track.length());
        let notes = events.iter().filter_map(|event| match event.step {
            Step::Drive { to, .. } if to >= contest.track.length() => Some((
                if contest.is_finish_a_win(seat) { "WIN" } else { "WIN?" },
                '#',
                theme.accent,
            )),
            Step::Jump { from, to } if event.seat == seat => {
                let (sign, color) = jump_mark([from, to], theme);
                Some((if to > from { "ramp" } else { "oil" }, sign, color))
            }
            Step::Shunted { .. } => Some(("shunt", '!', theme.accent)),
            Step::Slipstream => Some(("+●", '+', theme.good)),
            _ => None,
        });
        Prospect { spot: (choice.spaces(face) > 0).then_some(spot), notes: notes.collect() }
    }

    /// The coach's figure, with a decimal if that of another answer is close.
    fn chance(&self, option: u32) -> Option<Span<'static>> {
        let (advice, theme) = (self.advice?, self.ui.theme);
        let percent = |option| 100.0 * advice.chances(option).win();
        let is_close =
            |other: &u32| (1e-9..3.0).contains(&(percent(*other) - percent(option)).abs());
        let decimals = usize::from(self.question.options().iter().any(is_close));
        let text = format!("{:.decimals$}% to win", percent(option));
        Some(if option == advice.best() {
            text.fg(theme.good).bold()
        } else {
            text.fg(theme.muted)
        })
    }

    fn render_table(&self, area: Rect, buffer: &mut Buffer) {
        let (ui, theme) = (self.ui, self.ui.theme);
        let faces: Vec<_> = self.contest.die.faces().collect();
        let cell = (area.width.saturating_sub(NAME_WIDTH) / to_u16(faces.len())).min(14);
        let has_notes = area.height >= 5 && cell >= 6;
        let head_rows = if area.height >= 9 && cell >= 9 && ui.display.is_rich() { 4 } else { 1 };
        let (move_rows, gap) = (1 + u16::from(has_notes), u16::from(area.height >= head_rows + 6));
        let table = middle(
            area,
            NAME_WIDTH + cell * to_u16(faces.len()),
            head_rows + 2 * (move_rows + gap),
        );
        let [head, rows @ ..] =
            table.layout::<3>(&Layout::vertical([head_rows, move_rows, move_rows]).spacing(gap));
        let column = |row: Rect, index: u16| {
            Rect { x: row.x + NAME_WIDTH + cell * index, width: cell, ..row }.intersection(area)
        };

        self.heading.fg(theme.muted).render(middle(head, head.width, 1), buffer);
        for (index, &face) in (0..).zip(&faces) {
            let color =
                if self.roll.is_none_or(|roll| roll == face) { self.color } else { theme.border };
            if self.roll == Some(face) {
                Blank(theme.on(theme.bar)).render(column(table, index), buffer);
            }
            if head_rows > 1 {
                DieFace { face, tumble: 0.0, color, ui }.render(column(head, index), buffer);
            } else {
                Line::from(format!("[{face}]").fg(color).bold())
                    .centered()
                    .render(column(head, index), buffer);
            }
        }
        let names = [["Regular", ""], ["Double", "or nothing"]];
        for ((choice, [name, rest]), row) in Move::ALL.into_iter().zip(names).zip(rows) {
            let (number, is_selected) = (choice.number(), choice.number() == self.selected);
            let label = if is_selected {
                format!("▸ {number} {name:7}").fg(self.color).bold().reversed()
            } else {
                format!("  {number} {name}").into()
            };
            let second = self.chance(number).unwrap_or(rest.fg(theme.muted));
            Paragraph::new(vec![
                label.into(),
                Line::from_iter([
                    " ".repeat(usize::from(NAME_WIDTH).saturating_sub(second.width()).min(2))
                        .into(),
                    second,
                ]),
            ])
            .render(Rect { width: NAME_WIDTH, ..row }, buffer);
            ui.clicks.add(
                Rect { x: area.x, width: area.width, ..row },
                Action::Click(number as usize - 1),
            );
            for (index, &face) in (0..).zip(&faces) {
                let Prospect { spot, notes } = self.prospect(choice, face);
                let (note, sign, color) = notes
                    .iter()
                    .rfind(|note| note.1 != '+')
                    .or(notes.last())
                    .copied()
                    .unwrap_or(("", ' ', if spot.is_some() { theme.text } else { theme.muted }));
                let text = match spot {
                    // The cells need a column between them.
                    None if cell < 5 => "-".to_owned(),
                    None => "stay".to_owned(),
                    Some(spot) if cell < 5 && note == "WIN?" => format!("{spot}?"),
                    Some(spot) if has_notes => {
                        format!("{}{spot}", if cell >= 8 { "to " } else { "" })
                    }
                    Some(_) if sign == '#' => note.to_owned(),
                    Some(spot) => format!("{spot}{sign}"),
                };
                let all_notes = notes
                    .iter()
                    .map(|&(note, ..)| note)
                    .collect::<Vec<_>>()
                    .join(" ")
                    .replace(" +", "+");
                let note = if all_notes.chars().count() < cell.into() { &all_notes } else { note };
                let style = match (is_selected, self.roll == Some(face)) {
                    (true, true) => color.bold().reversed(),
                    (true, false) => color.bold(),
                    (false, _) => color.mix(theme.background, 0.2).into(),
                };
                Paragraph::new(format!("{text}\n{note}"))
                    .centered()
                    .style(style)
                    .render(column(row, index), buffer);
            }
        }
    }

    fn render_faces(&self, choice: Move, area: Rect, buffer: &mut Buffer) {
        let (theme, options) = (self.ui.theme, in_order(self.question));
        let row = middle(area, 24 * to_u16(options.len()), 5);
        let cards = Layout::horizontal(options.iter().map(|_| Fill(1))).spacing(1).split(row);
        for ((index, &face), &card) in options.iter().enumerate().zip(cards.iter()) {
            let Prospect { spot, notes } = self.prospect(choice, face);
            let name = messages::option_name(self.question, face);
            let heading = if face == self.selected {
                Line::from(format!("▸ {name}")).fg(self.color).reversed()
            } else {
                name.into()
            };
            let mut lines = vec![
                heading.bold(),
                spot.map_or("stay".fg(theme.muted), |spot| format!("go to {spot}").into()).into(),
            ];
            lines.extend(notes.iter().map(|&(note, sign, color)| {
                if sign == '+' { "gain a shift" } else { note }.fg(color).bold().into()
            }));
            let cost = if self.question.roll.is_some_and(|(_, roll)| roll == face) {
                "free"
            } else {
                "costs ●"
            };
            if let Some(footer) =
                self.chance(face).or((card.height > 3).then(|| cost.fg(theme.muted)))
            {
                lines.resize(usize::from(card.height.max(3)) - 1, Line::default());
                lines.push(footer.into());
            }
            Blank(theme.on(theme.bar)).render(card, buffer);
            for (line, row) in lines.into_iter().zip(card.rows()) {
                line.centered().render(row, buffer);
            }
            self.ui.clicks.add(card, Action::Click(index));
        }
    }
}

impl Widget for &Choices<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        match self.question.roll {
            Some((choice, _)) => self.render_faces(choice, area, buffer),
            None => self.render_table(area, buffer),
        }
    }
}
