//! Large letters, made of square pixels: two to a cell.

use ratatui::style::Modifier;

use crate::tui::widgets::prelude::*;

/// The characters in a line, then their pictures side by side. `#` is a lit pixel.
const FONT: &str = include_str!("../../../assets/font.txt");
const TITLE: &str = include_str!("../../../assets/title.txt");

/// Is drawn in the middle of its area, as large as fits, or not at all.
pub struct BigText<'a> {
    rows: Vec<String>,
    /// From top to bottom.
    colors: &'a [Rgb],
    display: DisplayOptions,
}

impl<'a> BigText<'a> {
    /// Characters that the font lacks are left out.
    pub fn new(text: &str, colors: &'a [Rgb], display: DisplayOptions) -> Self {
        let mut lines = FONT.lines();
        let known = lines.next().unwrap_or_default();
        let row = |line: &str| {
            let glyphs = text.chars().filter_map(|c| line.split(' ').nth(known.find(c)?));
            glyphs.collect::<Vec<_>>().join(".")
        };
        Self { rows: lines.map(row).collect(), colors, display }
    }

    pub fn title(colors: &'a [Rgb], display: DisplayOptions) -> Self {
        Self { rows: TITLE.lines().map(str::to_owned).collect(), colors, display }
    }

    pub fn fits(&self, area: Rect) -> bool {
        self.scale(area).0 > 0
    }

    fn size(&self) -> (u16, u16) {
        (to_u16(self.rows[0].len()), to_u16(self.rows.len()))
    }

    /// The columns and half rows of one pixel.
    fn scale(&self, area: Rect) -> (u16, u16) {
        let (width, height) = self.size();
        let largest = area.width.checked_div(width).unwrap_or(0).min(area.height * 2 / height);
        if self.display.has_blocks() {
            return (largest, largest);
        }
        let rows = (area.height / height).min(largest.div_ceil(2));
        (largest.min(2 * rows), 2 * rows)
    }
}

impl BigText<'_> {
    /// With a gradient, and an outline and a shadow that set it off from any picture.
    fn render_pixels(&self, area: Rect, buffer: &mut Buffer) {
        let (scale, mut pixels) = (i32::from(self.scale(area).0), Pixels::over(area, buffer));
        let [width, height] = <[u16; 2]>::from(self.size()).map(|side| i32::from(side) * scale);
        let (left, top) = ((pixels.width - width) / 2, (pixels.height - height) / 2);
        let lit = (0..).zip(&self.rows).flat_map(|(y, row)| {
            let columns = (0..).zip(row.bytes()).filter(|&(_, mark)| mark == b'#');
            columns
                .map(move |(x, _)| PixelRect::new(left + x * scale, top + y * scale, scale, scale))
        });
        for rect in lit.clone() {
            let shadow =
                PixelRect { x: rect.x + i32::from(scale > 1), y: rect.y + 1 + scale / 3, ..rect };
            let dark = Rgb::along(self.colors, 1.0).mix(Rgb([10, 5, 40]), 0.85);
            pixels.fill(shadow, dark);
            pixels.fill(PixelRect::new(rect.x - 1, rect.y - 1, scale + 2, scale + 2), dark);
        }
        for (rect, y) in lit.flat_map(|rect| (rect.y..rect.bottom()).map(move |y| (rect, y))) {
            pixels.row(
                rect.x..rect.right(),
                y,
                Rgb::along(self.colors, f64::from(y - top) / f64::from(height - 1)),
            );
        }
        pixels.render(area, buffer);
    }
}

impl Widget for &BigText<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if self.display.is_rich() {
            return self.render_pixels(area, buffer);
        }
        let ((width, height), (across, down)) = (self.size(), self.scale(area));
        let lit = |x: u16, half_row: u16| {
            let row = self.rows.get(usize::from(half_row / down));
            row.is_some_and(|row| row.as_bytes().get(usize::from(x / across)) == Some(&b'#'))
        };
        let area = middle(area, width * across, (height * down).div_ceil(2));
        for at in area.positions().filter(|_| across > 0) {
            let (x, y) = (at.x - area.x, at.y - area.y);
            let glyph = match (lit(x, 2 * y), lit(x, 2 * y + 1)) {
                (true, true) => '█',
                (true, false) => '▀',
                (false, true) => '▄',
                (false, false) => continue,
            };
            let color = self.colors[usize::from(y) * self.colors.len() / usize::from(area.height)];
            buffer[at].set_char(glyph).set_fg(color.into()).modifier = Modifier::empty();
        }
    }
}
