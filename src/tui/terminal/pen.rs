//! Writes escape sequences, leaving out whatever the terminal already knows.

use ratatui::buffer::CellWidth;
use ratatui::layout::Position;

use super::palette::Shade;

const BACKSPACE: u8 = 8;

/// How a cell looks, at the terminal's colour depth.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ink {
    pub background: Shade,
    pub foreground: Shade,
    pub reversed: bool,
    pub bold: bool,
}

impl Ink {
    /// Brings cells of the same background together, and then those of the same foreground.
    pub fn order(self) -> u64 {
        let [background, foreground] =
            [self.background, self.foreground].map(|shade| match shade {
                Shade::Default => 0,
                Shade::Basic(index) | Shade::Indexed(index) => u32::from_be_bytes([1, 0, 0, index]),
                Shade::Rgb(r, g, b) => u32::from_be_bytes([2, r, g, b]),
            });
        u64::from(background) << 32
            | u64::from(foreground << 2)
            | u64::from(self.reversed) << 1
            | u64::from(self.bold)
    }

    const PLAIN: Self = Self {
        background: Shade::Default,
        foreground: Shade::Default,
        reversed: false,
        bold: false,
    };
}

/// Remembers the terminal's cursor and style, to send only what differs.
pub struct Pen {
    pub bytes: Vec<u8>,
    /// The first column that may be past the terminal.
    pub right_edge: u16,
    cursor: Option<Position>,
    ink: Ink,
}

impl Pen {
    pub fn new() -> Self {
        Self { bytes: Vec::new(), right_edge: 0, cursor: None, ink: Ink::PLAIN }
    }

    /// Starts afresh, with no trust in what the terminal was told before.
    pub fn reset(&mut self) {
        self.bytes.extend(b"\x1b[0m");
        (self.cursor, self.ink) = (None, Ink::PLAIN);
    }

    pub fn draw(&mut self, at: Position, symbol: &str, ink: Ink) {
        self.move_to(at);
        if symbol == " " && !ink.reversed {
            // A blank shows only its background.
            self.set_ink(Ink { foreground: self.ink.foreground, bold: self.ink.bold, ..ink });
        } else {
            self.set_ink(ink);
        }
        if is_surely_narrow(symbol) {
            self.bytes.extend(symbol.as_bytes());
            self.cursor = Some(Position::new(at.x + 1, at.y));
        } else {
            self.draw_of_doubtful_width(at, symbol);
        }
    }

    /// Terminals disagree on the width of much that a name may hold. So the symbol's cells
    /// are blanked, only so much of it is sent as no terminal could draw past them, and the
    /// cursor is placed anew afterwards.
    fn draw_of_doubtful_width(&mut self, at: Position, symbol: &str) {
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
            // Down an upright edge. In the last column the cursor has not moved on, so that is left out.
            Some(from) if from.y < at.y && from.x == at.x + 1 && from.x < self.right_edge => {
                self.step(at.y - from.y, b'B');
                self.bytes.push(BACKSPACE);
            }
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

    fn set_ink(&mut self, ink: Ink) {
        let old = std::mem::replace(&mut self.ink, ink);
        if ink == old {
            return;
        }
        self.bytes.extend(b"\x1b[");
        // On the Linux console a bright colour is bold, and stays so under the next colour.
        let is_bright = |ink: Ink| matches!(ink.foreground, Shade::Basic(8..));
        let sets_bold = ink.bold != old.bold || is_bright(old) && !is_bright(ink);
        if sets_bold {
            self.number(if ink.bold { 1 } else { 22 });
        }
        if ink.reversed != old.reversed {
            self.number(if ink.reversed { 7 } else { 27 });
        }
        if ink.foreground != old.foreground || sets_bold && is_bright(ink) {
            self.color(30, ink.foreground);
        }
        if ink.background != old.background {
            self.color(40, ink.background);
        }
        self.end_with(b'm');
    }

    /// `base` is the code for black: 30 for the foreground, 40 for the background.
    fn color(&mut self, base: u8, shade: Shade) {
        let codes: &[u8] = match shade {
            Shade::Default => &[base + 9],
            Shade::Basic(index @ 0..8) => &[base + index],
            Shade::Basic(bright) => &[base + 60 + bright - 8],
            Shade::Indexed(index) => &[base + 8, 5, index],
            Shade::Rgb(r, g, b) => &[base + 8, 2, r, g, b],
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

    /// Puts a byte in the place of the last `;`.
    fn end_with(&mut self, byte: u8) {
        self.bytes.pop();
        self.bytes.push(byte);
    }
}

fn is_surely_narrow(symbol: &str) -> bool {
    let mut chars = symbol.chars();
    matches!((chars.next(), chars.next()), (Some(' '..='~' | '\u{2500}'..='\u{25cf}'), None))
}
