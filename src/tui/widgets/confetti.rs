//! The celebration of a win or a record.

use std::time::Duration;

use crate::num::floor;
use crate::tui::paint::palette::FESTIVE;
use crate::tui::paint::{Surface, cycle, scatter};

pub const FRAME: Duration = Duration::from_millis(33);
/// By now every piece has fallen out of sight.
pub const LENGTH: Duration = Duration::from_millis(2200);

pub fn draw(surface: &mut Surface, age: Duration) {
    let progress = age.div_duration_f64(LENGTH);
    for piece in 0..surface.width * surface.height / 12 {
        let delay = f64::from(scatter(piece, 1) % 50) / 100.0;
        let fall_time = 0.3 + f64::from(scatter(piece, 2) % 20) / 100.0;
        let y = floor((progress - delay) / fall_time * f64::from(surface.height));
        let x = scatter(piece, 3) % surface.width + cycle(&[0, 1, 1, 0, -1, -1], piece + y);
        surface.put_behind(
            x,
            y,
            cycle(&['▪', '*', '+', '°'], piece + y / 2),
            cycle(&FESTIVE, piece),
        );
    }
}
