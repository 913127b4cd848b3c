//! The records of both games.

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Row, StatefulWidget, Table, Widget};

use super::help;
use crate::store::records::{Board, DiceRecord, Entry, TOP};
use crate::tui::action::{Action, Hint, LEFT_RIGHT, UP_DOWN};
use crate::tui::keymap::Keymap;
use crate::tui::screen::{Screen, Transition};
use crate::tui::session::Session;
use crate::tui::ui::Ui;
use crate::tui::widgets::bars::TopBar;
use crate::tui::widgets::{BigText, Panel, Scroll, Skyline, middle, page};
use crate::util::num::cells;
use crate::util::text;

/// A frame, a row of headings and ten runs.
const TABLE_ROWS: u16 = 13;
/// The width at which a table has all its columns.
const TABLE_WIDTH: u16 = 64;

pub struct RecordsScreen {
    /// The index of the first table in view.
    board: usize,
    scroll: Scroll,
}

impl RecordsScreen {
    pub fn new(session: &mut Session) -> Self {
        session.ledger.refresh();
        let records = &session.ledger.records;
        let first_with_runs = records.tables().iter().position(|(_, entries)| !entries.is_empty());
        Self { board: first_with_runs.unwrap_or(0), scroll: Scroll::default() }
    }
}

impl Screen for RecordsScreen {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        let count = session.ledger.records.tables().len();
        let step = match action {
            Action::Back | Action::Confirm => return Some(Transition::Menu),
            Action::Left => count - 1,
            Action::Right => 1,
            _ => {
                self.scroll.act(action);
                return None;
            }
        };
        *self = Self { board: (self.board + step) % count, scroll: Scroll::default() };
        None
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        let (records, theme) = (&session.ledger.records, ui.theme);
        let boards = records.tables();
        let (dice_rows, table_rows) = match area.height {
            ..18 => (2, TABLE_ROWS.min(area.height - 3)),
            44.. => (9, 2 * TABLE_ROWS - 1),
            _ => (4, TABLE_ROWS),
        };
        let rows = [Length(1), Fill(1), Length(dice_rows), Length(table_rows)];
        let [top, sky, dice, tables] = area.layout(&Layout::vertical(rows));

        let place = format!("◂ table {} of {} ▸", self.board + 1, boards.len()).fg(theme.muted);
        frame.render_widget(&TopBar { right: place.into(), ..TopBar::new("Records", theme) }, top);
        ui.clicks.add(top, Action::Right);
        frame.render_widget(&Skyline { city: sky.height / 3, scroll: 0, ui }, sky);
        let heading = BigText::new("RECORDS", &theme.title[..3], ui.look);
        frame.render_widget(&heading, middle(sky, sky.width, sky.height * 3 / 5));
        frame.render_widget(&DiceFigures { record: &records.dice, ui }, dice);

        let count = usize::from(area.width / TABLE_WIDTH).clamp(1, boards.len());
        let places = Layout::horizontal(vec![Fill(1); count]).split(tables);
        let in_view = boards.iter().cycle().skip(self.board).zip(places.iter());
        for (index, ((board, entries), &place)) in in_view.enumerate() {
            let table = Runs { board, entries, is_selected: index == 0, ui };
            let mut unscrolled = Scroll::default();
            let scroll = if index == 0 { &mut self.scroll } else { &mut unscrolled };
            frame.render_stateful_widget(&table, place, scroll);
        }
    }

    fn hints(&self) -> Vec<Hint> {
        vec![
            Hint::new(&[Action::Back], "back"),
            Hint::new(LEFT_RIGHT, "table"),
            Hint::new(UP_DOWN, "scroll"),
        ]
    }

    fn help(&self, _keymap: &Keymap) -> Vec<page::Entry> {
        help::records()
    }

    fn is_between_games(&self) -> bool {
        true
    }
}

/// One table of highway runs.
struct Runs<'a> {
    board: &'a Board,
    entries: &'a [Entry],
    is_selected: bool,
    ui: Ui<'a>,
}

