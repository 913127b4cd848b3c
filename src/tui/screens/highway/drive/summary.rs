//! A finished run in a few lines.

use std::cmp::Ordering;

use super::DriveScreen;
use crate::highway::tour::{Time, Tour};
use crate::highway::{CarGame, Road, RunResult};
use crate::messages::{self, counted};
use crate::tui::screens::highway::run::Ghost;
use crate::tui::screens::prelude::*;
use crate::tui::screens::verdict::{streak_note, verdict};
use crate::util::text;

/// The summary is shorter if there are few `rows`.
pub fn lines(screen: &DriveScreen, color: Rgb, rows: u16, session: &Session) -> Vec<Line<'static>> {
    let theme = session.config.theme.load();
    let game = &screen.run.game;
    let headline = game.game_over().map_or("", messages::game_over).fg(color).bold();
    let mut lines = match (game.tour(), game.result()) {
        (Some(tour), RunResult::Time(time)) => {
            let mut lines = finish(headline, tour, time, theme);
            lines.splice(1..1, order(screen, rows, theme));
            lines
        }
        (Some(tour), _) => vec![headline.into(), near_misses_and_crashes(tour)],
        (None, _) => score(screen, headline, rows),
    };
    if let Some(challenger) = screen.targets.challenger() {
        lines.extend(against_challenger(game, challenger, theme));
    }
    let standing = match game.result() {
        RunResult::Time(time) => stage_standing(screen, time, theme),
        RunResult::Unfinished => "No finish, so no record".fg(theme.muted),
        RunResult::Points(_) => table_standing(screen, session),
    };
    lines.push(verdict(screen.ranking.uncounted, standing, session));
    if let (Some((_, timing)), None) = (screen.ranking.daily, screen.ranking.uncounted) {
        lines.push(streak_note(timing, session).fg(theme.muted).into());
    }
    lines
}

/// The score of a classic run, with more figures if there are enough `rows`.
fn score(screen: &DriveScreen, headline: Span<'static>, rows: u16) -> Vec<Line<'static>> {
    let score = messages::final_score(screen.run.game.score()).bold();
    let mut lines = if rows >= 9 {
        vec![headline.into(), score.into()]
    } else {
        vec![Line::from_iter([headline, " ".into(), score])]
    };
    if rows >= 8 {
        lines.push(figures(screen).into());
    }
    lines
}

fn against_challenger(game: &CarGame, challenger: &Ghost, theme: &Theme) -> Vec<Line<'static>> {
    let has_lost = game.result().against(challenger.result).is_lt();
    let color = if has_lost { theme.danger } else { theme.good };
    let verdict = messages::verdict(game.result(), &challenger.name, challenger.result);
    let mut lines = vec![verdict.fg(color).bold().into()];
    if game.tour().is_none() {
        let theirs = messages::result(challenger.result);
        lines.push(format!("You: {} · {}: {theirs}", game.score(), challenger.short_name()).into());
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

struct Finisher {
    name: String,
    result: RunResult,
    style: Style,
}

/// The player, and then the opponents.
fn finishers(screen: &DriveScreen, theme: &Theme) -> Vec<Finisher> {
    let own = Finisher {
        name: if screen.setup.is_autopilot() { "Autopilot" } else { "You" }.to_owned(),
        result: screen.run.game.result(),
        style: theme.player.bold().reversed(),
    };
    let others = screen.targets.opponents().map(|ghost| Finisher {
        name: ghost.short_name(),
        result: ghost.result,
        style: ghost.color(theme).into(),
    });
    [own].into_iter().chain(others).collect()
}

/// The order at the finish, two drivers to a line. With few `rows`, only the player's place.
fn order(screen: &DriveScreen, rows: u16, theme: &Theme) -> Vec<Line<'static>> {
    let mut drivers = finishers(screen, theme);
    let height = drivers.len().div_ceil(2);
    if drivers.len() == 1 {
        return Vec::new();
    }
    if to_u16(height) + 8 > rows {
        return vec![messages::place(screen.targets.place(), drivers.len()).bold().into()];
    }
    drivers.sort_by(|a, b| b.result.against(a.result));
    let cell = |index: usize| match drivers.get(index) {
        Some(Finisher { name, result, style }) => Span::styled(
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
    let rank = screen.ranking.rank(&screen.run.game, &session.records);
    let is_daily = match screen.setup.road {
        Road::Daily(_) => true,
        Road::Classic { .. } | Road::Stage(_) => false,
    };
    match (rank, is_daily) {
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
