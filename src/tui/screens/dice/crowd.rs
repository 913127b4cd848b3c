//! The stand full of fans, and the flag at the finish.

use super::playback::Luck;
use super::racer::Racer;
use crate::tui::widgets::prelude::*;

const SKINS: [Rgb; 3] = [Rgb([240, 200, 170]), Rgb([200, 150, 110]), Rgb([140, 95, 70])];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Watching,
    /// With the frame of their jumping.
    Cheering(i32),
    Groaning,
}

impl Mood {
    pub fn during(racers: &[Racer; 2]) -> Self {
        match racers.iter().find_map(|racer| racer.playback.driving()) {
            Some((Luck::Doubled, progress)) => Self::Cheering(floor(progress * 4.0)),
            Some((Luck::Lost, _)) => Self::Groaning,
            _ => match racers.iter().find_map(|racer| racer.playback.jumping()) {
                Some((true, progress)) => Self::Cheering(floor(progress * 4.0)),
                Some((false, _)) => Self::Groaning,
                None => Self::Watching,
            },
        }
    }
}

/// Fills the canvas from a row down.
pub fn paint(pixels: &mut Pixels, top: i32, mood: Mood, theme: &Theme) {
    let (width, stand) = (pixels.width, theme.bar);
    pixels.fill(PixelRect::new(0, top, width, pixels.height - top), stand);
    let tiers = (pixels.height - top) / 3;
    for tier in 0..tiers {
        let seat = pixels.height - 3 * (tiers - tier - 1) - 1;
        // The back rows are in the shade.
        let dimmed = |color: Rgb| color.mix(stand, 0.25 + 0.14 * f64::from(tiers - tier - 1));
        for x in (tier % 2..width).step_by(2).filter(|&x| hash2d(x, tier) % 9 > 0 && x % 36 < 33) {
            let shirt = dimmed(cycle(&theme.festive, hash2d(x, tier + 9)));
            let skin = dimmed(cycle(&SKINS, hash2d(tier, x)));
            let lift = match mood {
                Mood::Watching => 0,
                Mood::Cheering(frame) => (hash2d(x, tier + 3) + frame) % 2 * 2,
                Mood::Groaning => -1,
            };
            pixels.fill(PixelRect::new(x, seat - lift, 1, lift + 1), shirt);
            pixels.set(x, seat - lift - 1, skin);
        }
    }
    if tiers > 1 {
        pixels.row(0..width, top - 1, theme.border);
    }
}

/// A chequered flag on a pole that stands at the foot of the canvas.
pub fn paint_flag(pixels: &mut Pixels, x: i32, mood: Mood, theme: &Theme) {
    let square = if pixels.height >= 16 { 2 } else { 1 };
    let top = (pixels.height - 10 * square).max(0);
    let frame = if let Mood::Cheering(frame) = mood { frame } else { 0 };
    pixels.fill(PixelRect::new(x, top, 1, pixels.height), theme.muted);
    for column in 0..6 * square {
        let wave = (f64::from(column) / f64::from(square) - 1.6 * f64::from(frame)).sin();
        for row in 0..4 * square {
            let color = if (column / square + row / square) % 2 == 0 {
                theme.text
            } else {
                theme.background
            };
            let y = top + row + round(f64::from(square - 1) * (1.0 + wave));
            pixels.set(x + 1 + column, y, color.mix(theme.background, 0.15 * (1.0 + wave)));
        }
    }
}

pub fn draw_glyphs(surface: &mut Surface, mood: Mood, theme: &Theme) {
    surface.fill(theme.on(theme.bar));
    let rail = surface.height - 1;
    surface.run(0..surface.width, rail, '═', theme.muted);
    for y in 0..rail {
        for x in (y % 2 * 2..surface.width).step_by(4).filter(|&x| hash2d(x, y) % 6 > 0) {
            let fan = match mood {
                Mood::Watching => cycle(&[" o", " o", "\\o", " o", " o/"], hash2d(y, x)),
                Mood::Cheering(_) => "\\o/",
                Mood::Groaning => "/o\\",
            };
            surface.art(x, y, fan, cycle(&theme.festive, hash2d(x, y + 9)));
        }
    }
}
