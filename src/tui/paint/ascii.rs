//! Rewrites a finished frame in ASCII, so that no screen can forget to.

use ratatui::buffer::Buffer;

pub fn convert(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        if !cell.symbol().is_ascii() {
            cell.set_char(cell.symbol().chars().next().map_or(' ', stand_in));
        }
    }
}

fn stand_in(glyph: char) -> char {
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
        '▪' => '*',
        '░' | '…' => '.',
        '▁' | '▂' | '▃' => '_',
        '▀'..='▟' | '■' => '#',
        _ => '?',
    }
}