impl StatefulWidget for &Runs<'_> {
    type State = Scroll;

    fn render(self, area: Rect, buffer: &mut Buffer, scroll: &mut Scroll) {
        let (theme, inside, title) = (self.ui.theme, Panel::inner(area), self.board.title());
        let gap = u16::from(area.height > TABLE_ROWS);
        let room = ((inside.height - 1) / (1 + gap)).min(TABLE_ROWS - 3);
        let shown = scroll.settle(self.entries.len(), room);
        if self.is_selected {
            Panel::colored(&title, theme.player, theme)
        } else {
            Panel::new(&title, theme)
        }
        .with_more(None, (shown.end < self.entries.len()).then_some("more"))
        .render(area, buffer);

        // A narrow table gives up the seed, and then the distance.
        let seed_width =
            self.entries.iter().map(|entry| entry.seed.to_string().len()).fold(9, usize::max);
        let widths = [3, 0, 7, 8, 10, cells(seed_width)];
        let is_shown = |column: usize| inside.width >= [0, 0, 0, 48, 0, 49 + widths[5]][column];
        let row = |cells: [String; 6]| {
            let aligned = |(column, text): (usize, String)| match column {
                1 | 4 => Line::from(text),
                _ => Line::from(text).right_aligned(),
            };
            let cells = cells.into_iter().enumerate().filter(|&(column, _)| is_shown(column));
            Row::new(cells.map(aligned)).top_margin(gap)
        };
        let rows = (shown.start..shown.start + usize::from(room).min(TOP)).map(|index| {
            let rank = (index + 1).to_string();
            let Some(Entry { name, score, distance, date, seed, .. }) = self.entries.get(index)
            else {
                return row([&rank, "·", "", "", "", ""].map(str::to_owned)).style(theme.muted);
            };
            let [score, distance, seed] = [score, distance, seed].map(u64::to_string);
            let name = text::fitted(name, inside.width.into());
            let is_best = index == 0 && *self.board != Board::Daily;
            row([rank, name, score, distance, date.to_string(), seed]).style(if is_best {
                theme.accent.bold()
            } else {
                theme.text.into()
            })
        });
        let constraints = (0..6).filter(|&column| is_shown(column));
        let table = Table::new(
            rows,
            constraints.map(|column| if column == 1 { Fill(1) } else { Length(widths[column]) }),
        )
        .header(
            row(["#", "Name", "Score", "Distance", "Date", "Seed"].map(str::to_owned))
                .style(theme.muted),
        )
        .column_spacing(if inside.width < 40 { 1 } else { 2 });
        Widget::render(table, inside, buffer);
        if self.entries.is_empty() {
            "No runs yet".fg(theme.muted).render(middle(inside, 11, 1), buffer);
        }
    }
}

struct DiceFigures<'a> {
    record: &'a DiceRecord,
    ui: Ui<'a>,
}

impl Widget for &DiceFigures<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (theme, figures) = (self.ui.theme, self.record.figures());
        let is_wide = area.width >= 64;
        let inside = if area.height < 4 {
            area
        } else {
            Panel::new(if is_wide { "Dice race" } else { "" }, theme).render(area, buffer);
            Panel::inner(area)
        };
        if area.height < 4 || !is_wide {
            let [won, tied, lost, streak, best] =
                figures.map(|(name, value)| format!("{name} {value}"));
            let text = format!("Dice race: {won} · {tied} · {lost}\n{streak} · {best}");
            return Paragraph::new(text).centered().render(inside, buffer);
        }
        let columns: [Rect; 5] = inside.layout(&Layout::horizontal([Fill(1); 5]));
        for ((name, value), column) in figures.into_iter().zip(columns) {
            let [_, label] = column.layout(&Layout::vertical([Fill(1), Length(1)]));
            let (colors, place) = ([theme.player], column.inner(Margin::new(0, 1)));
            let big = BigText::new(&value, &colors, self.ui.look);
            if big.fits(place) {
                big.render(place, buffer);
            } else {
                let small = Line::from(value.fg(theme.player).bold()).centered();
                small.render(middle(column, column.width, 1), buffer);
            }
            Line::from(name.fg(theme.muted)).centered().render(label, buffer);
        }
    }
}
