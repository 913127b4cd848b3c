//! Every colour in the game, with its stand-ins for terminals that have fewer.
//!
//! The game paints its own background, so it reads the same on light and dark
//! terminals. Colour never carries a meaning alone: a word or a shape does too.

use ratatui::style::Color;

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
    ($($name:ident = $rgb:literal, $of_256:literal, $of_16:literal;)+) => {
        $(pub const $name: Color = Color::from_u32($rgb);)+
        const STAND_INS: &[(Color, u8, u8)] = &[$(($name, $of_256, $of_16)),+];
    };
}

palette! {
    NIGHT = 0x0010_1222, 233, 0;
    TEXT = 0x00e8_eaf4, 255, 7;
    MUTED = 0x009a_a1bd, 248, 7;
    LINE = 0x005a_6187, 60, 7;
    BAR = 0x0022_2642, 235, 0;
    ROAD = 0x0029_2c3d, 236, 0;
    GRASS = 0x0014_3530, 234, 0;
    BLUE = 0x005c_b3ff, 75, 14;
    ORANGE = 0x00ff_9550, 209, 3;
    GOLD = 0x00ff_d54f, 221, 11;
    RED = 0x00ff_6673, 203, 9;
    PINK = 0x00ff_86c2, 211, 13;
    VIOLET = 0x00bd_9bff, 141, 5;
    MINT = 0x0062_dfb0, 79, 2;
    BUILDING = 0x0019_1733, 234, 0;
    SKY_1 = 0x001a_1840, 17, 0;
    SKY_2 = 0x002a_1d55, 17, 0;
    SKY_3 = 0x0040_2368, 54, 0;
    SKY_4 = 0x005e_2a75, 54, 0;
    SKY_5 = 0x0085_337a, 90, 0;
    SKY_6 = 0x00ad_4276, 126, 0;
    SKY_7 = 0x00d4_5c6c, 168, 0;
    SKY_8 = 0x00ee_8560, 209, 0;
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
        (Colors::Rgb, Color::Rgb(r, g, b)) => Some(Shade::Rgb(r, g, b)),
        (Colors::Ansi256, _) => stand_ins().map(|&(_, index, _)| Shade::Indexed(index)),
        (Colors::Ansi16, _) => stand_ins().map(|&(.., index)| Shade::Basic(index)),
        _ => None,
    }
}
