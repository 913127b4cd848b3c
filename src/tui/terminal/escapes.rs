//! Writes escape sequences, leaving out whatever the terminal already knows.

use ratatui::buffer::CellWidth;
use ratatui::layout::Position;
use ratatui::style::Modifier;

use super::palette::TerminalColor;

/// Each modifier, and the codes that switch it on and off.
const MODIFIERS: [(Modifier, u16, u16); 9] = [
    (Modifier::BOLD, 1, 22),
    (Modifier::DIM, 2, 22),
    (Modifier::ITALIC, 3, 23),
    (Modifier::UNDERLINED, 4, 24),
    (Modifier::SLOW_BLINK, 5, 25),
    (Modifier::RAPID_BLINK, 6, 25),
    (Modifier::REVERSED, 7, 27),
    (Modifier::HIDDEN, 8, 28),
    (Modifier::CROSSED_OUT, 9, 29),
];

/// How a cell looks, at the terminal's colour depth.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct CellStyle {
    pub background: TerminalColor,
    pub foreground: TerminalColor,
    pub modifier: Modifier,
}

impl CellStyle {
    /// A sort key that groups cells by background, and then by foreground.
    pub fn order(self) -> u64 {
        let [background, foreground] =
            [self.background, self.foreground].map(|color| match color {
                TerminalColor::Default => 0,
                TerminalColor::Basic(index) | TerminalColor::Indexed(index) => {
                    u32::from_be_bytes([1, 0, 0, index])
                }
                TerminalColor::Rgb(r, g, b) => u32::from_be_bytes([2, r, g, b]),
            });
        u64::from(background) << 36 | u64::from(foreground) << 9 | u64::from(self.modifier.bits())
    }

    const PLAIN: Self = Self {
        background: TerminalColor::Default,
        foreground: TerminalColor::Default,
        modifier: Modifier::empty(),
    };
}

/// Remembers the terminal's cursor and style, to send only what differs.
pub struct EscapeWriter {
    pub bytes: Vec<u8>,
    cursor: Option<Position>,
    style: CellStyle,
    last_symbol: String,
}

impl EscapeWriter {
    pub fn new() -> Self {
        Self {
            bytes: Vec::new(),
            cursor: None,
            style: CellStyle::PLAIN,
            last_symbol: String::new(),
        }
    }

    /// Resets the style and forgets the cursor position, since the terminal's state is unknown.
    pub fn reset(&mut self) {
        self.bytes.extend(b"\x1b[0m");
        self.cursor = None;
        self.style = CellStyle::PLAIN;
    }

    pub fn draw(&mut self, at: Position, symbol: &str, style: CellStyle) {
        if self.cursor == Some(at) && self.style == style && self.may_overlap(symbol) {
            self.step(at.x + 1, b'G');
        }
        self.move_to(at);
        self.set_style(style);
        symbol.clone_into(&mut self.last_symbol);
        if is_known_narrow(symbol) {
            self.bytes.extend(symbol.as_bytes());
            self.cursor = Some(Position::new(at.x + 1, at.y));
        } else {
            self.draw_unknown_width(at, symbol);
        }
    }

    /// A font's blocks and lines are a little wider than a cell, and xterm clips them only at the
    /// ends of a run of text. What spills into the next cell stays there after the block has gone,
    /// so an escape sequence has to end the run.
    fn may_overlap(&self, symbol: &str) -> bool {
        symbol != self.last_symbol && !(symbol.is_ascii() && self.last_symbol.is_ascii())
    }

    /// Terminals disagree on the width of many characters that a name may hold. So the symbol's
    /// cells are blanked, the symbol is cut to what no terminal could draw past them, and the
    /// cursor is positioned again afterwards.
    fn draw_unknown_width(&mut self, at: Position, symbol: &str) {
        let mut room = symbol.cell_width();
        if room > 1 {
            self.bytes.extend(std::iter::repeat_n(b' ', room.into()));
            self.cursor = None;
            self.move_to(at);
        }
        let fitting: String = symbol
            .chars()
            .take_while(|c| {
                let rest = room.checked_sub(c.encode_utf8(&mut [0; 4]).cell_width());
                rest.inspect(|&rest| room = rest).is_some()
            })
            .collect();
        self.bytes.extend(fitting.trim_end_matches('\u{200d}').as_bytes());
        self.cursor = None;
    }

