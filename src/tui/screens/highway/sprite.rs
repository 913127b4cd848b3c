//! The pictures of the cars, stretched to each car's length.

use std::sync::LazyLock;

use crate::highway::{Car, Side};
use crate::tui::look::Colors;
use crate::tui::theme::Rgb;
use crate::tui::ui::Ui;
use crate::tui::widgets::Surface;
use crate::util::num::{cycle, signed, unsigned};

const ART: &str = include_str!("../../../../assets/highway-cars.txt");
static SPRITES: LazyLock<Vec<Sprite>> =
    LazyLock::new(|| ART.split("\n\n").skip(1).map(Sprite::parse).collect());

const SHORTEST_VAN: f64 = 5.25;

struct Sprite {
    kind: &'static str,
    ascii: bool,
    rows: Vec<Vec<char>>,
    /// For each column, whether it may repeat.
    stretches: Vec<bool>,
}

impl Sprite {
    fn parse(block: &'static str) -> Self {
        let mut lines = block.lines();
        let name = lines.next().unwrap_or_default();
        let stretches =
            lines.next_back().unwrap_or_default().chars().map(|mark| mark == '^').collect();
        let rows = lines.map(|line| line.chars().collect()).collect();
        Self {
            kind: name.trim_end_matches("-ascii"),
            ascii: name.ends_with("-ascii"),
            rows,
            stretches,
        }
    }

    /// The largest picture of a kind that fits.
    fn find(kind: &str, ascii: bool, width: i32, height: i32) -> Option<&'static Self> {
        let fits = |sprite: &Self| {
            signed(sprite.stretches.len()) <= width && signed(sprite.rows.len()) <= height
        };
        SPRITES.iter().rfind(|sprite| sprite.kind == kind && sprite.ascii == ascii && fits(sprite))
    }

    /// For each column on the screen, the column of the picture, and whether it is a repeat.
    fn columns(&self, width: i32) -> impl Iterator<Item = (usize, bool)> {
        let mut extra = unsigned(width).saturating_sub(self.stretches.len());
        let mut sharers = self.stretches.iter().filter(|&&stretches| stretches).count();
        self.stretches.iter().enumerate().flat_map(move |(column, &stretches)| {
            let repeats = if stretches { extra / sharers } else { 0 };
            extra -= repeats;
            sharers -= usize::from(stretches);
            (0..=repeats).map(move |copy| (column, copy != repeats / 2))
        })
    }
}

/// Draws the car as wide as the surface, standing on its last row.
pub fn draw(surface: &mut Surface, car: &Car, Ui { theme, look, .. }: Ui) {
    let (kind, color) = match car.length() {
        _ if car.is_player() => ("player", theme.player),
        length => {
            let color = cycle(&theme.traffic, (car.id() % 4).try_into().unwrap_or(0));
            (if length >= SHORTEST_VAN { "van" } else { "car" }, color)
        }
    };
    // Without colour, the player's is the one solid car among outlines.
    let colorless = look.colors == Colors::None;
    let outline = !look.has_blocks() || (colorless && !car.is_player());
    let Some(sprite) = Sprite::find(kind, outline, surface.width, surface.height) else {
        return;
    };
    let paint = match (car.is_player(), colorless && outline) {
        (true, true) => color.bold().reversed(),
        (true, false) => color.bold(),
        (false, _) => color.into(),
    };
    let (top, last) = (surface.height - signed(sprite.rows.len()), surface.height - 1);
    for (y, row) in (top..).zip(&sprite.rows) {
        for (x, (column, is_repeat)) in (0..).zip(sprite.columns(surface.width)) {
            match row.get(column).copied().unwrap_or(' ') {
                ' ' => {}
                // What stands in the middle of a stretch is not repeated.
                '1' | '|' if is_repeat && column > 0 => {
                    surface.put(x, y, if sprite.ascii { '_' } else { '█' }, paint);
                }
                '1' => surface.put(x, y, '1', paint.reversed()),
                tyre @ ('●' | '(' | ')') => surface.put(x, y, tyre, paint.patch(theme.text)),
                glyph => surface.put(x, y, glyph, paint),
            }
        }
    }

    let lamp = |color: Rgb| color.bold().reversed();
    if car.is_braking() {
        surface.put(0, (last - 1).max(top), '*', lamp(theme.danger));
    }
    match car.indicator() {
        Some(Side::Left) => surface.put(surface.width - 1, top, '▲', lamp(theme.warning)),
        Some(Side::Right) => surface.put(surface.width - 1, last, '▼', lamp(theme.warning)),
        None => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_car_has_a_picture_of_exactly_its_width() {
        // The least width of each kind is that on a terminal of 60 columns.
        for (kind, least) in [("car", 3), ("van", 4), ("player", 4)] {
            for (ascii, height, width) in [false, true].into_iter().flat_map(|ascii| {
                (1..=4)
                    .flat_map(move |height| (least..=24).map(move |width| (ascii, height, width)))
            }) {
                let sprite = Sprite::find(kind, ascii, width, height).unwrap();
                assert_eq!(signed(sprite.columns(width).count()), width);
                for end in [0, sprite.stretches.len() - 1] {
                    assert!(
                        sprite.rows.iter().any(|row| row[end] != ' '),
                        "{kind} {width}x{height}"
                    );
                }
            }
        }
    }
}
