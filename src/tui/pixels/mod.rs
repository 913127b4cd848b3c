//! A canvas of square pixels, two to a cell, and what is painted on it.

pub mod landscape;
pub mod parts;
pub mod racer;
mod sprite;

use std::ops::Range;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::widgets::Widget;

use super::style::Rgb;
use crate::util::num::{ceil, floor, to_usize};
pub use sprite::{Palette, Sheet, Sprite};

/// Always the lower half, since a font may leave a gap above its blocks.
pub const HALF_BLOCK: &str = "▄";

/// A rectangle that may hang over the edge of what it is drawn on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PixelRect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl PixelRect {
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// The rectangle with a margin added on every side.
    pub fn grown(self, margin: i32) -> Self {
        let width = self.width + 2 * margin;
        let height = self.height + 2 * margin;
        Self::new(self.x - margin, self.y - margin, width, height)
    }

    pub fn intersects(self, other: Self) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }
}

/// A canvas of square pixels, two to a cell, which is rendered like any other widget.
///
/// Whatever is painted outside the canvas is ignored.
pub struct Pixels {
    pub width: i32,
    pub height: i32,
    colors: Vec<Rgb>,
    /// Whether text shows through wherever nothing was painted.
    is_overlay: bool,
}

impl Pixels {
    pub fn new(area: Rect, color: Rgb) -> Self {
        let width = i32::from(area.width);
        let height = 2 * i32::from(area.height);
        Self { width, height, colors: vec![color; to_usize(width * height)], is_overlay: false }
    }

    /// Starts from what the area shows, to paint on top of that.
    pub fn over(area: Rect, buffer: &Buffer) -> Self {
        let mut colors = Vec::new();
        for row in area.rows() {
            for half in 0..2 {
                colors.extend(row.positions().map(|at| halves(&buffer[at])[half]));
            }
        }
        Self {
            width: area.width.into(),
            height: 2 * i32::from(area.height),
            colors,
            is_overlay: true,
        }
    }

    #[cfg(test)]
    pub fn colors(&self) -> impl Iterator<Item = Rgb> {
        self.colors.iter().copied()
    }

    pub fn set(&mut self, x: i32, y: i32, color: Rgb) {
        if (0..self.width).contains(&x) && (0..self.height).contains(&y) {
            self.colors[to_usize(y * self.width + x)] = color;
        }
    }

    pub fn row(&mut self, columns: Range<i32>, y: i32, color: Rgb) {
        self.span(columns, y).fill(color);
    }

    pub fn fill(&mut self, rect: PixelRect, color: Rgb) {
        for y in rect.y.max(0)..rect.bottom().min(self.height) {
            self.row(rect.x..rect.right(), y, color);
        }
    }

    /// Mixes a colour into the pixels of a rectangle. `share` is how much of it, from 0 to 1.
    pub fn tint(&mut self, rect: PixelRect, color: Rgb, share: f64) {
        for y in rect.y..rect.bottom() {
            for pixel in self.span(rect.x..rect.right(), y) {
                *pixel = pixel.mix(color, share);
            }
        }
    }

    /// An ellipse that fills `rect`. `color` is given how far down a row is, from 0 to 1.
    pub fn oval(&mut self, rect: PixelRect, color: impl Fn(f64) -> Rgb) {
        let radius = f64::from(rect.width) / 2.0;
        for row in 0..rect.height {
            let down = (f64::from(row) + 0.5) / f64::from(rect.height);
            // Rounded up a little, so that even the smallest has no corners.
            let inset = floor(radius * (1.0 - 2.0 * (down * (1.0 - down)).sqrt()) + 0.65)
                .min((rect.width - 1) / 2);
            self.row(rect.x + inset..rect.right() - inset, rect.y + row, color(down));
        }
    }

    pub fn disc(&mut self, x: f64, y: f64, radius: f64, color: Rgb) {
        let size = ceil(2.0 * radius);
        self.oval(PixelRect::new(floor(x - radius), floor(y - radius), size, size), |_| color);
    }

    fn span(&mut self, columns: Range<i32>, y: i32) -> &mut [Rgb] {
        let start = columns.start.max(0);
        let end = columns.end.min(self.width);
        if start >= end || !(0..self.height).contains(&y) {
            return &mut [];
        }
        &mut self.colors[to_usize(y * self.width + start)..to_usize(y * self.width + end)]
    }
}

/// The upper and the lower pixel that a cell shows. Text counts as its background.
fn halves(cell: &Cell) -> [Rgb; 2] {
    let upper = if cell.modifier.contains(Modifier::REVERSED) { cell.fg } else { cell.bg };
    let lower = if cell.symbol() == HALF_BLOCK { cell.fg } else { upper };
    [upper, lower].map(Rgb::of)
}

impl Widget for &Pixels {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let width = to_usize(self.width).max(1);
        for (row, pair) in area.rows().zip(self.colors.chunks_exact(2 * width)) {
            let start = buffer.index_of(row.x, row.y);
            let (uppers, lowers) = pair.split_at(width);
            for ((cell, &upper), &lower) in
                buffer.content[start..].iter_mut().zip(uppers).zip(lowers)
            {
                if self.is_overlay && halves(cell) == [upper, lower] {
                    continue;
                }
                *cell = if upper == lower { Cell::EMPTY } else { const { Cell::new(HALF_BLOCK) } };
                cell.bg = upper.into();
                cell.fg = lower.into();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_pixels_share_a_cell_and_an_overlay_spares_the_text() {
        let area = Rect::new(0, 0, 3, 1);
        let red = Rgb([255, 0, 0]);
        let blue = Rgb([0, 0, 255]);
        let mut buffer = Buffer::empty(area);
        Pixels::new(area, blue).render(area, &mut buffer);
        buffer[(2, 0)].set_char('a');
        let mut overlay = Pixels::over(area, &buffer);
        overlay.fill(PixelRect::new(-5, 1, 6, 9), red);
        overlay.render(area, &mut buffer);
        assert_eq!(buffer.content.iter().map(Cell::symbol).collect::<String>(), "▄ a");
        assert_eq!(halves(&buffer[(0, 0)]), [blue, red]);
    }
}
