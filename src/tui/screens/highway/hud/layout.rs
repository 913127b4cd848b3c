//! Divides the screen among the parts of the highway display.

use crate::tui::widgets::prelude::*;

pub struct Areas {
    pub status: Rect,
    pub scene: Rect,
    pub radar: Rect,
    pub log: Rect,
}

impl Areas {
    pub fn new(area: Rect, lanes: u16, camera: Camera) -> Self {
        let [status, rest] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
        if camera == Camera::Chase {
            let lane_width = if area.width >= 150 && lanes <= 8 { 2 } else { 1 };
            let columns = [Fill(1), Length(lanes * lane_width + 2)];
            let [scene, radar] = rest.layout(&Layout::horizontal(columns));
            return Self { status, scene, radar, log: Rect::ZERO };
        }
        // Each option is the rows of the radar, the rows of the log, and the scene's minimum.
        let half = lanes.div_ceil(2);
        let options = [(lanes, 2, 5 * lanes + 14), (half, 1, 3 * lanes + 5), (half, 0, lanes + 2)];
        let fits = |&(radar, log, scene): &(u16, u16, u16)| radar + log + scene <= rest.height;
        let (radar, log, _) = options.into_iter().find(fits).unwrap_or_default();
        let [scene, radar, log] =
            rest.layout(&Layout::vertical([Fill(1), Length(radar), Length(log)]));
        Self { status, scene, radar, log }
    }
}
