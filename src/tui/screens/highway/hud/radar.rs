//! The radar: the cars and coins beyond the screen.

use std::cmp::Ordering;

use crate::highway::tour::Corner;
use crate::highway::{Car, CarGame, Kind, Side};
use crate::tui::prelude::*;
use crate::tui::style::Rgb;
use crate::tui::widgets::Surface;

/// The columns left of the radar, for its label.
const MARGIN: i32 = 8;

/// Where two blips share a position, the later variant is shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Blip {
    Works,
    Car,
    Coin,
    Player,
}

/// Something on the road that shows as a blip.
struct Contact {
    blip: Blip,
    lane: usize,
    distance: f64,
}

/// The glyph of a blip for each part of a cell that it may take.
struct Glyphs {
    upper: char,
    lower: char,
    both: char,
    /// For a lane that has a row of its own.
    whole_row: char,
    /// Whether the glyphs are half blocks, whose background can show a second blip.
    is_blocks: bool,
}

impl Glyphs {
    fn text(upper: char, lower: char, both: char, whole_row: char) -> Self {
        Self { upper, lower, both, whole_row, is_blocks: false }
    }

    fn always(glyph: char) -> Self {
        Self::text(glyph, glyph, glyph, glyph)
    }

    fn blocks(whole_row: char) -> Self {
        Self { upper: '▀', lower: '▄', both: '█', whole_row, is_blocks: true }
    }
}

pub struct Radar<'a> {
    pub game: &'a CarGame,
    /// Whether ahead is up, as it is for the chase camera.
    pub is_upright: bool,
    pub ui: Ui<'a>,
}

impl Widget for &Radar<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.is_empty() {
            return;
        }
        let mut surface = Surface::new(area, buffer);
        if self.is_upright { self.draw_upright(&mut surface) } else { self.draw_flat(&mut surface) }
    }
}

