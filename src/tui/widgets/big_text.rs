//! Large letters, made of square pixels: two to a cell.

use ratatui::style::Modifier;

use crate::tui::pixels::{PixelRect, Pixels};
use crate::tui::prelude::*;
use crate::tui::style::{DisplayOptions, Rgb};
use crate::tui::widgets::{Blank, middle};

/// The first line lists the characters, and the rest has their pictures side by side.
/// `#` is a lit pixel.
const FONT: &str = include_str!("../../../assets/font.txt");
const TITLE: &str = include_str!("../../../assets/title.txt");

/// Text in large letters, in the middle of its area.
///
/// The letters are as large as fits. If even the smallest do not fit, nothing is drawn.
pub struct BigText<'a> {
    rows: Vec<String>,
    /// From top to bottom.
    colors: &'a [Rgb],
    /// The colour of a solid rectangle behind the letters.
    plate: Option<Rgb>,
    display: DisplayOptions,
}

/// The size on the screen of one pixel of the font.
#[derive(Clone, Copy)]
struct Scale {
    columns: u16,
    half_rows: u16,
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
        Self { rows: lines.map(row).collect(), colors, plate: None, display }
    }

    pub fn title(colors: &'a [Rgb], display: DisplayOptions) -> Self {
        Self { rows: TITLE.lines().map(str::to_owned).collect(), colors, plate: None, display }
    }

    /// Puts the letters on a solid rectangle. Over scenery, an outline alone is hard to read.
    pub fn on_plate(self, color: Rgb) -> Self {
        Self { plate: Some(color), ..self }
    }

    /// The cells that the letters and their plate take.
    pub fn plate_area(&self, area: Rect) -> Rect {
        let size = self.size();
        let Scale { columns, half_rows } = self.scale(area);
        let height = (size.height + 1) * half_rows + 1;
        middle(area, (size.width + 2) * columns + 2, height.div_ceil(2))
    }

    pub fn fits(&self, area: Rect) -> bool {
        self.scale(area).columns > 0
    }

    /// The size in pixels of the font.
    fn size(&self) -> Size {
        Size::new(to_u16(self.rows[0].len()), to_u16(self.rows.len()))
    }

    fn scale(&self, area: Rect) -> Scale {
        let Size { width, height } = self.size();
        // A plate shows on every side of the letters.
        let edge = if self.plate.is_some() { 2 } else { 0 };
        let across = area.width.saturating_sub(edge).checked_div(width).unwrap_or(0);
        let largest = across.min((area.height * 2).saturating_sub(edge) / height);
        if self.display.has_blocks() {
            return Scale { columns: largest, half_rows: largest };
        }
        // Without half blocks, a pixel takes whole rows.
        let rows = (area.height / height).min(largest.div_ceil(2));
        Scale { columns: largest.min(2 * rows), half_rows: 2 * rows }
    }

    /// A square for each lit pixel of the font, when the text fills `bounds`.
    fn squares(&self, bounds: PixelRect, side: i32) -> impl Iterator<Item = PixelRect> {
        (0..).zip(&self.rows).flat_map(move |(y, row)| {
            let lit = (0..).zip(row.bytes()).filter(|&(_, mark)| mark == b'#');
            lit.map(move |(x, _)| {
                PixelRect::new(bounds.x + x * side, bounds.y + y * side, side, side)
            })
        })
    }

    /// The outline and the shadow set the letters off from any picture behind them.
    fn paint_outline_and_shadow(&self, pixels: &mut Pixels, bounds: PixelRect, side: i32) {
        let dark = Rgb::along(self.colors, 1.0).mix(Rgb([10, 5, 40]), 0.85);
        for square in self.squares(bounds, side) {
            let PixelRect { x, y, .. } = square;
            let shadow = PixelRect { x: x + i32::from(side > 1), y: y + 1 + side / 3, ..square };
            let outline = PixelRect::new(x - 1, y - 1, side + 2, side + 2);
            pixels.fill(shadow, dark);
            pixels.fill(outline, dark);
        }
    }

    fn paint_gradient(&self, pixels: &mut Pixels, bounds: PixelRect, side: i32) {
        for square in self.squares(bounds, side) {
            for y in square.y..square.bottom() {
                let down = f64::from(y - bounds.y) / f64::from(bounds.height - 1);
                pixels.row(square.x..square.right(), y, Rgb::along(self.colors, down));
            }
        }
    }

    fn render_pixels(&self, scale: Scale, area: Rect, buffer: &mut Buffer) {
        let mut pixels = Pixels::over(area, buffer);
        let side = i32::from(scale.columns);
        let width = i32::from(self.size().width) * side;
        let height = i32::from(self.size().height) * side;
        let bounds =
            PixelRect::new((pixels.width - width) / 2, (pixels.height - height) / 2, width, height);
        if self.plate.is_none() {
            self.paint_outline_and_shadow(&mut pixels, bounds, side);
        }
        self.paint_gradient(&mut pixels, bounds, side);
        pixels.render(area, buffer);
    }

    fn render_glyphs(&self, scale: Scale, area: Rect, buffer: &mut Buffer) {
        let size = self.size();
        let is_lit = |x: u16, half_row: u16| {
            let row = self.rows.get(usize::from(half_row / scale.half_rows));
            row.is_some_and(|row| row.as_bytes().get(usize::from(x / scale.columns)) == Some(&b'#'))
        };
        let area =
            middle(area, size.width * scale.columns, (size.height * scale.half_rows).div_ceil(2));
        for at in area.positions() {
            let x = at.x - area.x;
            let y = at.y - area.y;
            let glyph = match (is_lit(x, 2 * y), is_lit(x, 2 * y + 1)) {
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

impl Widget for &BigText<'_> {
    fn render(self, mut area: Rect, buffer: &mut Buffer) {
        if !self.fits(area) {
            return;
        }
        let scale = self.scale(area);
        if let Some(color) = self.plate {
            area = self.plate_area(area);
            Blank(Style::from(color).bg(color.into())).render(area, buffer);
        }
        if self.display.is_rich() {
            self.render_pixels(scale, area, buffer);
        } else {
            self.render_glyphs(scale, area, buffer);
        }
    }
}
