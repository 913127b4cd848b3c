//! Text from outside the program: reading numbers in it, and showing it safely.

use std::borrow::Cow;
use std::num::IntErrorKind;

use textwrap::core::display_width;
use unicode_segmentation::UnicodeSegmentation;

/// Decodes a whole file, or fails with the number of the first invalid line. The encoding is UTF-8
/// unless a byte-order mark says otherwise.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, usize> {
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(bytes);
    match text.find(char::REPLACEMENT_CHARACTER).filter(|_| has_errors) {
        Some(offset) => Err(line_at(&text, offset)),
        None => Ok(text),
    }
}

/// The number of the line that a byte is in, from 1.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// Whether a terminal might act on the character instead of showing it.
pub fn is_control(c: char) -> bool {
    // Besides C0 and C1: the line separators and the overrides that reorder text.
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text with every control character spelled out, as in `\u{1b}`.
pub fn escaped(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        if is_control(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// The text in quotes, escaped and cut short enough for a one-line message.
pub fn quoted(text: &str) -> String {
    const MAX_CHARS: usize = 60;
    match text.char_indices().nth(MAX_CHARS) {
        Some((end, _)) => format!("\"{}...\"", escaped(&text[..end])),
        None => format!("\"{}\"", escaped(text)),
    }
}

/// The text escaped, and then cut to a width in columns.
pub fn cut(text: &str, width: usize) -> String {
    fitted(text, width).trim_end().to_owned()
}

/// The text escaped, and then cut or padded to a width in columns.
pub fn fitted(text: &str, width: usize) -> String {
    // Combining marks have no width, so the width alone would not bound the length.
    let start: String = text.chars().take(8 * width).collect();
    let mut shown = String::new();
    let mut room = width;
    for grapheme in escaped(&start).graphemes(true) {
        let Some(rest) = room.checked_sub(display_width(grapheme)) else {
            break;
        };
        shown.push_str(grapheme);
        room = rest;
    }
    shown + &" ".repeat(room)
}

/// Reads a whole number as people type or paste it: `+5`, `05`, `５`, `−1`.
///
/// A number too large for an `i64` saturates, so callers see it as out of range.
pub fn whole_number(word: &str) -> Option<i64> {
    let ascii: String = word.chars().map(ascii_numeral).collect();
    let digits = ascii.strip_prefix(['+', '-']).unwrap_or(&ascii);
    match ascii.parse::<i64>() {
        Ok(number) => Some(number),
        Err(_) if !digits.bytes().all(|byte| byte.is_ascii_digit()) => None,
        Err(error) => match error.kind() {
            IntErrorKind::PosOverflow => Some(i64::MAX),
            IntErrorKind::NegOverflow => Some(i64::MIN),
            _ => None,
        },
    }
}

/// The ASCII digit or sign that the character stands for, or else the character itself.
pub fn ascii_numeral(c: char) -> char {
    match c {
        '０'..='９' => char::from_digit(u32::from(c) - u32::from('０'), 10).unwrap_or(c),
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe58}' | '\u{fe63}' | '\u{ff0d}' => '-',
        '＋' => '+',
        _ => c,
    }
}
