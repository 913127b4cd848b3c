//! Draws the road, and over it whatever the screen's phase adds.

use super::end_card::EndCard;
use super::{CRASH, DriveScreen, Phase, RESUME_BEAT};
use crate::tui::prelude::*;
use crate::tui::screens::highway::hud::{RoadView, Sky};
use crate::tui::session::Session;
use crate::tui::widgets::Dialog;
use crate::tui::widgets::page::PageView;
use crate::tui::widgets::pause::Pause;

pub fn draw(screen: &mut DriveScreen, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
    let run = &screen.run;
    let camera = screen.camera.unwrap_or_default();
    let wreck = match screen.phase {
        Phase::Crashing(age) => age.div_duration_f64(CRASH),
        Phase::Driving(_) | Phase::Resuming(_) => 0.0,
        Phase::Paused(_) | Phase::Inspecting(_) | Phase::Over(_) => 1.0,
    };
    let sky = sky_text(&screen.phase);
    let road = RoadView { run, camera, targets: &screen.targets, wreck, sky, ui };
    let sky = road.sky_area(area);
    frame.render_widget(&road, area);

    let below_status = Rect { y: area.y + 1, height: area.height - 1, ..area };
    match &screen.phase {
        // A player who steps tick by tick wants to see the road.
        Phase::Paused(pause) if screen.has_stepped => {
            frame.render_widget(&pause.dialog(ui), clear_of_road(sky, area));
        }
        Phase::Paused(pause) => frame.render_widget(&pause_dialog(screen, pause, ui), below_status),
        Phase::Over(ending) => {
            frame.render_widget(&EndCard { screen, ending, sky, session, ui }, below_status);
        }
        Phase::Driving(_) | Phase::Resuming(_) | Phase::Crashing(_) | Phase::Inspecting(_) => {}
    }
    // The page is apart, since drawing it updates its scroll position.
    if let Phase::Inspecting(page) = &mut screen.phase {
        frame.render_stateful_widget(&PageView { ui }, below_status, page);
    }
}

fn sky_text(phase: &Phase) -> Sky {
    match phase {
        Phase::Driving(_) => Sky::Callouts,
        Phase::Resuming(left) => {
            Sky::Count(ceil(left.div_duration_f64(RESUME_BEAT)).unsigned_abs().into())
        }
        Phase::Paused(_) | Phase::Inspecting(_) | Phase::Crashing(_) | Phase::Over(_) => Sky::Empty,
    }
}

/// A few rows in the sky, or at the bottom if there is no sky.
fn clear_of_road(sky: Rect, area: Rect) -> Rect {
    let height = sky.height.clamp(2, 5);
    let y = if sky.height >= 2 { sky.y } else { area.bottom() - height };
    Rect { y, height, ..area }
}

fn pause_dialog<'a>(screen: &DriveScreen, pause: &'a Pause, ui: Ui<'a>) -> Dialog<'a> {
    let mut dialog = pause.dialog(ui);
    if !pause.is_asking() {
        let warning = screen.pause_warning().into_iter();
        dialog.card.lines.splice(1..1, warning.map(|line| line.fg(ui.theme.muted).into()));
    }
    dialog
}
