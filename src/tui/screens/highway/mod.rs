//! The screens of the highway and the tour: driving, and watching a replay.

mod control;
mod drive;
mod form;
mod hud;
mod preview;
mod replay;
mod run;
mod scene;
mod share;

use std::time::Duration;

use crate::highway::{Road, TICKS_PER_SECOND};
use crate::tui::session::{Session, Work};
use crate::tui::style::Camera;
pub use drive::DriveScreen;
pub use form::HighwayForm;
pub use preview::Preview;
pub use replay::ReplayScreen;

const TICK: Duration = Duration::from_millis(1000 / TICKS_PER_SECOND as u64);
/// A shorter delay is a slow frame, and is caught up. A longer one is a stall, and is dropped.
const MAX_CATCH_UP: Duration = Duration::from_millis(200);

/// Starts to simulate the rivals of a stage in the background, unless that has been done.
fn request_rivals(road: &Road, session: &mut Session) {
    if let Some(stage) = road.stage()
        && !stage.are_rivals_ready()
    {
        session.start(Work::SimulateRivals(stage.clone()));
    }
}

/// `None` in simple graphics, which have only the side view.
fn first_camera(chosen: Option<Camera>, road: &Road, session: &Session) -> Option<Camera> {
    let usual = match road {
        Road::Classic { .. } | Road::Daily(_) => Camera::Side,
        Road::Stage(_) => Camera::Chase,
    };
    session.display().is_rich().then(|| chosen.or(session.config.camera).unwrap_or(usual))
}
