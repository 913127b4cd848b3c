//! Every colour in the game, with its stand-ins for terminals that have fewer.
//!
//! The game paints its own background, so it reads the same on light and dark
//! terminals. Colour never carries a meaning alone: a word or a shape does too.

use ratatui::style::Color::{self, Indexed, Rgb};

use crate::setup::Colors;

/// A colour in the form that the terminal takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shade {
    Basic(u8),
    Indexed(u8),
    Rgb(u8, u8, u8),
}

/// Defines each colour as a constant, and `STAND_INS` as the table of them all.
macro_rules! palette {
    ($($name:ident = $color:expr, $of_256:literal, $of_16:literal;)+) => {
        $(pub const $name: Color = $color;)+
        const STAND_INS: &[(Color, u8, u8)] = &[$(($name, $of_256, $of_16)),+];
    };
}

// Of the basic 16, bright yellow, blue and cyan are avoided: Solarized makes them grey.
// The inks are among the 256 standard colours, which take half the bytes of RGB
// to send. The backgrounds need the finer shades.
palette! {
    TEXT = Indexed(255), 255, 7;
    MUTED = Indexed(146), 146, 7;
    LINE = Indexed(60), 60, 7;
    BLUE = Indexed(75), 75, 6;
    ORANGE = Indexed(209), 209, 5;
    GOLD = Indexed(221), 221, 3;
    RED = Indexed(203), 203, 9;
    PINK = Indexed(211), 211, 13;
    VIOLET = Indexed(141), 141, 13;
    MINT = Indexed(79), 79, 2;
    SILVER = Indexed(250), 250, 7;

    NIGHT = Rgb(16, 18, 34), 233, 0;
    BAR = Rgb(34, 38, 66), 235, 0;
    ROAD = Rgb(41, 44, 61), 236, 0;
    GRASS = Rgb(20, 53, 48), 234, 0;
    BUILDING = Rgb(25, 23, 51), 234, 0;
    SKY_1 = Rgb(26, 24, 64), 17, 0;
    SKY_2 = Rgb(42, 29, 85), 17, 0;
    SKY_3 = Rgb(64, 35, 104), 54, 0;
    SKY_4 = Rgb(94, 42, 117), 54, 0;
    SKY_5 = Rgb(133, 51, 122), 90, 0;
    SKY_6 = Rgb(173, 66, 118), 126, 0;
    SKY_7 = Rgb(212, 92, 108), 168, 0;
    SKY_8 = Rgb(238, 133, 96), 209, 0;
}

/// The colour of each car in the dice race.
pub const RACERS: [Color; 2] = [BLUE, ORANGE];

/// For crowds and confetti.
pub const FESTIVE: [Color; 6] = [GOLD, PINK, BLUE, MINT, ORANGE, VIOLET];

/// The shade for a cell's foreground.
pub fn ink(color: Color, colors: Colors) -> Option<Shade> {
    shade(if color == Color::Reset { TEXT } else { color }, colors)
}

/// The shade for a cell's background.
pub fn paper(color: Color, colors: Colors) -> Option<Shade> {
    shade(if color == Color::Reset { NIGHT } else { color }, colors)
}

fn shade(color: Color, colors: Colors) -> Option<Shade> {
    let stand_ins = || STAND_INS.iter().find(|(known, ..)| *known == color);
    match (colors, color) {
        (Colors::Rgb, Rgb(r, g, b)) => Some(Shade::Rgb(r, g, b)),
        (Colors::Rgb | Colors::Ansi256, _) => {
            stand_ins().map(|&(_, index, _)| Shade::Indexed(index))
        }
        (Colors::Ansi16, _) => stand_ins().map(|&(.., index)| Shade::Basic(index)),
        _ => None,
    }
}
