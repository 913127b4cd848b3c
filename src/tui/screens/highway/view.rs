//! Puts the parts of the highway in their places, and draws the overlays.

use ratatui::Frame;
use ratatui::layout::Rect;

use super::effects::{Countdown, Crash, Pickup};
use super::end_card::EndCard;
use super::layout::Areas;
use super::log::Log;
use super::phase::{CRASH, Phase, RESUME_BEAT};
use super::radar::Radar;
use super::road::Road;
use super::run::Run;
use super::status;
use crate::highway::{GameOver, TICKS_PER_SECOND};
use crate::tui::session::Session;
use crate::tui::ui::Ui;
use crate::tui::widgets::Skyline;
use crate::tui::widgets::page::PageView;
use crate::util::num::{ceil, cells, floor};

/// How long `GO!` shows.
const GO_TICKS: i64 = 20;
/// The city moves this much slower than the road, so it looks far away.
const PARALLAX: f64 = 0.06;

pub fn draw(
    run: &Run,
    phase: &mut Phase,
    frame: &mut Frame,
    area: Rect,
    session: &Session,
    ui: Ui,
) {
    let (areas, theme) = (Areas::new(area, cells(run.game.highway().lanes())), ui.theme);
    let to_beat = run.score_to_beat(session);
    frame.render_widget(&status::bar(run, to_beat, area.width, theme), areas.status);
    let scroll = if ui.look.animated { floor(run.game.player().distance() * PARALLAX) } else { 0 };
    frame
        .render_widget(&Skyline { city: (areas.sky.height * 3 / 5).max(2), scroll, ui }, areas.sky);
    frame.render_widget(&Radar { game: &run.game, ui }, areas.radar);
    frame.render_widget(&Log { run, theme }, areas.log);

    let road = Road { run, lanes: areas.lanes, ui };
    let player = road.player_spot(areas.road);
    frame.render_widget(&road, areas.road);
    frame.render_widget(&Pickup { run, player, ui }, areas.road);
    frame.render_widget(
        count(run, phase).map(|count| Countdown { count, run, player, ui }).as_ref(),
        areas.road,
    );
    let crash = match phase {
        Phase::Crashing(age) => Some(age.div_duration_f64(CRASH)),
        Phase::Over(GameOver::Crashed, _) => Some(1.0),
        _ => None,
    };
    frame.render_widget(
        crash.map(|progress| Crash { progress, player, theme }).as_ref(),
        areas.road,
    );

    let below_status = areas.sky.union(areas.log);
    match phase {
        // Someone who steps wants to see the road.
        Phase::Paused(pause) if run.stepped => {
            let height = (area.bottom() - areas.road.bottom() + 1).clamp(2, 5);
            frame.render_widget(
                &pause.dialog(ui),
                Rect { y: area.bottom() - height, height, ..area },
            );
        }
        Phase::Paused(pause) => frame.render_widget(&pause.dialog(ui), below_status),
        Phase::Inspecting(page) => {
            frame.render_stateful_widget(&PageView { ui }, below_status, page);
        }
        Phase::Over(reason, ending) => {
            let card = EndCard { run, reason: *reason, ending, sky: areas.sky, session, ui };
            frame.render_widget(&card, below_status);
        }
        _ => {}
    }
}

/// The number being called, where 0 is `GO!`.
fn count(run: &Run, phase: &Phase) -> Option<i32> {
    let tick = run.game.tick_number();
    match phase {
        Phase::Driving(_) if tick < GO_TICKS => {
            let ticks_left = u32::try_from(-tick).unwrap_or(0);
            Some(ticks_left.div_ceil(TICKS_PER_SECOND).cast_signed())
        }
        Phase::Resuming(left) => Some(ceil(left.div_duration_f64(RESUME_BEAT))),
        _ => None,
    }
}