impl Radar<'_> {
    /// The index of the step that a distance is in, with the radar's range cut into `steps`.
    fn step(&self, distance: f64, steps: i32) -> i32 {
        let range = self.game.player().viewpoint().radar();
        floor((distance - range.start) / (range.end - range.start) * f64::from(steps) + 1e-6)
            .min(steps - 1)
    }

    fn corners(&self) -> Vec<Corner> {
        let range = self.game.player().viewpoint().radar();
        self.game.tour().into_iter().flat_map(|tour| tour.stage.corners.within(&range)).collect()
    }

    fn draw_flat(&self, surface: &mut Surface) {
        let Ui { theme, display, .. } = self.ui;
        let view = self.game.player().viewpoint().view();
        let shares_rows = surface.height < to_i32(self.game.highway().lanes());
        surface.label(1, 0, "radar", theme.muted);
        let key = match (shares_rows, display.is_rich()) {
            (false, _) => "$ coin",
            (true, true) => "■ coin",
            (true, false) => "*o coin",
        };
        surface.label(1, 1, key, theme.coin);

        let mut scope = surface.part(MARGIN, 0, surface.width - MARGIN - 1, surface.height);
        let width = scope.width;
        let left = self.step(view.start, width) - 1;
        let right = self.step(view.end, width) + 1;
        scope.part(left, 0, right + 1 - left, scope.height).fill(theme.on(theme.bar));
        for y in 0..scope.height {
            for (x, edge) in [(0, '┊'), (left, '│'), (right, '│'), (width - 1, '┊')] {
                scope.put(x, y, edge, theme.border);
            }
        }
        for corner in self.corners() {
            let columns = self.step(corner.from, width).max(1)..self.step(corner.to, width);
            let y = [0, scope.height - 1][corner.outside() as usize];
            scope.run(columns, y, '═', theme.warning);
        }
        // Each cell holds an upper and a lower lane, unless every lane has a row.
        self.draw_blips(&mut scope, shares_rows, |lane, distance| {
            (self.step(distance, width), if shares_rows { lane } else { 2 * lane })
        });
    }

    fn draw_upright(&self, surface: &mut Surface) {
        let theme = self.ui.theme;
        let view = self.game.player().viewpoint().view();
        let width = surface.width;
        let height = surface.height;
        let half_row = |distance| 2 * height - 1 - self.step(distance, 2 * height);
        let top = half_row(view.end) / 2;
        let bottom = half_row(view.start) / 2;
        surface.part(0, top, width, bottom + 1 - top).fill(theme.on(theme.bar));
        for (x, y) in (0..height).flat_map(|y| [(0, y), (width - 1, y)]) {
            surface.put(x, y, if (top..=bottom).contains(&y) { '│' } else { '┊' }, theme.border);
        }
        for corner in self.corners() {
            let (inner, outer, arrow) = match corner.side {
                Side::Left => (0, width - 1, '◂'),
                Side::Right => (width - 1, 0, '▸'),
            };
            for y in half_row(corner.to) / 2..=half_row(corner.from) / 2 {
                surface.put(inner, y, arrow, theme.accent);
                surface.put(outer, y, '#', theme.warning);
            }
        }
        let lane_width = (width - 2) / to_i32(self.game.highway().lanes());
        self.draw_blips(surface, true, |lane, distance| {
            (1 + lane * lane_width, half_row(distance))
        });
    }

    /// `place` gives the column and the half row of a lane and a distance.
    fn draw_blips(
        &self,
        scope: &mut Surface,
        has_halves: bool,
        place: impl Fn(i32, f64) -> (i32, i32),
    ) {
        let width = scope.width;
        let range = self.game.player().viewpoint().radar();
        let mut cells = vec![[None; 2]; to_usize(width * scope.height)];
        for contact in self.contacts().filter(|contact| range.contains(&contact.distance)) {
            let (x, half_row) = place(to_i32(contact.lane), contact.distance);
            let half = &mut cells[to_usize(half_row / 2 * width + x)][to_usize(half_row % 2)];
            *half = Some(contact.blip).max(*half);
        }
        for (index, halves) in (0..).zip(cells) {
            if let Some((glyph, style)) = self.glyph(halves, has_halves) {
                scope.put(index % width, index / width, glyph, style);
            }
        }
    }

    fn contacts(&self) -> impl Iterator<Item = Contact> {
        let road = self.game.highway();
        let player = self.game.player();
        // A car that the player held up is also still on its schedule ahead, and shows only there.
        let is_left_over = |car: &Car| car.id() != car.model() && car.distance() < player.rear();
        let cars = road.cars().filter(move |car| !is_left_over(car)).flat_map(contacts_of);
        let coins = road.coins().map(|coin| Contact {
            blip: Blip::Coin,
            lane: coin.lane(),
            distance: coin.distance(),
        });
        let own = Contact { blip: Blip::Player, lane: player.lane(), distance: player.distance() };
        cars.chain(coins).chain([own])
    }

    fn color(&self, blip: Blip) -> Rgb {
        let theme = self.ui.theme;
        match blip {
            Blip::Car => theme.border.mix(theme.muted, 0.4),
            Blip::Works => theme.warning,
            Blip::Coin => theme.coin,
            Blip::Player => theme.player,
        }
    }

    fn glyph(&self, [upper, lower]: [Option<Blip>; 2], has_halves: bool) -> Option<(char, Style)> {
        let blip = upper.max(lower)?;
        let color = self.color(blip);
        let is_rich = self.ui.display.is_rich();
        let glyphs = match blip {
            Blip::Works => Glyphs::always('/'),
            Blip::Player if self.is_upright => Glyphs::always('▲'),
            Blip::Coin if self.is_upright => Glyphs::always('$'),
            Blip::Car if is_rich => Glyphs::blocks('■'),
            Blip::Coin if is_rich => Glyphs::blocks('$'),
            Blip::Player if is_rich => Glyphs::blocks('▸'),
            Blip::Car => Glyphs::text('\'', '.', ':', '-'),
            Blip::Coin => Glyphs::text('*', 'o', '$', '$'),
            Blip::Player => return Some(('1', color.bold().reversed())),
        };
        let glyph = match upper.cmp(&lower) {
            _ if !has_halves => glyphs.whole_row,
            Ordering::Greater => glyphs.upper,
            Ordering::Less => glyphs.lower,
            Ordering::Equal => glyphs.both,
        };
        let mut style = if blip == Blip::Car { color.into() } else { color.bold() };
        if let Some(other) = upper.min(lower).filter(|_| glyphs.is_blocks) {
            style = style.bg(self.color(other).into());
        }
        Some((glyph, style))
    }
}

/// A car has one blip. Road works are long enough to need one at every step.
fn contacts_of(car: &Car) -> impl Iterator<Item = Contact> {
    let is_works = car.kind == Kind::Works;
    let blip = if is_works { Blip::Works } else { Blip::Car };
    let count = if is_works { floor(car.length() / 2.0) } else { 1 };
    (0..count).map(move |step| Contact {
        blip,
        lane: car.lane(),
        distance: car.distance() - 2.0 * f64::from(step),
    })
}
