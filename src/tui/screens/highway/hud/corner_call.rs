//! The sign that announces a corner, and shows the slip in it.

use crate::highway::Side;
use crate::highway::tour::{Corner, Tour};
use crate::tui::prelude::*;
use crate::tui::screens::highway::control::Control;
use crate::tui::screens::highway::run::Run;
use crate::tui::style::Camera;

const GAUGE_STEPS: usize = 6;

/// The corner that the car is in, and then the next one that is near.
pub fn signs(run: &Run, tour: &Tour, camera: Camera, ui: Ui) -> Vec<Span<'static>> {
    let front = run.game.player().distance();
    let called = front..front + Corner::CALL_DISTANCE;
    let sign = |(index, corner): (usize, Corner)| {
        if corner.contains(front) {
            return inside(run, corner, camera, ui);
        }
        let text = match index {
            0 => {
                let distance = ((corner.from - front) / 10.0).ceil() * 10.0;
                format!("{} in {distance:3}, limit {}", direction(corner, camera), corner.limit)
            }
            _ => format!("then {} {}", corner.side.name(), corner.limit),
        };
        text.fg(ui.theme.accent)
    };
    tour.stage.corners.within(&called).take(2).enumerate().map(sign).collect()
}

/// As in `◂◂ LEFT`. The arrows point to where the inside is on the screen.
fn direction(corner: Corner, camera: Camera) -> String {
    let arrows = match (camera, corner.side) {
        (Camera::Chase, Side::Left) => "◂◂",
        (Camera::Chase, Side::Right) => "▸▸",
        (Camera::Side, Side::Left) => "▲▲",
        (Camera::Side, Side::Right) => "▼▼",
    };
    format!("{arrows} {}", corner.side.name().to_uppercase())
}

fn inside(run: &Run, corner: Corner, camera: Camera, ui: Ui) -> Span<'static> {
    let Some(drift) = run.drift().filter(|drift| drift.is_growing) else {
        return format!("{}, limit {}", direction(corner, camera), corner.limit).fg(ui.theme.good);
    };
    let full = to_usize(ceil(drift.slip * to_f64(GAUGE_STEPS)));
    let gauge: String = (0..GAUGE_STEPS).map(|step| if step < full { '■' } else { '·' }).collect();
    let player = run.game.player();
    let is_at_barrier = drift.outside.of(player.lane(), run.game.highway().lanes()).is_none();
    let (words, color) =
        if is_at_barrier { ("BARRIER!", ui.theme.danger) } else { ("Sliding ", ui.theme.warning) };
    let (lane_keys, _) = Control::axes(camera);
    let key = ui.keymap.name(lane_keys[corner.side as usize]);
    format!("Limit {}  {words} {gauge}  {key} catches", corner.limit).fg(color)
}
