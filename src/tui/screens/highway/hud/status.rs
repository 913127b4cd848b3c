//! The status line.

use crate::highway::tour::{Boost, Tour};
use crate::highway::{RunResult, TOP_VELOCITY};
use crate::messages;
use crate::setup::RunKind;
use crate::tui::prelude::*;
use crate::tui::screens::highway::run::{CLEAR_LEAD, Ghost, Owner, Run, Targets};
use crate::tui::style::Rgb;
use crate::tui::widgets::bars::TopBar;

const GAUGE_WIDTH: u8 = 10;
/// A narrower line has room for the place on a stage, but not for the gap.
const MIN_WIDTH_FOR_GAP: u16 = 74;

pub fn bar<'a>(run: &Run, targets: &Targets, width: u16, theme: &'a Theme) -> TopBar<'a> {
    let right = rival(run, targets, width, theme);
    let left = match run.game.tour() {
        Some(tour) => on_stage(run, tour, theme),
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
        (true, _) => 92,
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
    if width >= 80 || !has_ghost {
        line.extend([gap.into(), format!("Distance {}", floor(player.distance())).into()]);
    }
    line
}

fn on_stage(run: &Run, tour: &Tour, theme: &Theme) -> Line<'static> {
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
    line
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
fn rival(run: &Run, targets: &Targets, width: u16, theme: &Theme) -> Line<'static> {
    let is_on_stage = run.game.tour().is_some();
    match targets.timed().next() {
        Some(_) if is_on_stage && run.game.tick_number() >= 0 => {
            let mut line = Line::from(messages::place(targets.place(), targets.field()).bold());
            let gap = nearest_gap(run, targets, theme).filter(|_| width >= MIN_WIDTH_FOR_GAP);
            // The gap comes first, so that the place holds still.
            line.spans.splice(..0, gap.into_iter().flat_map(|gap| [gap, "  ".into()]));
            line
        }
        Some(ghost) if !is_on_stage => {
            let points = ghost.points_behind(&run.game);
            let amount = (points != 0).then(|| format!("{} pts", points.abs()));
            gap(ghost, amount, points >= 0, theme).into()
        }
        _ => best(run, targets, theme).unwrap_or_else(|| run_kind(run, theme)).into(),
    }
}

/// On a stage, the seconds to the nearest ghost ahead, or for the leader to the nearest behind.
fn nearest_gap(run: &Run, targets: &Targets, theme: &Theme) -> Option<Span<'static>> {
    let leads = targets.timed().filter_map(|ghost| Some((ghost, ghost.seconds_ahead(&run.game)?)));
    let (ghost, lead) =
        leads.min_by_key(|&(ghost, lead)| (!ghost.is_ahead(), round(1000.0 * lead.abs())))?;
    let amount = (lead.abs() >= CLEAR_LEAD).then(|| format!("{:.1} s", lead.abs()));
    Some(gap(ghost, amount, !ghost.is_ahead(), theme))
}

/// The gap in words, since a plus or a minus can be read either way. No `amount` means no gap.
fn gap(ghost: &Ghost, amount: Option<String>, is_leading: bool, theme: &Theme) -> Span<'static> {
    let name = if ghost.owner == Owner::Player { "your best".into() } else { ghost.short_name() };
    match amount {
        None => format!("level with {name}").into(),
        Some(amount) if is_leading => format!("{amount} ahead of {name}").fg(theme.good),
        Some(amount) => format!("{amount} behind {name}").fg(theme.warning),
    }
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
