//! The tildes, and the numbers of the spots under them.

use super::reach::Reach;
use super::scale::Scale;
use crate::tui::widgets::prelude::*;

pub fn draw(surface: &mut Surface, scale: Scale, reach: Option<&Reach>, theme: &Theme) {
    surface.fill(theme.on(theme.grass.mix(theme.background, 0.4)));
    surface.run(0..surface.width, 0, '~', theme.good);
    let is_reached = |spot| reach.is_some_and(|reach| reach.spots.contains_key(&spot));
    // The spots that matter most go first, and another is left out if it would touch one.
    let rank = |spot: u32| (!is_reached(spot), spot != scale.length, !spot.is_multiple_of(5));
    let mut spots: Vec<_> = (0..=scale.length)
        .filter(|&spot| scale.per_spot() >= 4.0 || rank(spot) != (true, true, true))
        .collect();
    spots.sort_by_key(|&spot| rank(spot));
    let mut taken: Vec<PixelRect> = Vec::new();
    for spot in spots {
        let (x, number) = (round(scale.column(spot)), spot.to_string());
        let place = PixelRect::new(x, 1, to_i32(number.len()), 1);
        if taken
            .iter()
            .all(|other| !other.intersects(PixelRect { x: x - 1, width: place.width + 2, ..place }))
        {
            let style = match rank(spot) {
                (false, ..) => theme.accent.bold().reversed(),
                (true, true, true) => theme.muted.into(),
                _ => theme.text.bold(),
            };
            surface.label(x, 1, &number, style);
            taken.push(place);
        }
    }
}
