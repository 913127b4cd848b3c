//! The end of a run that crossed no finish line, in a few lines.

use std::cmp::Ordering;

use super::DriveScreen;
use crate::highway::tour::Tour;
use crate::highway::{CarGame, Road, RunResult};
use crate::messages::{self, counted};
use crate::tui::prelude::*;
use crate::tui::screens::highway::run::Ghost;
use crate::tui::screens::verdict::verdict;
use crate::tui::session::Session;
use crate::tui::style::Rgb;

/// The summary is shorter if there are few `rows`.
pub fn lines(screen: &DriveScreen, color: Rgb, rows: u16, session: &Session) -> Vec<Line<'static>> {
    let theme = session.config.theme.load();
    let game = &screen.run.game;
    let headline = game.game_over().map_or("", messages::game_over).fg(color).bold();
    let mut lines = match game.tour() {
        Some(tour) => vec![headline.into(), near_misses_and_crashes(tour)],
        None => score(screen, headline, rows),
    };
    if let Some(challenger) = screen.targets.challenger() {
        lines.extend(against_challenger(game, challenger, theme));
    }
    let standing = match game.tour() {
        Some(_) => "No finish, so no record".fg(theme.muted),
        None => table_standing(screen, session),
    };
    lines.push(verdict(screen.ranking.uncounted, standing, session));
    lines.extend(streak(screen, session));
    lines
}

/// What a daily run did for the streak.
pub fn streak(screen: &DriveScreen, session: &Session) -> Option<Line<'static>> {
    let (_, timing) = screen.ranking.daily.filter(|_| screen.ranking.uncounted.is_none())?;
    Some(
        messages::streak(timing, &session.records, session.today)
            .fg(session.config.theme.load().muted)
            .into(),
    )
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

fn near_misses_and_crashes(tour: &Tour) -> Line<'static> {
    let near_misses = counted(tour.near_misses.count, "near miss", "es");
    format!(
        "{near_misses} · best chain {} · {}",
        tour.near_misses.best_chain,
        counted(tour.crashes, "crash", "es")
    )
    .into()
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
