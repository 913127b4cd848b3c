//! Draws the road, and over it whatever the screen's phase adds.

use super::end_card::EndCard;
use super::{CRASH, DriveScreen, Phase, RESUME_BEAT};
use crate::tui::screens::highway::hud::{RoadView, Sky};
use crate::tui::screens::prelude::*;
use crate::tui::widgets::page::PageView;

pub fn draw(screen: &mut DriveScreen, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
    let run = &screen.run;
    let camera = screen.camera.unwrap_or_default();
    let (wreck, sky) = match screen.phase {
        Phase::Driving(_) => (0.0, Sky::Callouts),
        Phase::Resuming(left) => {
            (0.0, Sky::Count(ceil(left.div_duration_f64(RESUME_BEAT)).unsigned_abs().into()))
        }
        Phase::Crashing(age) => (age.div_duration_f64(CRASH), Sky::Empty),
        _ => (1.0, Sky::Empty),
    };
    let road = RoadView { run, camera, targets: &screen.targets, wreck, sky, ui };
    let sky = road.sky_area(area);
    frame.render_widget(&road, area);

    let below_status = Rect { y: area.y + 1, height: area.height - 1, ..area };
    let warning = if let Phase::Paused(_) = screen.phase {
        screen.pause_warning(ui.keymap)
    } else {
        Vec::new()
    };
    match &mut screen.phase {
        // A player who steps tick by tick wants to see the road.
        Phase::Paused(pause) if screen.has_stepped => {
            let height = sky.height.clamp(2, 5);
            let y = if sky.height >= 2 { sky.y } else { area.bottom() - height };
            frame.render_widget(&pause.dialog(ui), Rect { y, height, ..area });
        }
        Phase::Paused(pause) => {
            let mut dialog = pause.dialog(ui);
            if !pause.is_asking() {
                dialog
                    .card
                    .lines
                    .splice(1..1, warning.into_iter().map(|line| line.fg(ui.theme.muted).into()));
            }
            frame.render_widget(&dialog, below_status);
        }
        Phase::Inspecting(page) => {
            frame.render_stateful_widget(&PageView { ui }, below_status, page);
        }
        _ => {}
    }
    if let Phase::Over(ending) = &screen.phase {
        frame.render_widget(&EndCard { screen, ending, sky, session, ui }, below_status);
    }
}
