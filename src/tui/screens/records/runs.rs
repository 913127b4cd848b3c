//! A table of runs: those of one road, or the best of each stage.

use std::ops::Range;

use ratatui::layout::Constraint;
use ratatui::widgets::{Row, Table};

use crate::highway::tour::{Medal, Stage};
use crate::profile::records::{Entry, Records, TOP, TableId};
use crate::profile::replays::ReplayId;
use crate::tui::prelude::*;
use crate::tui::widgets::menu::in_view;
use crate::tui::widgets::{Panel, middle};
use crate::util::text;

/// A frame, a row of headings and ten runs.
pub const ROWS: u16 = 13;
const MAX_NAME: usize = 60;

/// The columns of a table, from the left.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Number,
    /// The driver, or the stage.
    Title,
    /// The score, or the time.
    Result,
    /// The distance, or the medal.
    Detail,
    Date,
    /// The seed, or the driver.
    Note,
}

impl Column {
    const ALL: [Self; 6] =
        [Self::Number, Self::Title, Self::Result, Self::Detail, Self::Date, Self::Note];

    /// A narrow table leaves out the note, and then the detail.
    fn fitting(table_width: u16, note_width: u16) -> Vec<Self> {
        let fits = |column: &Self| match column {
            Self::Note => table_width >= 52 + note_width,
            Self::Detail => table_width >= 49,
            Self::Number | Self::Title | Self::Result | Self::Date => true,
        };
        Self::ALL.into_iter().filter(fits).collect()
    }

    fn constraint(self, note_width: u16) -> Constraint {
        match self {
            Self::Number => Length(4),
            Self::Title => Fill(1),
            Self::Result => Length(7),
            Self::Detail => Length(8),
            Self::Date => Length(10),
            Self::Note => Length(note_width),
        }
    }

    fn aligned(self, text: String) -> Line<'static> {
        match self {
            Self::Title | Self::Date => Line::from(text),
            Self::Number | Self::Result | Self::Detail | Self::Note => {
                Line::from(text).right_aligned()
            }
        }
    }
}

pub struct RunRow {
    /// One for each [`Column`].
    cells: [String; 6],
    /// The run's recording, if it is still stored.
    pub replay: Option<ReplayId>,
}

impl RunRow {
    fn of_road(rank: u32, entry: &Entry, records: &Records) -> Self {
        let cells = [
            rank.to_string(),
            text::fitted(&entry.name, MAX_NAME),
            entry.score.to_string(),
            entry.distance.to_string(),
            entry.date.to_string(),
            entry.seed.to_string(),
        ];
        Self { cells, replay: entry.replay.clone().filter(|id| records.has_recording(id)) }
    }

    /// `None` if the stage has never been finished.
    fn of_stage(stage: &Stage, records: &Records) -> Option<Self> {
        let best = records.stage(stage)?;
        let cells = [
            stage.number().to_string(),
            stage.title.clone(),
            best.time.to_string(),
            Medal::name_of(stage.medal(best.time)).to_owned(),
            best.date.to_string(),
            text::cut(&best.name, 12),
        ];
        Some(Self { cells, replay: best.replay.clone().filter(|id| records.has_recording(id)) })
    }

    /// The number of a run that can be replayed has a mark before it.
    fn text(&self, column: Column) -> String {
        let cell = &self.cells[column as usize];
        match column {
            Column::Number if self.replay.is_some() => format!("▸{cell:>3}"),
            Column::Number => format!("{cell:>3}"),
            _ => cell.clone(),
        }
    }
}

pub struct Runs {
    pub title: String,
    headings: [&'static str; 6],
    /// Whether the first run is the best.
    is_ranked: bool,
    pub rows: Vec<RunRow>,
    /// `None` on the tour, which is against the clock.
    pub best_score: Option<u64>,
}

impl Runs {
    pub fn of_roads(records: &Records) -> Vec<Self> {
        let table = |(board, entries): (TableId, &[Entry])| Self {
            title: road_title(&board),
            headings: ["#", "Name", "Score", "Distance", "Date", "Seed"],
            is_ranked: board != TableId::Daily,
            rows: (1..)
                .zip(entries)
                .map(|(rank, entry)| RunRow::of_road(rank, entry, records))
                .collect(),
            best_score: entries.iter().map(|entry| entry.score).max(),
        };
        records.tables().into_iter().map(table).collect()
    }

