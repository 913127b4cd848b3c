//! Wrapping for text whose lines must be counted. `Paragraph` does not tell how many it made.

use crate::tui::prelude::*;

/// Breaks text into lines of at most `width` columns.
pub fn wrap(text: &str, width: u16, style: impl Into<Style>) -> Vec<Line<'static>> {
    let style = style.into();
    let options = textwrap::Options::new(width.max(1).into())
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let lines = textwrap::wrap(text, options);
    lines.into_iter().map(|line| Line::styled(line.into_owned(), style)).collect()
}
