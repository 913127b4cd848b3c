//! Rewrites a finished frame for a terminal with few glyphs, so that no screen can forget to.

use ratatui::buffer::{Buffer, Cell};

use super::display::Glyphs;

pub fn restrict(buffer: &mut Buffer, glyphs: Glyphs) {
    if glyphs == Glyphs::Unicode {
        return;
    }
    let mut previous = Cell::EMPTY;
    for cell in &mut buffer.content {
        // The second half of a wide character has no colours, and is about to show.
        if cell.bg == Cell::EMPTY.bg {
            cell.fg = previous.fg;
            cell.bg = previous.bg;
        }
        previous.fg = cell.fg;
        previous.bg = cell.bg;
        if !cell.symbol().is_ascii() {
            let glyph = cell.symbol().chars().next().unwrap_or(' ');
            let is_kept = glyphs == Glyphs::Console && is_in_console_fonts(glyph);
            cell.set_char(if is_kept { glyph } else { ascii_substitute(glyph) });
        }
    }
}

/// A console's font has the letters of its language, and every such font has these symbols.
fn is_in_console_fonts(glyph: char) -> bool {
    glyph.is_alphabetic() && glyph < '\u{600}' || "─│╭╮╰╯═╤█░▒■·←↑→↓▲▼▸◂●°×…┊".contains(glyph)
}

fn ascii_substitute(glyph: char) -> char {
    match glyph {
        // A letter, without its combining marks.
        ' '..='~' => glyph,
        '─' | '━' | '·' => '-',
        '═' | '≡' | '▒' => '=',
        '│' | '▌' | '▐' | '┊' => '|',
        '╭' | '╮' | '╰' | '╯' | '╤' | '◐' | '◑' => '+',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '←' | '◂' => '<',
        '→' | '▸' => '>',
        '●' | '°' => 'o',
        '×' | '◓' | '◒' => 'x',
        '▪' | '★' | '♥' => '*',
        '░' | '…' | '☆' => '.',
        '▁' | '▂' | '▃' => '_',
        '▀'..='▟' | '■' => '#',
        _ => '?',
    }
}
