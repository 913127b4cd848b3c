//! Writes escape sequences, leaving out whatever the terminal already knows.

use ratatui::buffer::CellWidth;
use ratatui::layout::Position;
use ratatui::style::Modifier;

use super::palette::TerminalColor;

/// A modifier, and the codes that switch it on and off.
struct ModifierCodes {
    flag: Modifier,
    on: u16,
    off: u16,
}

const MODIFIERS: [ModifierCodes; 9] = [
    ModifierCodes { flag: Modifier::BOLD, on: 1, off: 22 },
    ModifierCodes { flag: Modifier::DIM, on: 2, off: 22 },
    ModifierCodes { flag: Modifier::ITALIC, on: 3, off: 23 },
    ModifierCodes { flag: Modifier::UNDERLINED, on: 4, off: 24 },
    ModifierCodes { flag: Modifier::SLOW_BLINK, on: 5, off: 25 },
    ModifierCodes { flag: Modifier::RAPID_BLINK, on: 6, off: 25 },
    ModifierCodes { flag: Modifier::REVERSED, on: 7, off: 27 },
    ModifierCodes { flag: Modifier::HIDDEN, on: 8, off: 28 },
    ModifierCodes { flag: Modifier::CROSSED_OUT, on: 9, off: 29 },
];

#[derive(Clone, Copy)]
enum Layer {
    Foreground,
    Background,
}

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
            self.move_to_column(at.x);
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
            Some(from) if from.y == at.y && from.x < at.x => self.move_right(at.x - from.x),
            Some(from) if from.y == at.y => self.move_to_column(at.x),
            _ => {
                self.bytes.extend(b"\x1b[");
                self.number(at.y + 1);
                self.number(at.x + 1);
                self.end_with(b'H');
            }
        }
    }

    fn move_right(&mut self, columns: u16) {
        self.step(columns, b'C');
    }

    fn move_to_column(&mut self, x: u16) {
        self.step(x + 1, b'G');
    }

    /// A count of 1 is the default, and is left out.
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
        if is_bright(old) && !is_bright(style) {
            unwanted.insert(Modifier::BOLD);
        }
        if style.modifier != old.modifier || !unwanted.is_empty() {
            self.set_modifiers(old.modifier, unwanted, style.modifier);
        }
        if style.foreground != old.foreground || !unwanted.is_empty() && is_bright(style) {
            self.color(Layer::Foreground, style.foreground);
        }
        if style.background != old.background {
            self.color(Layer::Background, style.background);
        }
        self.end_with(b'm');
    }

    fn set_modifiers(&mut self, mut active: Modifier, unwanted: Modifier, wanted: Modifier) {
        for codes in MODIFIERS.iter().filter(|codes| unwanted.contains(codes.flag)) {
            self.number(codes.off);
            // Bold and dim share the code that switches them off, and so do the two kinds of blinking.
            let switched_off = MODIFIERS.iter().filter(|other| other.off == codes.off);
            active -= switched_off.map(|other| other.flag).collect();
        }
        for codes in MODIFIERS.iter().filter(|codes| (wanted - active).contains(codes.flag)) {
            self.number(codes.on);
        }
    }

    fn color(&mut self, layer: Layer, shade: TerminalColor) {
        // The code for black.
        let base = match layer {
            Layer::Foreground => 30,
            Layer::Background => 40,
        };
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
