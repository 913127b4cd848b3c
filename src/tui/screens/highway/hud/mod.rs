//! The road and its instruments, as shown both while driving and in a replay.

mod callout;
mod corner_call;
mod layout;
mod line_up;
mod log;
mod progress;
mod radar;
mod sign;
mod status;

use crate::highway::GameOver;
use crate::highway::tour::STALL_TICKS;
use crate::tui::prelude::*;
use crate::tui::screens::highway::run::{Run, Targets};
use crate::tui::screens::highway::scene::Scene;
use crate::tui::style::Camera;
use callout::Callout;
use layout::Areas;
use line_up::LineUp;
use log::Log;
use progress::Progress;
use radar::Radar;
use sign::sign;

/// The ticks for which a crash on a stage burns, before only smoke is left.
const FIRE_TICKS: f64 = 32.0;
/// The rows that letters of double size need.
const LARGE_TEXT_ROWS: u16 = 6;

/// The text to show in the sky.
#[derive(Debug, Clone, Copy)]
pub enum Sky {
    Empty,
    /// The countdown before the game resumes.
    Count(u64),
    Callouts,
}

#[derive(Clone, Copy)]
pub struct RoadView<'a> {
    pub run: &'a Run,
    pub camera: Camera,
    pub targets: &'a Targets,
    /// How far the crash that ended the run has got, from 0 to 1.
    pub wreck: f64,
    pub sky: Sky,
    pub ui: Ui<'a>,
}

impl RoadView<'_> {
    /// The smallest terminal that fits the view, with a row for the hints.
    pub fn min_size(run: &Run, camera: Option<Camera>) -> Size {
        let min_height = match camera {
            Some(Camera::Chase) => 16,
            _ if run.game.tour().is_some() => 12,
            _ => 0,
        };
        Size::new(60, (to_u16(run.game.settings().lanes) + 6).max(min_height))
    }

    /// The part of the area that no traffic ever enters.
    pub fn sky_area(&self, area: Rect) -> Rect {
        self.scene().sky(self.areas(area).scene)
    }

    fn areas(&self, area: Rect) -> Areas {
        Areas::new(area, &self.run.game, self.camera)
    }

    fn scene(&self) -> Scene<'_> {
        let RoadView { run, camera, targets, ui, .. } = *self;
        let view = run.game.player().viewpoint().view();
        Scene { run, targets, camera, view, crash: self.crash_progress(), ui }
    }

    /// How far the player's crash has got, from 0 to 1, if there is one.
    fn crash_progress(&self) -> Option<f64> {
        let game = &self.run.game;
        if game.game_over() == Some(GameOver::Crashed) {
            return Some(self.wreck);
        }
        let tour = game.tour().filter(|_| game.is_stalled())?;
        let progress = f64::from(STALL_TICKS - tour.stall) / FIRE_TICKS;
        Some(if self.ui.display.animated { progress.min(1.0) } else { 1.0 })
    }

    /// The sign in the sky's first row, and a callout under it.
    fn render_sky_text(&self, area: Rect, areas: &Areas, buffer: &mut Buffer) {
        let RoadView { run, camera, ui, .. } = *self;
        let mut sky = self.sky_area(area);
        let callout = match self.sky {
            Sky::Empty => return,
            Sky::Count(number) => Some(Callout::count(number, areas.status, ui)),
            Sky::Callouts => Callout::of(run, camera, areas.status, ui),
        };
        let is_large = callout.as_ref().is_some_and(Callout::is_large);
        if is_large && sky.height == LARGE_TEXT_ROWS {
            if run.game.tick_number() >= 0 {
                // The letters need the sign's row too.
                return callout.as_ref().render(sky, buffer);
            }
            // Nothing moves yet, so the count may reach below the horizon.
            sky.height += 1;
        }
        let sign = sign(run, self.targets, camera, ui);
        // With no sky, a sign takes the place of the radar's first row.
        let row =
            Rect { height: 1, ..if sky.is_empty() { areas.radar } else { sky } }.intersection(area);
        if (sign.is_some() || run.game.tour().is_some()) && !sky.is_empty() {
            sky.y += 1;
            sky.height -= 1;
        }
        callout.as_ref().render(sky, buffer);
        sign.render(row, buffer);
    }
}

impl Widget for &RoadView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let RoadView { run, camera, ui, .. } = *self;
        let areas = self.areas(area);
        status::bar(run, self.targets, area.width, ui.theme).render(areas.status, buffer);
        Progress { run, targets: self.targets, theme: ui.theme }.render(areas.progress, buffer);
        Radar { game: &run.game, is_upright: camera == Camera::Chase, ui }
            .render(areas.radar, buffer);
        Log { run, theme: ui.theme }.render(areas.log, buffer);
        self.scene().render(areas.scene, buffer);
        LineUp::of(&run.game, camera, ui).as_ref().render(areas.scene.union(areas.radar), buffer);
        self.render_sky_text(area, &areas, buffer);
    }
}
