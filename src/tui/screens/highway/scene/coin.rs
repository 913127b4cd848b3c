//! A coin, which spins, and wears down to a ring as it ages.

use std::f64::consts::PI;

use super::{Label, Scene};
use crate::highway::Coin;
use crate::tui::pixels::{PixelRect, Pixels};
use crate::tui::prelude::*;
use crate::tui::style::{Rgb, WHITE};

/// Ticks for half a turn.
const SPIN: f64 = 28.0;

/// Paints the coin, which fills `rect` when it faces the camera. Returns its value as a label.
pub fn paint(scene: &Scene, pixels: &mut Pixels, coin: &Coin, rect: PixelRect) -> Label {
    let theme = scene.ui.theme;
    let age_in_tenths = coin.age() * 10 / coin.lifetime();
    let gold = theme.coin.mix(theme.road, if age_in_tenths < 5 { 0.0 } else { 0.15 });
    let rim = gold.mix(theme.warning, 0.3).mix(theme.background, 0.22);
    let face = Face { rect: spun(scene, coin, rect), gold, rim };
    face.paint_shadow(pixels, theme);
    if scene.stage().is_some() {
        face.paint_in_row(pixels);
    } else {
        face.paint_disc(pixels);
        face.paint_centre(pixels, age_in_tenths, theme);
    }
    label(scene, coin, rect, pixels.width)
}

/// The part of `rect` that the coin fills at this moment of its spin.
fn spun(scene: &Scene, coin: &Coin, rect: PixelRect) -> PixelRect {
    let turn = if scene.ui.display.animated { f64::from(coin.age()) / SPIN } else { 0.0 };
    let facing = (turn * PI).cos().abs().sqrt();
    let inset =
        round(f64::from(rect.width) * (1.0 - facing) / 2.0).min((rect.width - 2) / 2).max(0);
    PixelRect { x: rect.x + inset, width: rect.width - 2 * inset, ..rect }
}

struct Face {
    rect: PixelRect,
    gold: Rgb,
    rim: Rgb,
}

impl Face {
    fn inner(&self, margin: i32) -> PixelRect {
        let PixelRect { x, y, width, height } = self.rect;
        PixelRect::new(x + margin, y + margin, width - 2 * margin, height - 2 * margin)
    }

    fn paint_shadow(&self, pixels: &mut Pixels, theme: &Theme) {
        let shadow = PixelRect::new(self.rect.x + 1, self.rect.bottom(), self.rect.width - 1, 1);
        pixels.tint(shadow, theme.background, 0.5);
    }

    fn paint_disc(&self, pixels: &mut Pixels) {
        let Self { rect, gold, rim } = *self;
        if rect.height < 6 {
            pixels.oval(rect, |down| if down > 0.75 { rim } else { gold });
        } else {
            pixels.oval(rect, |down| if down < 0.3 { gold } else { rim });
            pixels.oval(self.inner(1), |_| gold);
        }
    }

    /// A stage lays its coins in rows, which would flash. So there only a coin's middle is bright.
    fn paint_in_row(&self, pixels: &mut Pixels) {
        let Self { rect, gold, rim } = *self;
        let height = round(f64::from(rect.height) * 0.4).max(2);
        let width = (rect.width - 2).clamp(1, height + (rect.width + height) % 2);
        let x = rect.x + (rect.width - width) / 2;
        let y = rect.y + (rect.height - height) / 2;
        pixels.oval(rect, |_| rim.deep());
        pixels.fill(PixelRect::new(x, y, width, height), gold);
    }

    /// A new coin shines, an older one has a dent, and the oldest a hole.
    fn paint_centre(&self, pixels: &mut Pixels, age_in_tenths: u32, theme: &Theme) {
        let Self { rect, gold, rim } = *self;
        if rect.width <= 2 || rect.height <= 3 {
            return;
        }
        let hole = self.inner((rect.height / 4).max(1).min((rect.width - 1) / 2));
        match age_in_tenths {
            8.. => pixels.oval(hole, |_| theme.road),
            5.. => pixels.oval(hole, |_| rim),
            _ if rect.width < 7 => {
                pixels.fill(PixelRect { width: 1, ..hole }, gold.mix(WHITE, 0.8));
            }
            _ => {
                let width = 1 + (rect.width + 1) % 2;
                let slot = PixelRect { x: rect.x + (rect.width - width) / 2, width, ..hole };
                let highlight =
                    PixelRect::new(rect.x + 1 + rect.width / 10, hole.y, 1, hole.height * 2 / 3);
                pixels.fill(slot, rim);
                pixels.fill(highlight, WHITE);
            }
        }
    }
}

fn label(scene: &Scene, coin: &Coin, rect: PixelRect, picture_width: i32) -> Label {
    let text = match picture_width {
        _ if scene.stage().is_some() => String::new(),
        140.. if rect.width >= 7 => format!("{} +{:.1}s", coin.score_bonus(), coin.time_bonus()),
        _ => coin.score_bonus().to_string(),
    };
    let y = rect.y + rect.height / 2;
    let places = vec![(rect.right() + 1, y), (rect.x - 1 - to_i32(text.len()), y)];
    Label { text, color: scene.ui.theme.coin, owner: rect, places }
}
