//! The status line.

use crate::highway::tour::{Boost, Tour};
use crate::highway::{RunResult, TOP_VELOCITY};
use crate::messages;
use crate::setup::RunKind;
use crate::tui::screens::highway::run::{Ghost, Run, Targets};
use crate::tui::widgets::bars::TopBar;
use crate::tui::widgets::prelude::*;

const GAUGE_WIDTH: u8 = 10;

pub fn bar<'a>(run: &Run, targets: &Targets, width: u16, theme: &'a Theme) -> TopBar<'a> {
    let right = rival(run, targets, theme);
    let left = match run.game.tour() {
        Some(tour) => on_stage(run, tour, width, theme),
        None => classic(run, targets, width, right.width() > 0, theme),
    };
    TopBar { left, right, theme }
}

fn classic(
    run: &Run,
    targets: &Targets,
    width: u16,
    has_rival: bool,
    theme: &Theme,
) -> Line<'static> {
    let game = &run.game;
    let player = run.game.player();
    let gap = if width >= 72 { "   " } else { "  " };
    let mut line = Line::from_iter([
        clock(run, &format!("Time {}", game.time_left().ceil()), theme),
        gap[1..].into(),
        format!("Score {}", game.score()).fg(theme.accent).bold(),
        gap.into(),
        speed(run, theme),
    ]);
    // These widths fit the longest numbers, so no item appears or disappears during a run.
    let has_ghost = targets.timed().next().is_some();
    let width_for_gauge = match (has_ghost, has_rival) {
        (true, _) => 84,
        (false, true) => 78,
        (false, false) => 62,
    };
    if width >= width_for_gauge {
        line.push_span(" ");
        line.extend(gauge(
            round(player.velocity() / TOP_VELOCITY * f64::from(GAUGE_WIDTH)),
            theme.player,
            theme,
        ));
    }
    if width >= 72 || !has_ghost {
        line.extend([gap.into(), format!("Distance {}", floor(player.distance())).into()]);
    }
    line
}

fn on_stage(run: &Run, tour: &Tour, width: u16, theme: &Theme) -> Line<'static> {
    let Boost { ticks, is_burning } = tour.boost;
    let color = if is_burning { theme.warning } else { theme.good };
    let label =
        if is_burning { "BOOST".fg(color).bold().reversed() } else { "Boost".fg(color).bold() };
    let time =
        clock(run, &format!("{:5.1}", (10.0 * run.game.time().seconds()).floor() / 10.0), theme);
    let mut line =
        Line::from_iter([time, " ".into(), speed(run, theme), "  ".into(), label, " ".into()]);
    line.extend(gauge(
        ceil(f64::from(ticks * u32::from(GAUGE_WIDTH)) / f64::from(Boost::FULL)),
        color,
        theme,
    ));
    line.push_span("  ");
    // The rest of the width is kept for the gap to a ghost, or for the best time.
    let length = i32::from(width).saturating_sub(64).min(60);
    line.extend(progress_bar(run, tour, length, theme));
    line
}

fn progress_bar(
    run: &Run,
    tour: &Tour,
    length: i32,
    theme: &Theme,
) -> impl Iterator<Item = Span<'static>> {
    let cell = move |distance: f64| {
        floor(distance / tour.stage.length * f64::from(length)).min(length - 1)
    };
    let own = cell(run.game.player().distance());
    (0..length).map(move |index| match index {
        _ if index == own => "▸".fg(theme.player).bold(),
        _ if index == length - 1 => "▒".fg(theme.text),
        _ if index < own => "━".fg(theme.player),
        _ if tour.stage.checkpoints().any(|at| cell(at) == index) => "┊".fg(theme.muted),
        _ => "·".fg(theme.border),
    })
}

fn clock(run: &Run, text: &str, theme: &Theme) -> Span<'static> {
    if run.is_short_of_time() {
        format!(" {text}! ").fg(theme.danger).reversed().bold()
    } else {
        format!(" {text} ").bold()
    }
}

/// Padded, so that the rest of the line holds still.
fn speed(run: &Run, theme: &Theme) -> Span<'static> {
    let velocity = run.game.player().velocity();
    format!("Speed {:<3}", round(velocity))
        .fg(if velocity > TOP_VELOCITY { theme.warning } else { theme.player })
        .bold()
}

fn gauge(full: i32, color: Rgb, theme: &Theme) -> impl Iterator<Item = Span<'static>> {
    (0..GAUGE_WIDTH.into())
        .map(move |step| if step < full { "■".fg(color) } else { "·".fg(theme.border) })
}

/// The player's place and the gap to the next car, or else the result to beat.
fn rival(run: &Run, targets: &Targets, theme: &Theme) -> Line<'static> {
    if let Some(line) = place_and_gap(run, targets, theme) {
        return line;
    }
    let classic_ghost = targets.timed().next().filter(|_| run.game.tour().is_none());
    Line::from(match classic_ghost {
        Some(ghost) => {
            let points = ghost.points_behind(&run.game);
            gap(ghost, &format!("{points:+} pts"), points >= 0, theme)
        }
        None => best(run, targets, theme).unwrap_or_else(|| run_kind(run, theme)),
    })
}

/// On a stage, the player's place and the seconds to the nearest ghost.
fn place_and_gap(run: &Run, targets: &Targets, theme: &Theme) -> Option<Line<'static>> {
    let leads = targets.timed().filter_map(|ghost| Some((ghost, ghost.seconds_ahead(&run.game)?)));
    // The nearest ahead, or for the leader the nearest behind.
    let (ghost, lead) =
        leads.min_by_key(|&(ghost, lead)| (!ghost.is_ahead, round(1000.0 * lead.abs())))?;
    let place = messages::place(targets.place(), targets.opponents().count() + 1);
    let gap = gap(ghost, &format!("{lead:+.1}"), !ghost.is_ahead, theme);
    Some(Line::from_iter([place.bold(), " ".into(), gap]))
}

fn gap(ghost: &Ghost, figure: &str, is_leading: bool, theme: &Theme) -> Span<'static> {
    let color = if is_leading { theme.good } else { theme.danger };
    format!("{} {figure}", ghost.short_name()).fg(color).bold()
}

fn best(run: &Run, targets: &Targets, theme: &Theme) -> Option<Span<'static>> {
    match targets.best? {
        RunResult::Points(best) if run.game.score() > best => {
            Some(format!("Best {best}").fg(theme.accent).reversed())
        }
        RunResult::Points(best) => Some(format!("Best {best}").fg(theme.muted)),
        RunResult::Time(best) => Some(format!("Best {best}").fg(theme.muted)),
        RunResult::Unfinished => None,
    }
}

fn run_kind(run: &Run, theme: &Theme) -> Span<'static> {
    match run.kind {
        RunKind::Practice(..) => "Practice".fg(theme.muted),
        RunKind::Autopilot => "Autopilot".fg(theme.muted),
        RunKind::Solo | RunKind::Custom(_) | RunKind::Challenge(_) => Span::default(),
    }
}
