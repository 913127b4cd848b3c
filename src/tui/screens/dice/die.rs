//! A die in pixels, which tumbles and settles.

use std::f64::consts::PI;

use crate::tui::pixels::Pixels;
use crate::tui::prelude::*;
use crate::tui::style::{BLACK, Rgb, WHITE};
use crate::tui::widgets::{Panel, middle};

/// The pips of each face, row by row.
const PIPS: [&[u8; 9]; 6] =
    [b"....o....", b"..o...o..", b"..o.o.o..", b"o.o...o.o", b"o.o.o.o.o", b"o.oo.oo.o"];

/// Lies in the middle of its area, and may leave it while it tumbles.
pub struct DieFace<'a> {
    pub face: u32,
    /// How much of the throw is still to come, from 1 to 0.
    pub tumble: f64,
    pub color: Rgb,
    pub ui: Ui<'a>,
}

impl DieFace<'_> {
    fn showing(&self) -> u32 {
        if self.tumble > 0.15 {
            cycle(&[3, 6, 2, 4, 1, 5], floor(6.0 * self.tumble))
        } else {
            self.face
        }
    }

    fn paint(&self, pixels: &mut Pixels, (x, y): (i32, i32), half: i32) {
        let size = f64::from(2 * half);
        let left = self.tumble;
        let x = x + round(0.8 * size * left * left);
        let y = y - round(0.4 * size * left * (2.0 * PI * left).sin().abs());
        let (sin, cos) = (1.5 * PI * left * left).sin_cos();
        let pip_gap = half * 2 / 3;
        let pip_radius = half / 5;
        let pips = PIPS.get(self.showing() as usize - 1).copied().unwrap_or(&[0; 9]);
        for shadow in [1, 0] {
            for (column, row) in (-2 * half..=2 * half)
                .flat_map(|row| (-2 * half..=2 * half).map(move |column| (column, row)))
            {
                // Where the pixel is on the face, when that is turned back upright.
                let across = f64::from(column);
                let down = f64::from(row);
                let u = round(across * cos + down * sin);
                let v = round(down * cos - across * sin);
                if u.abs().max(v.abs()) > half {
                    continue;
                }
                let is_pip = (0..).zip(pips).any(|(place, &mark)| {
                    mark == b'o'
                        && (u - (place % 3 - 1) * pip_gap).abs()
                            + (v - (place / 3 - 1) * pip_gap).abs()
                            <= pip_radius
                });
                let color = match (shadow, is_pip) {
                    (1, _) => self.color.mix(BLACK, 0.7),
                    (_, true) => BLACK,
                    _ if u.abs() + v.abs() == 2 * half => self.color.shaded(),
                    _ => self.color.mix(WHITE, 0.3),
                };
                pixels.set(x + column + shadow, y + row + shadow, color);
            }
        }
    }
}

impl Widget for &DieFace<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let number = self.showing().to_string();
        let label = middle(area, to_u16(number.len()), 1);
        if !self.ui.display.is_rich() {
            Panel::colored("", self.color, self.ui.theme).render(middle(area, 7, 3), buffer);
            return number.fg(self.color).bold().render(label, buffer);
        }
        let room = Rect { width: 2 * area.width, ..area }.intersection(buffer.area);
        let mut pixels = Pixels::over(room, buffer);
        let half = if area.height >= 7 && area.width >= 14 { 6 } else { 3 };
        self.paint(
            &mut pixels,
            ((i32::from(area.width) - 1) / 2, i32::from(area.height) - 1),
            half,
        );
        pixels.render(room, buffer);
        if self.showing() > 6 {
            number.fg(BLACK).bold().render(label, buffer);
        }
    }
}
