//! A coin, which spins, and wears down to a ring as it ages.

use std::f64::consts::PI;

use super::{Label, Scene};
use crate::highway::Coin;
use crate::tui::widgets::prelude::*;

/// Ticks for half a turn.
const SPIN: f64 = 28.0;

/// Paints the coin, which fills `rect` when it faces the camera. Returns its value as a label.
pub fn paint(scene: &Scene, pixels: &mut Pixels, coin: &Coin, rect: PixelRect) -> Label {
    let theme = scene.ui.theme;
    let age = coin.age() * 10 / coin.lifetime();
    let gold = theme.coin.mix(theme.road, if age < 5 { 0.0 } else { 0.15 });
    let rim = gold.mix(theme.warning, 0.3).mix(theme.background, 0.22);

    let turn = if scene.ui.display.animated { f64::from(coin.age()) / SPIN } else { 0.0 };
    let facing = (turn * PI).cos().abs().sqrt();
    let inset =
        round(f64::from(rect.width) * (1.0 - facing) / 2.0).min((rect.width - 2) / 2).max(0);
    let face = PixelRect { x: rect.x + inset, width: rect.width - 2 * inset, ..rect };
    let inner = |by: i32| {
        PixelRect::new(face.x + by, face.y + by, face.width - 2 * by, face.height - 2 * by)
    };

    pixels.tint(
        PixelRect::new(face.x + 1, face.bottom(), face.width - 1, 1),
        theme.background,
        0.5,
    );
    if face.height < 6 {
        pixels.oval(face, |down| if down > 0.75 { rim } else { gold });
    } else {
        pixels.oval(face, |down| if down < 0.3 { gold } else { rim });
        pixels.oval(inner(1), |_| gold);
    }
    if face.width > 2 && face.height > 3 {
        let hole = inner((face.height / 4).max(1).min((face.width - 1) / 2));
        match age {
            8.. => pixels.oval(hole, |_| theme.road),
            5.. => pixels.oval(hole, |_| rim),
            _ if face.width < 7 => {
                pixels.fill(PixelRect { width: 1, ..hole }, gold.mix(WHITE, 0.8));
            }
            _ => {
                // A slot in the face, and a highlight.
                let width = 1 + (face.width + 1) % 2;
                pixels.fill(PixelRect { x: face.x + (face.width - width) / 2, width, ..hole }, rim);
                pixels.fill(
                    PixelRect::new(face.x + 1 + face.width / 10, hole.y, 1, hole.height * 2 / 3),
                    WHITE,
                );
            }
        }
    }
    let text = match pixels.width {
        _ if scene.stage().is_some() => String::new(),
        140.. if rect.width >= 7 => format!("{} +{:.1}s", coin.score_bonus(), coin.time_bonus()),
        _ => coin.score_bonus().to_string(),
    };
    let y = rect.y + rect.height / 2;
    let width = to_i32(text.len());
    Label {
        text,
        color: theme.coin,
        owner: rect,
        places: vec![(rect.right() + 1, y), (rect.x - 1 - width, y)],
    }
}
