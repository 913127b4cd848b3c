//! Writes escape sequences, leaving out whatever the terminal already knows.

use ratatui::buffer::CellWidth;
use ratatui::layout::Position;
use ratatui::style::Modifier;

use super::palette::TerminalColor;
use crate::tui::pixels::HALF_BLOCK;

const BACKSPACE: u8 = 8;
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
    /// A sort key that groups the cells with the same two colours, whichever is in front.
    pub fn order(self) -> u64 {
        let [back, front] = [self.background, self.foreground].map(|color| match color {
            TerminalColor::Default => 0,
            TerminalColor::Basic(index) | TerminalColor::Indexed(index) => {
                u64::from(u32::from_be_bytes([1, 0, 0, index]))
            }
            TerminalColor::Rgb(r, g, b) => u64::from(u32::from_be_bytes([2, r, g, b])),
        });
        let rest = u64::from(back > front) << 9 | u64::from(self.modifier.bits());
        back.min(front) << 36 | back.max(front) << 10 | rest
    }

    /// The same look in reverse video. Terminals differ on reversed attributes and basic colours.
    fn reversed(self) -> Option<Self> {
        let Self { background, foreground, modifier } = self;
        let is_exact = |color| matches!(color, TerminalColor::Indexed(_) | TerminalColor::Rgb(..));
        (modifier.is_empty() && is_exact(background) && is_exact(foreground)).then_some(Self {
            background: foreground,
            foreground: background,
            modifier: Modifier::REVERSED,
        })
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
    /// The first column that may be outside the terminal.
    pub right_edge: u16,
    cursor: Option<Position>,
    style: CellStyle,
}

impl EscapeWriter {
    pub fn new() -> Self {
        Self { bytes: Vec::new(), right_edge: 0, cursor: None, style: CellStyle::PLAIN }
    }

    /// Resets the style and forgets the cursor position, since the terminal's state is unknown.
    pub fn reset(&mut self) {
        self.bytes.extend(b"\x1b[0m");
        (self.cursor, self.style) = (None, CellStyle::PLAIN);
    }

    pub fn draw(&mut self, at: Position, symbol: &str, style: CellStyle) {
        self.move_to(at);
        self.set_style(self.cheapest_style(symbol, style));
        if is_known_narrow(symbol) {
            self.bytes.extend(symbol.as_bytes());
            self.cursor = Some(Position::new(at.x + 1, at.y));
        } else {
            self.draw_unknown_width(at, symbol);
        }
    }

    /// A style in which the symbol looks as wanted, and which keeps most of the current colours.
    fn cheapest_style(&self, symbol: &str, wanted: CellStyle) -> CellStyle {
        let current = self.style;
        if symbol == " " && Modifier::BOLD.contains(wanted.modifier) {
            // A blank shows only its background.
            let modifier = current.modifier & Modifier::BOLD;
            let plain = CellStyle { foreground: current.foreground, modifier, ..wanted };
            let reversed = CellStyle { foreground: current.background, ..wanted }.reversed();
            return reversed.filter(|_| wanted.background == current.foreground).unwrap_or(plain);
        }
        let keeps_a_color = |style: &CellStyle| {
            style.background == current.background || style.foreground == current.foreground
        };
        wanted
            .reversed()
            .filter(|style| symbol == HALF_BLOCK && keeps_a_color(style))
            .unwrap_or(wanted)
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
            // Drawing in the last column does not advance the cursor, so its column is in doubt.
            Some(from) if from.y == at.y && from.x >= self.right_edge => self.step(at.x + 1, b'G'),
            Some(from) if from.y == at.y => match from.x - at.x {
                back @ ..4 => self.bytes.extend(std::iter::repeat_n(BACKSPACE, back.into())),
                back => self.step(back, b'D'),
            },
            // In raw mode a line feed keeps the column, except on Windows.
            Some(from)
                if cfg!(unix)
                    && (from.y..from.y + 3).contains(&at.y)
                    && from.x < self.right_edge =>
            {
                self.bytes.push(b'\n');
                self.cursor = Some(Position::new(from.x, from.y + 1));
                self.move_to(at);
            }
            Some(from) if (at.x..at.x + 4).contains(&from.x) && from.x < self.right_edge => {
                self.step(from.y.abs_diff(at.y), if from.y < at.y { b'B' } else { b'A' });
                self.cursor = Some(Position::new(from.x, at.y));
                self.move_to(at);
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
