//! Shares the rows out among the parts of the highway, and draws the overlays.

use ratatui::style::Stylize;

use super::phase::{CRASH, Phase, RESUME_BEAT};
use super::road::{self, Lanes};
use super::run::Run;
use super::{effects, end, radar, status};
use crate::highway::{GameOver, TICKS_PER_SECOND};
use crate::num::{ceil, floor, signed, unsigned};
use crate::tui::paint::Surface;
use crate::tui::session::Session;
use crate::tui::widgets::skyline;

/// How long `GO!` shows.
const GO_TICKS: i64 = 20;
/// The city moves this much slower than the road, so it looks far away.
const PARALLAX: f64 = 0.06;

/// The rows of each part, from the top down.
struct Plan {
    sky: i32,
    lanes: Lanes,
    radar: i32,
    log: i32,
}

impl Plan {
    /// Takes the richest layout that fits.
    fn new(width: i32, height: i32, count: i32) -> Self {
        let plan = |rows, marks, radar, log, sky| Self {
            sky,
            lanes: Lanes { count, rows, marks },
            radar,
            log,
        };
        let half_radar = (count + 1) / 2;
        let large = [
            plan(7, true, count, 3, 10),
            plan(5, true, count, 3, 8),
            plan(4, true, count, 2, 4),
            plan(3, true, half_radar, 1, 0),
        ];
        let small = [
            plan(3, true, count, 2, 4),
            plan(2, true, half_radar, 1, 0),
            plan(2, true, half_radar, 0, 0),
            plan(1, true, half_radar, 0, 0),
            plan(1, false, half_radar, 0, 0),
        ];
        let spare =
            |plan: &Self| height - 1 - plan.sky - plan.lanes.height() - plan.radar - plan.log;
        let mut plans = large.into_iter().filter(|_| width >= 120).chain(small);
        let mut plan = plans.find(|plan| spare(plan) >= 0).unwrap_or(plan(1, false, 0, 0, 0));
        if plan.log > 0 {
            plan.log += (spare(&plan) / 5).min(3);
        }
        plan.sky += spare(&plan);
        plan
    }
}

pub fn draw(run: &Run, phase: &Phase, surface: &mut Surface, session: &Session) {
    let plan = Plan::new(surface.width, surface.height, signed(run.game.highway().lanes()));
    let road_top = 1 + plan.sky;
    let radar_top = road_top + plan.lanes.height();

    status::draw(&mut surface.rows(0, 1), run, run.score_to_beat(session));
    let scroll =
        if surface.look.animated { floor(run.game.player().distance() * PARALLAX) } else { 0 };
    skyline::draw(&mut surface.rows(1, plan.sky), (plan.sky * 3 / 5).max(2), scroll);
    radar::draw(&mut surface.rows(radar_top, plan.radar), &run.game);
    log(&mut surface.rows(radar_top + plan.radar, plan.log), run);

    let mut road = surface.rows(road_top, plan.lanes.height());
    let player = road::draw(&mut road, plan.lanes, run);
    effects::pickup(&mut road, player, run);
    let tick = run.game.tick_number();
    match phase {
        Phase::Driving(_) if tick < 0 => {
            let ticks = u32::try_from(-tick).unwrap_or(0);
            effects::countdown(
                &mut road,
                player,
                run,
                ceil(f64::from(ticks) / f64::from(TICKS_PER_SECOND)),
            );
        }
        Phase::Driving(_) if tick < GO_TICKS => effects::countdown(&mut road, player, run, 0),
        Phase::Resuming(left) => {
            effects::countdown(&mut road, player, run, ceil(left.div_duration_f64(RESUME_BEAT)));
        }
        Phase::Crashing(age) => effects::crash(&mut road, player, age.div_duration_f64(CRASH)),
        Phase::Over(GameOver::Crashed, _) => effects::crash(&mut road, player, 1.0),
        _ => {}
    }

    let mut below_status = surface.rows(1, surface.height - 1);
    match phase {
        // Someone who steps wants to see the road.
        Phase::Paused(pause) if run.stepped => {
            let rows = (plan.radar + plan.log + 1).clamp(2, 5);
            pause.draw(&mut below_status.rows(below_status.height - rows, rows));
        }
        Phase::Paused(pause) => pause.draw(&mut below_status),
        Phase::Inspecting(page) => page.draw(&mut below_status),
        Phase::Over(reason, ending) => {
            end::draw(&mut below_status, plan.sky, run, *reason, ending, session);
        }
        _ => {}
    }
}

fn log(surface: &mut Surface, run: &Run) {
    let newest = run.log.iter().skip(run.log.len().saturating_sub(unsigned(surface.height)));
    for (y, (line, color)) in (0..).zip(newest) {
        surface.text(1, y, line.as_str().fg(*color));
    }
}
