//! The pages of the season: the best result in each car and league, and the latest seasons.

use ratatui::widgets::{Row, Table};

use crate::dice::rally::{CarModel, Part};
use crate::dice::season::{League, Season, SeasonState};
use crate::messages::share::season_score;
use crate::profile::records::{Form, Records, SavedSeason};
use crate::tui::prelude::*;
use crate::tui::widgets::form_chart::rating_color;
use crate::tui::widgets::{Scroll, middle, split_bottom, split_top, wrap};
use crate::util::named::Named;

/// A narrower page has only a sign or a digit for each result.
const WIDE: u16 = 56;
const CAR_COLUMNS: u16 = 9;

pub fn draw_grid(records: &Records, area: Rect, buffer: &mut Buffer, ui: Ui) {
    let theme = ui.theme;
    let column_width =
        (area.width.saturating_sub(CAR_COLUMNS) / to_u16(League::all().len())).min(13);
    let is_wide = area.width >= WIDE;
    let row = |name: Span<'static>, cell: &dyn Fn(League) -> Span<'static>| {
        let cells = League::all().into_iter().map(|league| Line::from(cell(league)).centered());
        Row::new([name.into()].into_iter().chain(cells))
    };
    let heading = |league: League| {
        let name = if is_wide { league.name() } else { &league.name()[..3] };
        name.fg(theme.accent).bold()
    };
    let of_car = |car: CarModel| {
        let is_open = records.season.is_open(car);
        let name = car.title().fg(if is_open { theme.player } else { theme.muted }).bold();
        row(name, &|league| match records.season.league(league).best_in(car) {
            Some(best) if is_wide => score(&best, theme),
            Some(best) => format!("{}/5", best.rivals_beaten()).into(),
            None if is_open && league <= records.season.highest_open_league() => "·".into(),
            None => if is_wide { "locked" } else { "" }.fg(theme.muted),
        })
    };
    let totals = row("Won".fg(theme.muted), &|league| {
        let record = records.season.league(league);
        let text = if record.played > 0 {
            format!("{}/{}", record.won, record.played)
        } else {
            String::new()
        };
        text.fg(theme.muted)
    });
    let rows: Vec<_> = CarModel::all().into_iter().map(of_car).chain([totals]).collect();
    let note = wrap(&parts_note(records), area.width, theme.muted);
    let [above, below] = split_bottom(area, to_u16(note.len()));
    let widths = [CAR_COLUMNS].into_iter().chain(League::all().into_iter().map(|_| column_width));
    let place = middle(above, widths.clone().sum(), to_u16(rows.len()) + 1);
    Table::new(rows, widths)
        .header(row("".into(), &heading))
        .column_spacing(0)
        .render(place, buffer);
    Paragraph::new(note).centered().render(below, buffer);
}

fn score(season: &Season, theme: &Theme) -> Span<'static> {
    season_score(season).fg(if season.state() == SeasonState::Won {
        theme.good
    } else {
        theme.text
    })
}

fn parts_note(records: &Records) -> String {
    let all = Part::all();
    let winners = all.iter().filter(|part| records.season.won_with.contains(part.id())).count();
    format!("{winners} of {} parts have won you a season.", all.len())
}

pub fn draw_recent(
    records: &Records,
    scroll: &mut Scroll,
    area: Rect,
    buffer: &mut Buffer,
    ui: Ui,
) {
    let theme = ui.theme;
    let recent = &records.season.recent;
    let [_, rows] = split_top(area, 1);
    let shown = scroll.settle(recent.len(), rows.height);
    let row = |saved: &SavedSeason| {
        let season = saved.season();
        let form = Form::over(&saved.given_away)
            .map(|form| format!("{:5.1}", form.points).fg(rating_color(form.rating(), theme)));
        Row::new([
            season.league.name().into(),
            season.car.title().fg(theme.player),
            score(&season, theme),
            form.unwrap_or_default(),
            Part::ids(season.parts()).join(" ").fg(theme.muted),
        ])
    };
    let widths = [Length(8), Length(8), Length(7), Length(5), Fill(1)];
    let header = Row::new(["League", "Car", "Result", " Form", "Parts"]).style(theme.muted);
    Table::new(recent[shown].iter().map(row), widths).header(header).render(area, buffer);
}