    pub fn of_tour(records: &Records) -> Self {
        Self {
            title: "The tour".to_owned(),
            headings: ["#", "Stage", "Time", "Medal", "Date", "Name"],
            is_ranked: false,
            rows: Stage::tour()
                .iter()
                .filter_map(|stage| RunRow::of_stage(stage, records))
                .collect(),
            best_score: None,
        }
    }

    fn note_width(&self) -> u16 {
        let widths = self.rows.iter().map(|run| Line::from(run.text(Column::Note)).width());
        to_u16(widths.fold(9, usize::max))
    }
}

#[derive(Clone, Copy)]
pub struct RunsView<'a> {
    pub runs: &'a Runs,
    pub selected: usize,
    pub ui: Ui<'a>,
}

impl RunsView<'_> {
    /// The text of a cell. A rank that no run has taken yet shows its number and a dot.
    fn text(&self, index: usize, column: Column) -> String {
        match (self.runs.rows.get(index), column) {
            (Some(run), _) => run.text(column),
            (None, Column::Number) => (index + 1).to_string(),
            (None, Column::Title) => "·".to_owned(),
            (None, _) => String::new(),
        }
    }

    fn row_style(&self, index: usize) -> Style {
        let theme = self.ui.theme;
        if index >= self.runs.rows.len() {
            return theme.muted.into();
        }
        let is_best = index == 0 && self.runs.is_ranked;
        let style = if is_best { theme.accent.bold() } else { theme.text.into() };
        if self.selected == index { style.reversed() } else { style }
    }

    /// `gap` is the number of empty rows above each row.
    fn table(&self, indexes: Range<usize>, width: u16, gap: u16) -> Table<'static> {
        let note_width = self.runs.note_width();
        let columns = Column::fitting(width, note_width);
        let heading = |&column: &Column| column.aligned(self.runs.headings[column as usize].into());
        let header = Row::new(columns.iter().map(heading)).style(self.ui.theme.muted);
        let rows = indexes.map(|index| {
            let cells = columns.iter().map(|&column| column.aligned(self.text(index, column)));
            Row::new(cells).style(self.row_style(index)).top_margin(gap)
        });
        Table::new(rows, columns.iter().map(|column| column.constraint(note_width)))
            .header(header.top_margin(gap))
            .column_spacing(if width < 40 { 1 } else { 2 })
    }

    fn add_clicks(&self, shown: Range<usize>, table: Rect, gap: u16) {
        let rows = table.rows().skip((1 + 2 * gap).into()).step_by((1 + gap).into());
        for (index, row) in shown.zip(rows) {
            self.ui.clicks.add(row, Action::Click(index));
        }
    }
}

impl Widget for &RunsView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let runs = self.runs;
        let inside = Panel::inner(area);
        let gap = u16::from(area.height > ROWS);
        let room = ((inside.height - 1) / (1 + gap)).min(to_u16(TOP));
        let shown = in_view(runs.rows.len(), self.selected, room);
        // A ranking also lists the ranks that are still free.
        let end = if runs.is_ranked { shown.start + usize::from(room) } else { shown.end };

        let below = (shown.end < runs.rows.len()).then_some("more");
        Panel::colored(&runs.title, self.ui.theme.player, self.ui.theme)
            .with_more(None, below)
            .render(area, buffer);
        self.table(shown.start..end, inside.width, gap).render(inside, buffer);
        if runs.rows.is_empty() {
            "No runs yet".fg(self.ui.theme.muted).render(middle(inside, 11, 1), buffer);
        }
        self.add_clicks(shown, inside, gap);
    }
}

/// In the words of the menus.
fn road_title(table: &TableId) -> String {
    match table {
        TableId::Highway { .. } => format!("Classic {}", table.title().to_lowercase()),
        TableId::Daily => "Classic highway: today's road".to_owned(),
    }
}
