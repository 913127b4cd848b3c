//! Divides the screen among the parts of the highway display.

use crate::highway::CarGame;
use crate::tui::prelude::*;
use crate::tui::style::Camera;
use crate::tui::widgets::split_top;

/// A lower area has no row to spare for a stage's progress bar.
const MIN_HEIGHT_FOR_PROGRESS: u16 = 14;

pub struct Areas {
    pub status: Rect,
    pub progress: Rect,
    pub scene: Rect,
    pub radar: Rect,
    pub log: Rect,
}

/// One way to share the rows in the side view.
#[derive(Default)]
struct Rows {
    radar: u16,
    log: u16,
    min_scene: u16,
}

impl Areas {
    pub fn new(area: Rect, game: &CarGame, camera: Camera) -> Self {
        let lanes = to_u16(game.highway().lanes());
        let has_progress = game.tour().is_some() && area.height >= MIN_HEIGHT_FOR_PROGRESS;
        let [status, rest] = split_top(area, 1);
        let [progress, rest] = split_top(rest, has_progress.into());
        if camera == Camera::Chase {
            let lane_width = if area.width >= 150 && lanes <= 8 { 2 } else { 1 };
            let columns = [Fill(1), Length(lanes * lane_width + 2)];
            let [scene, radar] = rest.layout(&Layout::horizontal(columns));
            return Self { status, progress, scene, radar, log: Rect::ZERO };
        }
        let half = lanes.div_ceil(2);
        let options = [
            Rows { radar: lanes, log: 2, min_scene: 5 * lanes + 14 },
            Rows { radar: half, log: 1, min_scene: 3 * lanes + 5 },
            Rows { radar: half, log: 0, min_scene: lanes + 2 },
        ];
        let fits = |rows: &Rows| rows.radar + rows.log + rows.min_scene <= rest.height;
        let Rows { radar, log, .. } = options.into_iter().find(fits).unwrap_or_default();
        let [scene, radar, log] =
            rest.layout(&Layout::vertical([Fill(1), Length(radar), Length(log)]));
        Self { status, progress, scene, radar, log }
    }
}
