//! The records of both games.

use ratatui::style::{Style, Styled, Stylize};

use crate::num::{signed, unsigned};
use crate::records::{Board, Entry, Records, TOP};
use crate::text;
use crate::tui::keys::{self, Action, Hint};
use crate::tui::paint::Surface;
use crate::tui::paint::palette::{BLUE, GOLD, LINE, MUTED, ORANGE, TEXT};
use crate::tui::scene::{Goto, Scene};
use crate::tui::session::Session;
use crate::tui::widgets::big_text::BigText;
use crate::tui::widgets::{bars, page, skyline};

/// A frame, a row of headings and ten runs.
const TABLE_ROWS: i32 = 13;
/// The width at which a table has all its columns.
const TABLE_WIDTH: i32 = 64;

#[derive(Clone)]
pub struct RecordBook {
    /// The index of the first table in view.
    board: usize,
    /// How many runs are scrolled out of view.
    scroll: usize,
}

/// The rows of each part, from the top down.
struct Plan {
    sky: i32,
    dice: i32,
    tables: i32,
    /// Whether the rows of a table are spread out.
    roomy: bool,
}

impl Plan {
    fn new(height: i32) -> Self {
        let roomy = height >= 44;
        let (dice, tables) = match height {
            ..18 => (2, TABLE_ROWS),
            _ if roomy => (9, 2 * TABLE_ROWS - 1),
            _ => (4, TABLE_ROWS),
        };
        let tables = tables.min(height - 1 - dice);
        Self { sky: height - 1 - dice - tables, dice, tables, roomy }
    }

    fn visible_runs(&self) -> usize {
        unsigned(self.tables - 3).min(TOP)
    }
}

impl RecordBook {
    pub fn new(session: &mut Session) -> Self {
        session.ledger.refresh();
        let records = &session.ledger.records;
        let first_with_runs =
            records.boards().iter().position(|board| !records.entries(board).is_empty());
        Self { board: first_with_runs.unwrap_or(0), scroll: 0 }
    }

    fn table(
        &self,
        surface: &mut Surface,
        plan: &Plan,
        records: &Records,
        board: &Board,
        is_selected: bool,
    ) {
        let entries = records.entries(board);
        let scroll = if is_selected { self.scroll } else { 0 };
        let mut inside = surface.panel(&board.title(), if is_selected { BLUE } else { LINE });
        let spacing = 1 + i32::from(plan.roomy);
        let headings = ["#", "Name", "Score", "Distance", "Date", "Seed"].map(str::to_owned);
        row(&mut inside, spacing - 1, &headings, MUTED.into());
        for (index, y) in (scroll..scroll + plan.visible_runs()).zip(1..) {
            let (rank, y) = ((index + 1).to_string(), y * spacing + spacing - 1);
            let Some(Entry { name, score, distance, date, seed, .. }) = entries.get(index) else {
                inside.text(0, y, format!("{rank:>3}  ·").fg(MUTED));
                continue;
            };
            let cells = [
                rank,
                name.clone(),
                score.to_string(),
                distance.to_string(),
                date.to_string(),
                seed.to_string(),
            ];
            let is_best = index == 0 && *board != Board::Daily;
            row(
                &mut inside,
                y,
                &cells,
                if is_best { Style::new().fg(GOLD).bold() } else { TEXT.into() },
            );
        }
        if entries.is_empty() {
            inside.centered(inside.height / 2, "No runs yet".fg(MUTED));
        }
        if entries.len() > scroll + plan.visible_runs() {
            surface.right(surface.height - 1, " ↓ more ".fg(GOLD));
        }
    }
}

