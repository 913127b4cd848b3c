//! The line at the top of the sky: whose run is to be beaten, a corner, a split, a hazard or a tip.

use super::corner_call;
use crate::highway::Road;
use crate::highway::tour::{Time, Tour};
use crate::messages;
use crate::tui::prelude::*;
use crate::tui::screens::help;
use crate::tui::screens::highway::run::{Run, Targets};
use crate::tui::style::{Camera, Place};

const SPLIT_DURATION: Time = Time(2000);
/// The distance for which a sign stays up.
const SIGN_LENGTH: f64 = 150.0;
/// How far ahead a closed lane is signed.
const WORKS_WARNING: f64 = 190.0;

pub fn sign(run: &Run, targets: &Targets, camera: Camera, ui: Ui) -> Option<Line<'static>> {
    let signs = match run.game.tour() {
        _ if run.game.tick_number() < 0 => {
            vec![before_start(run, targets, camera, ui).fg(ui.theme.text)]
        }
        Some(tour) => on_stage(run, targets, tour, camera, ui),
        None => Vec::new(),
    };
    if signs.is_empty() {
        return None;
    }
    let plate =
        |sign: Span| Span::styled(format!(" {sign} "), sign.style).bg(ui.theme.background).bold();
    Some(signs.into_iter().map(plate).collect::<Line>().centered())
}

/// The last seconds hide every other sign. Advice shows only when there is no other.
fn on_stage(
    run: &Run,
    targets: &Targets,
    tour: &Tour,
    camera: Camera,
    ui: Ui,
) -> Vec<Span<'static>> {
    if run.is_short_of_time() {
        return vec![
            format!("{} s left to finish", run.game.time_left().ceil()).fg(ui.theme.danger),
        ];
    }
    let mut signs = corner_call::signs(run, tour, camera, ui);
    // In a corner, its own sign leaves no room for more.
    if run.game.corner().is_none() {
        signs.extend(works(run, tour, ui));
    }
    if signs.len() < 2 && run.game.corner().is_none() {
        signs.extend(split(run, targets, tour, ui));
    }
    if signs.is_empty() {
        signs.extend(advice(run, targets, tour, camera, ui));
    }
    signs
}

fn before_start(run: &Run, targets: &Targets, camera: Camera, ui: Ui) -> String {
    match (targets.challenger(), &run.game.road) {
        (Some(ghost), _) => messages::to_beat(&ghost.name, ghost.result),
        (None, Road::Stage(stage)) if !stage.is_generated() => {
            format!("Stage {}: {}", stage.number(), stage.title)
        }
        (None, road @ (Road::Stage(_) | Road::Daily(_))) => road.title(),
        (None, Road::Classic { .. }) => {
            help::name_keys("{throttle} speeds up. Grab coins, and never crash.", ui.keymap, camera)
        }
    }
}

fn split(run: &Run, targets: &Targets, tour: &Tour, ui: Ui) -> Option<Span<'static>> {
    let number = tour.splits.len();
    let &time = tour.splits.last().filter(|&&time| run.game.time().gap(time) < SPLIT_DURATION)?;
    Some(match targets.splits.get(number - 1) {
        Some(&best) if time <= best => {
            format!("Split {number}: {} s faster", time.gap(best)).fg(ui.theme.good)
        }
        Some(&best) => format!("Split {number}: {} s slower", time.gap(best)).fg(ui.theme.danger),
        None => format!("Split {number}: {time} s").fg(ui.theme.text),
    })
}

/// A picture of the lanes as they will be at the next road works.
fn works(run: &Run, tour: &Tour, ui: Ui) -> Option<Span<'static>> {
    let front = run.game.player().distance();
    let next = tour
        .stage
        .works
        .iter()
        .find(|works| (front..front + WORKS_WARNING).contains(&works.from))?;
    let is_closed = |lane| {
        tour.stage
            .works
            .iter()
            .any(|works| works.lane == lane && (works.from..works.to).contains(&next.from))
    };
    let lanes: Vec<_> =
        (0..tour.stage.lanes).map(|lane| if is_closed(lane) { "X" } else { "↑" }).collect();
    let is_own = next.lane == run.game.player().lane();
    let words = if is_own { "YOUR LANE ENDS" } else { "Lane closed" };
    let color = if is_own { ui.theme.danger } else { ui.theme.accent };
    let distance = ((next.from - front) / 10.0).ceil() * 10.0;
    Some(format!("{words} │{}│ in {distance:3}", lanes.join("│")).fg(color))
}

/// A hazard, or else that the throttle is up, or else a tip.
fn advice(
    run: &Run,
    targets: &Targets,
    tour: &Tour,
    camera: Camera,
    ui: Ui,
) -> Option<Span<'static>> {
    let front = run.game.player().distance();
    let place = Place::of(&tour.stage);
    let sign = place.signs.iter().rfind(|sign| (sign.at..sign.at + SIGN_LENGTH).contains(&front));
    if let Some(hazard) = sign.filter(|sign| sign.is_hazard) {
        return Some(format!("▲ {}", hazard.text).fg(ui.theme.accent));
    }
    if run.is_coasting() {
        let text = help::name_keys("Coasting: press {throttle} to speed up", ui.keymap, camera);
        return Some(text.fg(ui.theme.warning));
    }
    let tip = sign.filter(|_| targets.shows_tips)?;
    Some(help::name_keys(&tip.text, ui.keymap, camera).fg(ui.theme.text))
}
