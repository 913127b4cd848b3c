//! Puts the parts of the highway in their places, and draws the overlays.

use ratatui::Frame;
use ratatui::layout::Rect;

use super::callout::Callout;
use super::end_card::EndCard;
use super::layout::Areas;
use super::log::Log;
use super::phase::{CRASH, Phase};
use super::radar::Radar;
use super::scene::Scene;
use super::{HighwayScreen, status};
use crate::highway::GameOver;
use crate::tui::look::Camera;
use crate::tui::session::Session;
use crate::tui::ui::Ui;
use crate::tui::widgets::page::PageView;
use crate::util::num::cells;

pub fn draw(screen: &mut HighwayScreen, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
    let (run, camera, theme) = (&screen.run, screen.camera.unwrap_or_default(), ui.theme);
    let areas = Areas::new(area, cells(run.game.highway().lanes()), camera);
    frame.render_widget(
        &status::bar(run, run.score_to_beat(session), area.width, theme),
        areas.status,
    );
    frame.render_widget(
        &Radar { game: &run.game, is_upright: camera == Camera::Chase, ui },
        areas.radar,
    );
    frame.render_widget(&Log { run, theme }, areas.log);

    let crash = match screen.phase {
        Phase::Crashing(age) => Some(age.div_duration_f64(CRASH)),
        Phase::Over(GameOver::Crashed, _) => Some(1.0),
        _ => None,
    };
    let scene = Scene { run, camera, view: run.game.player().viewpoint().view(), crash, ui };
    let sky = scene.sky(areas.scene);
    frame.render_widget(&scene, areas.scene);
    frame.render_widget(Callout::new(run, &screen.phase, areas.status, ui).as_ref(), sky);

    let below_status = Rect { y: area.y + 1, height: area.height - 1, ..area };
    match &mut screen.phase {
        // Someone who steps wants to see the road.
        Phase::Paused(pause) if run.stepped => {
            let height = sky.height.clamp(2, 5);
            let y = if sky.height >= 2 { sky.y } else { area.bottom() - height };
            frame.render_widget(&pause.dialog(ui), Rect { y, height, ..area });
        }
        Phase::Paused(pause) => frame.render_widget(&pause.dialog(ui), below_status),
        Phase::Inspecting(page) => {
            frame.render_stateful_widget(&PageView { ui }, below_status, page);
        }
        Phase::Over(reason, ending) => {
            let card = EndCard { run, reason: *reason, ending, sky, camera, session, ui };
            frame.render_widget(&card, below_status);
        }
        _ => {}
    }
}
