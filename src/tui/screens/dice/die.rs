//! A die in pixels: a lit cube while it tumbles, and a crisp face once it lies.

use std::f64::consts::PI;

use super::playback::Stage;
use super::racer::Racer;
use crate::dice::Turn;
use crate::tui::widgets::prelude::*;

/// The pips of each face, row by row.
const PIPS: [&[u8; 9]; 6] =
    [b"....o....", b"..o...o..", b"..o.o.o..", b"o.o...o.o", b"o.o.o.o.o", b"o.oo.oo.o"];

/// The column and row, from -1 to 1, of each pip. A roll over 6 has none.
pub fn pips(roll: u32) -> impl Iterator<Item = (i32, i32)> {
    let places = PIPS.get(roll as usize - 1).into_iter().flat_map(|pips| (0..).zip(**pips));
    places.filter(|&(_, mark)| mark == b'o').map(|(place, _)| (place % 3 - 1, place / 3 - 1))
}

/// Lies in its area, which is twice as wide as it is tall. In flight it leaves that.
pub struct Die<'a> {
    pub racer: &'a Racer,
    pub theme: &'a Theme,
}

impl Widget for &Die<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let room =
            area.outer(Margin::new(2 * area.width, 2 * area.height)).intersection(buffer.area);
        let mut pixels = Pixels::over(room, buffer);
        let size = i32::from(area.width) - 1;
        let home =
            PixelRect::new((area.x - room.x).into(), (2 * (area.y - room.y)).into(), size, size);
        let playback = self.racer.playback;
        if let Stage::Tumbling(progress) = playback.stage {
            self.paint_tumbling(&mut pixels, home, 1.0 - progress);
            return pixels.render(room, buffer);
        }
        let roll = playback.landed().map(Turn::roll);
        self.paint_lying(&mut pixels, home, roll);
        pixels.render(room, buffer);
        if roll.is_none_or(|roll| roll > 6) {
            let text = roll.map_or("?".to_owned(), |roll| roll.to_string());
            let place = middle(Rect { width: area.width - 1, ..area }, to_u16(text.len()), 1);
            let style = self.theme.background.bold().bg(self.racer.color.into());
            buffer.set_string(place.x, place.y, text, style);
        }
    }
}

impl Die<'_> {
    fn shade(&self, light: f64) -> Rgb {
        self.racer.color.mix(WHITE, light).mix(self.theme.background, -light)
    }

    fn paint_lying(
        &self,
        pixels: &mut Pixels,
        PixelRect { x, y, width: size, .. }: PixelRect,
        roll: Option<u32>,
    ) {
        let mut rounded = |x, y, light: f64| {
            pixels.fill(PixelRect::new(x, y, size, size), self.shade(light - 0.4));
            pixels.fill(PixelRect::new(x + 1, y, size - 2, size), self.shade(light));
            pixels.fill(PixelRect::new(x, y + 1, size, size - 2), self.shade(light));
        };
        rounded(x + 1, y + 1, -0.55);
        rounded(x, y, 0.0);
        pixels.row(x + 1..x + size - 1, y, self.shade(0.4));
        let (pip, step) = (if size < 13 { 1 } else { 3 }, size / 4 + 1);
        for (column, row) in roll.into_iter().flat_map(pips) {
            let spot = PixelRect::new(
                x + (size - pip) / 2 + column * step,
                y + (size - pip) / 2 + row * step,
                pip,
                pip,
            );
            pixels.fill(spot, self.theme.background);
            if pip > 1 {
                for (x, y) in [(0, 0), (2, 0), (0, 2), (2, 2)] {
                    pixels.set(spot.x + x, spot.y + y, self.shade(-0.55));
                }
            }
        }
    }

    /// `left` is how much of the throw is still to come, from 1 to 0.
    fn paint_tumbling(&self, pixels: &mut Pixels, home: PixelRect, left: f64) {
        let (size, half) = (f64::from(home.width), f64::from(home.width) / 2.0);
        let x = f64::from(home.x) + half + 1.3 * size * left * left;
        let y = f64::from(home.y) + half - 1.2 * size * left * (2.5 * PI * left).sin().abs();
        let [right, down, front] = turned(7.0 * left.powf(1.4), 4.4 * left.powf(1.4));
        // The face that will be up, and two beside it.
        let roll = self.racer.playback.roll_to_come();
        let [second, third] =
            [[2, 3], [3, 1], [1, 2]][(roll.min(7_u32.saturating_sub(roll)).max(1) - 1) as usize];
        let faces =
            [(front, right, down, roll), (right, down, front, second), (down, front, right, third)];
        for (normal, across, along, face) in faces {
            // Of two opposite faces, which add up to 7, one is toward us.
            let (sign, number) =
                if normal[2] > 0.0 { (1.0, face) } else { (-1.0, 7 - face.min(6)) };
            let glow = sign * (0.35 * normal[2] - 0.45 * normal[1] - 0.3 * normal[0]) - 0.35;
            let area = across[0] * along[1] - across[1] * along[0];
            for (column, row) in (-home.width..=home.width)
                .flat_map(|row| (-home.width..=home.width).map(move |column| (column, row)))
            {
                let [dx, dy] = [(column, 0), (row, 1)]
                    .map(|(offset, axis)| f64::from(offset) / half - sign * normal[axis]);
                let (u, v) = (
                    (dx * along[1] - dy * along[0]) / area,
                    (dy * across[0] - dx * across[1]) / area,
                );
                if u.abs() <= 1.0 && v.abs() <= 1.0 {
                    let is_pip = pips(number).any(|(i, j)| {
                        (u - 0.55 * f64::from(i)).hypot(v - 0.55 * f64::from(j)) < 0.22
                    });
                    pixels.set(
                        floor(x) + column,
                        round(y - 0.5) + row,
                        if is_pip { self.theme.background } else { self.shade(glow) },
                    );
                }
            }
        }
    }
}

/// The three axes of a cube that has been tipped, turned and rolled.
fn turned(roll: f64, turn: f64) -> [[f64; 3]; 3] {
    let ((sin_roll, cos_roll), (sin_turn, cos_turn)) = (roll.sin_cos(), turn.sin_cos());
    let (sin_tip, cos_tip) = (0.6 * turn).sin_cos();
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]].map(|[x, y, z]: [f64; 3]| {
        let (y, z) = (y * cos_tip - z * sin_tip, y * sin_tip + z * cos_tip);
        let (x, z) = (x * cos_turn + z * sin_turn, z * cos_turn - x * sin_turn);
        [x * cos_roll - y * sin_roll, x * sin_roll + y * cos_roll, z]
    })
}
