//! What marks a corner from either camera: the barrier, the colour of the road, and the tyres' smoke.

use super::Scene;
use super::projection::Projection;
use crate::highway::Side;
use crate::highway::tour::Corner;
use crate::tui::pixels::{PixelRect, Pixels};
use crate::tui::prelude::*;
use crate::tui::style::Rgb;

/// The barrier's height, in lanes.
const BARRIER_HEIGHT: f64 = 0.3;
/// The smoke changes its shape no more often than this, so that it does not flash.
const SMOKE_TICKS: i32 = 7;

/// It differs from the straight road in hue, so that it does not flash.
pub fn road_color(theme: &Theme) -> Rgb {
    theme.road.mix(theme.warning.deep(), 0.3)
}

pub fn barrier_color(theme: &Theme) -> Rgb {
    theme.kerb.deep()
}

impl Scene<'_> {
    /// The fractional lane that lies so far beyond the middle of the outermost lane.
    pub(super) fn beyond(&self, side: Side, lanes: f64) -> f64 {
        match side {
            Side::Left => -lanes,
            Side::Right => to_f64(self.lanes()) - 1.0 + lanes,
        }
    }

    /// The wall along the outside of a corner, from behind.
    pub(super) fn paint_barrier(
        &self,
        pixels: &mut Pixels,
        projection: &Projection,
        corner: Corner,
    ) {
        let theme = self.ui.theme;
        let lane = self.beyond(corner.outside(), 0.85);
        let mut rows = projection.rows(corner.from, corner.to).peekable();
        while let Some((y, scale)) = rows.next() {
            let here = round(projection.x(lane, scale));
            let nearer = rows.peek().map_or(here, |&(_, scale)| round(projection.x(lane, scale)));
            let height = ceil(BARRIER_HEIGHT * projection.lane_width * scale);
            let wall =
                PixelRect::new(here.min(nearer), y - height, (nearer - here).abs() + 1, height + 1);
            pixels.fill(wall, barrier_color(theme));
            pixels.fill(PixelRect { height: 1, ..wall }, theme.marking.deep());
        }
    }

    /// Puffs that leave a wheel at `(x, y)` in the direction `(across, down)`, more as the slip builds.
    pub(super) fn paint_tyre_smoke(
        &self,
        pixels: &mut Pixels,
        (x, y): (f64, f64),
        (across, down): (f64, f64),
        size: f64,
    ) {
        let Some(drift) = self.run.drift().filter(|drift| drift.is_growing) else { return };
        let theme = self.ui.theme;
        for puff in (0..=round(3.0 * drift.angle())).rev() {
            let age = f64::from(puff);
            let wobble = f64::from(hash2d(puff, self.frame() / SMOKE_TICKS) % 3 - 1) * 0.05;
            let reach = size * (0.1 + 0.2 * age + wobble);
            // Only the smallest puff is bright enough to flash.
            let color =
                if puff == 0 { theme.text.mix(road_color(theme), 0.4) } else { theme.text.deep() };
            pixels.disc(x + across * reach, y + down * reach, size * (0.1 + 0.035 * age), color);
        }
    }
}
