//! A finished run in a few lines.

use std::cmp::Ordering;

use super::DriveScreen;
use crate::highway::tour::{Time, Tour};
use crate::highway::{Road, RunResult};
use crate::messages::{self, counted};
use crate::tui::screens::prelude::*;
use crate::tui::screens::verdict::{streak_note, verdict};
use crate::util::text;

/// The summary is shorter if there are few `rows`.
pub fn lines(screen: &DriveScreen, color: Rgb, rows: u16, session: &Session) -> Vec<Line<'static>> {
    let theme = session.config.theme.load();
    let game = &screen.run.game;
    let headline = game.game_over().map_or("", messages::game_over).fg(color).bold();
    let (mut lines, standing) = match (game.tour(), game.result()) {
        (Some(tour), RunResult::Time(time)) => {
            let mut lines = finish(headline, tour, time, theme);
            lines.splice(1..1, order(screen, rows, theme));
            (lines, stage_standing(screen, time, theme))
        }
        (Some(tour), _) => (
            vec![headline.into(), near_misses_and_crashes(tour)],
            "No finish, so no record".fg(theme.muted),
        ),
        (None, _) => {
            let score = messages::final_score(game.score()).bold();
            let mut lines = if rows >= 9 {
                vec![headline.into(), score.into()]
            } else {
                vec![Line::from_iter([headline, " ".into(), score])]
            };
            lines.extend((rows >= 8).then(|| figures(screen).into()));
            (lines, table_standing(screen, session))
        }
    };
    if let Some(ghost) = screen.targets.challenger() {
        let color = if game.result().against(ghost.result) == Ordering::Less {
            theme.danger
        } else {
            theme.good
        };
        lines.push(
            messages::verdict(game.result(), &ghost.name, ghost.result).fg(color).bold().into(),
        );
        if game.tour().is_none() {
            lines.push(
                format!(
                    "You: {} · {}: {}",
                    game.score(),
                    ghost.short_name(),
                    messages::result(ghost.result)
                )
                .into(),
            );
        }
    }
    lines.push(verdict(screen.ranking.uncounted, standing, session));
    if let (Some((_, timing)), None) = (screen.ranking.daily, screen.ranking.uncounted) {
        lines.push(streak_note(timing, session).fg(theme.muted).into());
    }
    lines
}

fn finish(headline: Span<'static>, tour: &Tour, time: Time, theme: &Theme) -> Vec<Line<'static>> {
    let stage = &tour.stage;
    let medal = tour.stage.medal(time);
    let badge = medal.map_or("no medal".fg(theme.muted), |won| {
        format!(" {} ", won.name().to_uppercase()).fg(theme.medal(medal)).bold().reversed()
    });
    let next = match stage.next_medal(time) {
        Some(next) => format!(
            "{} s off {} ({})",
            time.gap(stage.time_for(next)),
            next.name(),
            stage.time_for(next)
        ),
        None => "There is no better medal".to_owned(),
    };
    vec![
        Line::from_iter([headline, format!("  {time} s  ").bold(), badge]),
        next.into(),
        near_misses_and_crashes(tour),
    ]
}

/// The order at the finish, two drivers to a line. With few `rows`, only the player's place.
fn order(screen: &DriveScreen, rows: u16, theme: &Theme) -> Vec<Line<'static>> {
    let others = screen
        .targets
        .opponents()
        .map(|ghost| (ghost.short_name(), ghost.result, ghost.color(theme).into()));
    let own = if screen.setup.is_autopilot() { "Autopilot" } else { "You" };
    let mut drivers: Vec<_> =
        [(own.to_owned(), screen.run.game.result(), theme.player.bold().reversed())]
            .into_iter()
            .chain(others)
            .collect();
    let height = drivers.len().div_ceil(2);
    if drivers.len() == 1 {
        return Vec::new();
    }
    if to_u16(height) + 8 > rows {
        return vec![messages::place(screen.targets.place(), drivers.len()).bold().into()];
    }
    drivers.sort_by(|a, b| b.1.against(a.1));
    let cell = |index: usize| match drivers.get(index) {
        Some((name, result, style)) => Span::styled(
            format!(" {} {} {:>9} ", index + 1, text::fitted(name, 9), messages::result(*result)),
            *style,
        ),
        None => " ".repeat(23).into(),
    };
    (0..height).map(|row| Line::from_iter([cell(row), cell(row + height)])).collect()
}

fn near_misses_and_crashes(tour: &Tour) -> Line<'static> {
    let near_misses = counted(tour.near_misses.count, "near miss", "es");
    format!(
        "{near_misses} · best chain {} · {}",
        tour.near_misses.best_chain,
        counted(tour.crashes, "crash", "es")
    )
    .into()
}

fn stage_standing(screen: &DriveScreen, time: Time, theme: &Theme) -> Span<'static> {
    match screen.ranking.best() {
        Some(RunResult::Time(best)) => match time.cmp(&best) {
            Ordering::Less => format!("New best, by {} s", time.gap(best)).fg(theme.accent).bold(),
            Ordering::Equal => "Level with your best".fg(theme.muted),
            Ordering::Greater => format!("{} s behind your best", time.gap(best)).fg(theme.muted),
        },
        _ => "Your first finish, and the ghost to beat".fg(theme.accent).bold(),
    }
}

fn table_standing(screen: &DriveScreen, session: &Session) -> Span<'static> {
    let theme = session.config.theme.load();
    match (
        screen.ranking.rank(&screen.run.game, &session.records),
        matches!(screen.setup.road, Road::Daily(_)),
    ) {
        (Some(_), true) => "New entry: #1 for the day".fg(theme.accent).bold(),
        (Some(rank), false) => format!("New entry: #{rank} in the records").fg(theme.accent).bold(),
        _ if screen.run.game.score() == 0 => "No points, so no record".fg(theme.muted),
        (None, true) => "Not the best of the day".fg(theme.muted),
        (None, false) => "Not in the top ten".fg(theme.muted),
    }
}

fn figures(screen: &DriveScreen) -> String {
    let score = screen.run.game.score();
    let gap = match screen.ranking.best() {
        Some(RunResult::Points(best)) => match score.cmp(&best) {
            Ordering::Greater => format!(" · {} over the best", score - best),
            Ordering::Less => format!(" · {} short of the best", best - score),
            Ordering::Equal => " · level with the best".to_owned(),
        },
        _ => String::new(),
    };
    format!(
        "{} · top speed {:.0}{gap}",
        counted(screen.run.coins, "coin", "s"),
        screen.run.top_speed
    )
}
