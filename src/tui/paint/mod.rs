//! The means of drawing: a clipped surface, the colours and the ASCII fallback.

pub mod ascii;
pub mod palette;
mod surface;

use ratatui::style::Style;
use ratatui::text::Line;

use crate::num::{signed, unsigned};
pub use surface::Surface;

/// Breaks text into lines of at most `width` columns.
pub fn wrap(text: &str, width: i32, style: impl Into<Style>) -> Vec<Line<'static>> {
    let style = style.into();
    let options = textwrap::Options::new(unsigned(width).max(1))
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options)
        .into_iter()
        .map(|line| Line::styled(line.into_owned(), style))
        .collect()
}

/// A fixed pseudo-random number for a place, so that scenery needs no state.
pub fn scatter(a: i32, b: i32) -> i32 {
    let mut bits =
        a.cast_unsigned().wrapping_mul(0x9e37_79b1) ^ b.cast_unsigned().wrapping_mul(0x85eb_ca77);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ (bits >> 12)).wrapping_mul(0x297a_2d39);
    ((bits ^ (bits >> 15)) >> 1).cast_signed()
}

/// The item at `index`, going round the list as often as needed.
pub fn cycle<T: Copy>(items: &[T], index: i32) -> T {
    items[unsigned(index.rem_euclid(signed(items.len())))]
}