/// A narrow table gives up the seed, and then the distance.
fn row(
    surface: &mut Surface,
    y: i32,
    [rank, name, score, distance, date, seed]: &[String; 6],
    style: Style,
) {
    let figures = match surface.width {
        ..48 => format!("{score:>6}  {date:10}"),
        48..58 => format!("{score:>6}  {distance:>8}  {date:10}"),
        _ => format!("{score:>6}  {distance:>8}  {date:10} {seed:>10}"),
    };
    let name_width = (surface.width - 6 - signed(figures.len())).max(4);
    surface.text(
        0,
        y,
        format!("{rank:>3}  {}", text::fitted(name, unsigned(name_width))).set_style(style),
    );
    surface.text(6 + name_width, y, figures.set_style(style));
}

fn dice(surface: &mut Surface, records: &Records) {
    let figures = records.dice.figures();
    if surface.height < 4 || surface.width < 64 {
        let mut inside =
            if surface.height < 4 { surface.rows(0, 2) } else { surface.panel("", LINE) };
        let [won, tied, lost, streak, best] =
            figures.map(|(name, value)| format!("{name} {value}"));
        inside.centered(0, format!("Dice race: {won} · {tied} · {lost}"));
        inside.centered(1, format!("{streak} · {best}"));
        return;
    }
    let mut inside = surface.panel("Dice race", LINE);
    let width = inside.width / signed(figures.len());
    for ((name, value), column) in figures.into_iter().zip(0..) {
        let mut cell = inside.part(column * width, 0, width, inside.height);
        let last = cell.height - 1;
        if value == "-" || !BigText::new(&value).draw(&mut cell.rows(1, last - 1), &[BLUE]) {
            cell.centered(last / 2, value.fg(BLUE).bold());
        }
        cell.centered(last, name.fg(MUTED));
    }
}

impl Scene for RecordBook {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Goto> {
        let records = &session.ledger.records;
        let boards = records.boards();
        let page = Plan::new(i32::from(session.size.height) - 1).visible_runs();
        match action {
            Action::Back | Action::Confirm => return Some(Goto::Title),
            Action::Left => *self = Self { board: self.board + boards.len() - 1, scroll: 0 },
            Action::Right => *self = Self { board: self.board + 1, scroll: 0 },
            Action::Up => self.scroll = self.scroll.saturating_sub(1),
            Action::Down => self.scroll += 1,
            Action::PageUp => self.scroll = self.scroll.saturating_sub(page),
            Action::PageDown => self.scroll += page,
            _ => {}
        }
        self.board %= boards.len();
        self.scroll =
            self.scroll.min(records.entries(&boards[self.board]).len().saturating_sub(page));
        None
    }

    fn draw(&self, surface: &mut Surface, session: &Session) {
        let (plan, records) = (Plan::new(surface.height), &session.ledger.records);
        let boards = records.boards();
        bars::title(surface, "Records");
        surface.right(0, format!("◂ table {} of {} ▸", self.board + 1, boards.len()).fg(MUTED));
        let mut sky = surface.rows(1, plan.sky);
        skyline::draw(&mut sky, plan.sky / 3, 0);
        BigText::new("RECORDS")
            .draw(&mut sky.rows(plan.sky / 5, plan.sky * 3 / 5), &[TEXT, GOLD, ORANGE]);
        dice(&mut surface.rows(1 + plan.sky, plan.dice), records);

        let count = (surface.width / TABLE_WIDTH).clamp(1, signed(boards.len()));
        for (column, board) in (0..count).zip(boards.iter().cycle().skip(self.board)) {
            let (left, right) =
                (surface.width * column / count, surface.width * (column + 1) / count);
            let mut place =
                surface.part(left, surface.height - plan.tables, right - left, plan.tables);
            self.table(&mut place, &plan, records, board, column == 0);
        }
    }

    fn hints(&self) -> Vec<Hint> {
        vec![(keys::BACK, "back"), (keys::LEFT_RIGHT, "table"), (keys::UP_DOWN, "scroll")]
    }

    fn rules(&self) -> Vec<page::Entry> {
        super::rules::records()
    }

    fn is_between_games(&self) -> bool {
        true
    }
}
