//! Large letters, made of square pixels: two to a cell.

use ratatui::style::Color;

use crate::num::{signed, unsigned};
use crate::tui::paint::Surface;

/// The characters in a line, then their pictures side by side. `#` is a lit pixel.
const FONT: &str = include_str!("../../../assets/font.txt");
const TITLE: &str = include_str!("../../../assets/title.txt");

pub struct BigText {
    rows: Vec<String>,
}

impl BigText {
    /// Characters that the font lacks are left out.
    pub fn new(text: &str) -> Self {
        let mut lines = FONT.lines();
        let known = lines.next().unwrap_or_default();
        let row = |line: &str| {
            let glyphs = text.chars().filter_map(|c| line.split(' ').nth(known.find(c)?));
            glyphs.collect::<Vec<_>>().join(".")
        };
        Self { rows: lines.map(row).collect() }
    }

    pub fn title() -> Self {
        Self { rows: TITLE.lines().map(str::to_owned).collect() }
    }

    /// Draws the text in the middle, as large as fits. `colors` run from top to
    /// bottom. Returns false, having drawn nothing, if it does not fit at all.
    pub fn draw(&self, surface: &mut Surface, colors: &[Color]) -> bool {
        let (width, height) = (signed(self.rows[0].len()), signed(self.rows.len()));
        let largest = (surface.width / width.max(1)).min(surface.height * 2 / height);
        // ASCII has no half cells, so there a pixel is a whole number of rows tall.
        let (across, down) = if surface.look.ascii {
            let rows = (surface.height / height).min((largest + 1) / 2);
            (largest.min(2 * rows), 2 * rows)
        } else {
            (largest, largest)
        };
        if across == 0 {
            return false;
        }
        let lit = |x: i32, half_row: i32| {
            let row = self.rows.get(unsigned(half_row / down));
            row.is_some_and(|row| row.as_bytes().get(unsigned(x / across)) == Some(&b'#'))
        };
        let mut area = surface.middle(width * across, (height * down + 1) / 2);
        for y in 0..area.height {
            let color = colors[unsigned(y * signed(colors.len()) / area.height)];
            for x in 0..area.width {
                match (lit(x, 2 * y), lit(x, 2 * y + 1)) {
                    (true, true) => area.put(x, y, '█', color),
                    (true, false) => area.put(x, y, '▀', color),
                    (false, true) => area.put(x, y, '▄', color),
                    (false, false) => {}
                }
            }
        }
        true
    }
}
