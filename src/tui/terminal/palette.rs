//! Finds the nearest colour that a terminal has.

use anstyle::{Ansi256Color, RgbColor};
use anstyle_lossy::palette::Palette;
use anstyle_lossy::{rgb_to_ansi, rgb_to_xterm};
use ratatui::style::Color;

use crate::tui::style::Colors;

/// A colour in the form that the terminal takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TerminalColor {
    Default,
    Basic(u8),
    Indexed(u8),
    Rgb(u8, u8, u8),
}

/// The RGB value of each of the 16 basic colours. The first of equal entries is chosen, so a
/// duplicate rules a colour out: Solarized makes most bright ones grey, and blue is too dark to
/// read on black.
const BASIC: Palette = {
    let black = RgbColor(30, 30, 40);
    let red = RgbColor(170, 0, 0);
    let green = RgbColor(80, 210, 130);
    let yellow = RgbColor(240, 210, 80);
    let magenta = RgbColor(240, 130, 130);
    let cyan = RgbColor(80, 180, 240);
    let white = RgbColor(190, 190, 200);
    let grey = RgbColor(110, 110, 140);
    let bright_red = RgbColor(255, 80, 80);
    let bright_magenta = RgbColor(220, 130, 230);
    Palette([
        black,
        red,
        green,
        yellow,
        black,
        magenta,
        cyan,
        white,
        // The bright colours.
        grey,
        bright_red,
        green,
        yellow,
        black,
        bright_magenta,
        cyan,
        white,
    ])
};

/// The levels of each channel in the cube of the 256 colours.
const CUBE: [u8; 6] = [0, 95, 135, 175, 215, 255];

pub fn shade(color: Color, colors: Colors) -> TerminalColor {
    let Color::Rgb(r, g, b) = color else {
        return TerminalColor::Default;
    };
    let rgb = RgbColor(r, g, b);
    match colors {
        Colors::None => TerminalColor::Default,
        Colors::Ansi16 => match Ansi256Color::from_ansi(rgb_to_ansi(rgb, BASIC)).0 {
            // Some themes make bright black the same as the background.
            8 => TerminalColor::Basic(7),
            index => TerminalColor::Basic(index),
        },
        Colors::Ansi256 => TerminalColor::Indexed(rgb_to_xterm(rgb).0),
        // An index takes half the bytes.
        Colors::Rgb => {
            exact_index(r, g, b).map_or(TerminalColor::Rgb(r, g, b), TerminalColor::Indexed)
        }
    }
}

/// A foreground that is the same basic colour as its background becomes black or white.
pub fn readable_on(foreground: TerminalColor, background: TerminalColor) -> TerminalColor {
    match background {
        TerminalColor::Basic(index) if foreground == background => {
            TerminalColor::Basic(if index == 0 { 7 } else { 0 })
        }
        _ => foreground,
    }
}

fn exact_index(r: u8, g: u8, b: u8) -> Option<u8> {
    let step =
        |channel| (0..).zip(CUBE).find_map(|(step, level)| (level == channel).then_some(step));
    if r == g && g == b && (8..=238).contains(&r) && r % 10 == 8 {
        return Some(232 + r / 10);
    }
    Some(16 + 36 * step(r)? + 6 * step(g)? + step(b)?)
}
