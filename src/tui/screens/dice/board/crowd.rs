//! The stand full of fans along the last stretch of the track.

use crate::tui::pixels::{PixelRect, Pixels};
use crate::tui::prelude::*;
use crate::tui::style::Rgb;

const SKINS: [Rgb; 3] = [Rgb([240, 200, 170]), Rgb([200, 150, 110]), Rgb([140, 95, 70])];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Watching,
    /// Holds the frame of their jumping.
    Cheering(i32),
    Groaning,
}

/// The stand rests on the row `floor`, and most of it is before the column `finish`.
pub fn paint(pixels: &mut Pixels, finish: i32, floor: i32, mood: Mood, theme: &Theme) {
    let tiers = (floor / 9).clamp(1, 4);
    let width = pixels.width * 2 / 5;
    let stand = PixelRect::new(finish - width * 5 / 6, floor - 3 * tiers, width, 3 * tiers);
    pixels.fill(stand, theme.bar);
    pixels.row(stand.x - 1..stand.right() + 1, stand.y - 1, theme.border);
    for tier in 0..tiers {
        // The back rows are in the shade.
        let dimmed = |color: Rgb| color.mix(theme.bar, 0.3 + 0.12 * f64::from(tier));
        for seat in (1 + tier % 2..width - 1).step_by(2).filter(|&seat| hash2d(seat, tier) % 9 > 0)
        {
            let lift = match mood {
                Mood::Watching => 0,
                Mood::Cheering(frame) => (hash2d(seat, tier + 3) + frame) % 2 * 2,
                Mood::Groaning => -1,
            };
            let body = PixelRect::new(stand.x + seat, floor - 3 * tier - 1 - lift, 1, lift + 1);
            pixels.fill(body, dimmed(cycle(&theme.festive, hash2d(seat, tier + 9))));
            pixels.set(body.x, body.y - 1, dimmed(cycle(&SKINS, hash2d(tier, seat))));
        }
    }
}