    pub fn move_to(&mut self, at: Position) {
        match self.cursor.replace(at) {
            Some(from) if from == at => {}
            Some(from) if from.y == at.y && from.x < at.x => self.step(at.x - from.x, b'C'),
            Some(from) if from.y == at.y => self.step(at.x + 1, b'G'),
            _ => {
                self.bytes.extend(b"\x1b[");
                self.number(at.y + 1);
                self.number(at.x + 1);
                self.end_with(b'H');
            }
        }
    }

    fn step(&mut self, count: u16, command: u8) {
        self.bytes.extend(b"\x1b[");
        if count > 1 {
            self.number(count);
            self.bytes.pop();
        }
        self.bytes.push(command);
    }

    fn set_style(&mut self, style: CellStyle) {
        let old = std::mem::replace(&mut self.style, style);
        if style == old {
            return;
        }
        self.bytes.extend(b"\x1b[");
        // On the Linux console a bright colour is bold, and stays so under the next colour.
        let is_bright = |style: CellStyle| matches!(style.foreground, TerminalColor::Basic(8..));
        let mut unwanted = old.modifier - style.modifier;
        unwanted.set(
            Modifier::BOLD,
            unwanted.contains(Modifier::BOLD) || is_bright(old) && !is_bright(style),
        );
        if style.modifier != old.modifier || !unwanted.is_empty() {
            self.set_modifiers(old.modifier, unwanted, style.modifier);
        }
        if style.foreground != old.foreground || !unwanted.is_empty() && is_bright(style) {
            self.color(30, style.foreground);
        }
        if style.background != old.background {
            self.color(40, style.background);
        }
        self.end_with(b'm');
    }

    fn set_modifiers(&mut self, mut active: Modifier, unwanted: Modifier, wanted: Modifier) {
        for (_, _, off) in MODIFIERS.into_iter().filter(|&(flag, ..)| unwanted.contains(flag)) {
            self.number(off);
            // One code switches off both bold and dim, and one both kinds of blinking.
            active -=
                MODIFIERS.iter().filter(|entry| entry.2 == off).map(|entry| entry.0).collect();
        }
        for (_, on, _) in
            MODIFIERS.into_iter().filter(|&(flag, ..)| (wanted - active).contains(flag))
        {
            self.number(on);
        }
    }

    /// `base` is the code for black: 30 for the foreground, 40 for the background.
    fn color(&mut self, base: u8, shade: TerminalColor) {
        let codes: &[u8] = match shade {
            TerminalColor::Default => &[base + 9],
            TerminalColor::Basic(index @ 0..8) => &[base + index],
            TerminalColor::Basic(bright) => &[base + 60 + bright - 8],
            TerminalColor::Indexed(index) => &[base + 8, 5, index],
            TerminalColor::Rgb(r, g, b) => &[base + 8, 2, r, g, b],
        };
        for &code in codes {
            self.number(code.into());
        }
    }

    /// Writes a parameter and the `;` after it. `write!` would take most of a frame's time.
    fn number(&mut self, value: u16) {
        let start = self.bytes.len();
        for rest in std::iter::successors(Some(value), |rest| (*rest >= 10).then_some(rest / 10)) {
            self.bytes.push(b'0' + (rest % 10) as u8);
        }
        self.bytes[start..].reverse();
        self.bytes.push(b';');
    }

    /// Replaces the last `;` with `byte`.
    fn end_with(&mut self, byte: u8) {
        self.bytes.pop();
        self.bytes.push(byte);
    }
}

fn is_known_narrow(symbol: &str) -> bool {
    let mut chars = symbol.chars();
    matches!((chars.next(), chars.next()), (Some(' '..='~' | '\u{2500}'..='\u{25cf}'), None))
}
