//! The road from the side, in pixels.

use super::vehicle::{Vehicle, arrow};
use super::{Label, Picture, Scene, coin};
use crate::highway::{Coin, Side, TOP_VELOCITY};
use crate::tui::pixels::landscape::Landscape;
use crate::tui::style::Place;
use crate::tui::widgets::prelude::*;

/// How fast each layer moves, relative to the road.
const MOUNTAINS: f64 = 0.01;
const CITY: f64 = 0.04;
const TREES: f64 = 0.2;
const FOREGROUND: f64 = 1.3;
/// In pixels. A car that is narrower than this is drawn longer than it is, by up to the overhang.
const LEGIBLE_WIDTH: i32 = 8;
const MAX_OVERHANG: i32 = 3;

/// How the rows of pixels are divided, from the top down.
pub struct SideLayout {
    horizon: i32,
    /// The first row of lane 0, and the first under the last lane.
    top: i32,
    bottom: i32,
    lane_height: i32,
    start: f64,
    /// Pixels per unit of road.
    zoom: f64,
}

impl SideLayout {
    pub fn new(scene: &Scene, area: Rect) -> Self {
        let height = 2 * i32::from(area.height);
        let lanes = to_i32(scene.lanes());
        let zoom = f64::from(area.width) / (scene.view.end - scene.view.start);
        // A lane is slightly taller than its cars. If room is short, the sky shrinks first.
        let wanted = round(2.6 + 2.6 * zoom).max(6);
        let lane_height = wanted.min(((height - 12) / lanes).max(5)).min((height - 2) / lanes);
        let spare = height - lanes * lane_height;
        let top = spare - (spare / 5).max(1);
        Self {
            horizon: top - 1 - top / 7,
            top,
            bottom: top + lanes * lane_height,
            lane_height,
            start: scene.view.start,
            zoom,
        }
    }

    pub fn sky_rows(&self) -> u16 {
        (self.top / 2).try_into().unwrap_or(0)
    }

    fn x(&self, distance: f64) -> i32 {
        // The nudge keeps rounding errors from making the player's car tremble.
        floor((distance - self.start) * self.zoom + 1e-6)
    }

    /// The width is rounded up, so things that touch on the road touch on the screen. The width
    /// does not depend on the position, so a moving car keeps its shape.
    fn rect(&self, lane: f64, rear: f64, length: f64, height: i32) -> PixelRect {
        let floor = self.top + round((lane + 1.0) * f64::from(self.lane_height)) - self.clearance();
        PixelRect::new(self.x(rear), floor - height, ceil(length * self.zoom - 1e-9), height)
    }

    /// The rows that a lane keeps for the marks under it.
    fn clearance(&self) -> i32 {
        i32::from(self.lane_height > 3)
    }

    /// The index and column of each copy of a pattern with this `period`, scrolled by `travel`.
    fn every(&self, period: f64, travel: f64, width: i32) -> impl Iterator<Item = (i32, i32)> {
        let last = floor((travel + f64::from(width) / self.zoom) / period);
        (floor(travel / period) - 2..=last)
            .map(move |index| (index, floor((f64::from(index) * period - travel) * self.zoom)))
    }
}

pub(super) fn paint(scene: &Scene, area: Rect) -> Picture {
    let theme = scene.ui.theme;
    let layout = SideLayout::new(scene, area);
    let place = scene.place();
    let mut pixels = Pixels::new(area, theme.road);
    let scroll = [MOUNTAINS, CITY].map(|speed| scene.travel() * speed * layout.zoom);
    Landscape::of(&place, theme, layout.horizon, scroll).paint(&mut pixels);
    roadsides(scene, &mut pixels, &layout, &place);
    road(scene, &mut pixels, &layout);
    markings(scene, &mut pixels, &layout);
    scene.paint_weather(&mut pixels, place.weather, |_| -scene.run.game.player().velocity() / 50.0);

    let mut labels = Vec::new();
    for coin in scene.coins() {
        let lane = layout.rect(
            to_f64(coin.lane()),
            coin.rear(),
            Coin::LENGTH,
            layout.lane_height - layout.clearance(),
        );
        let size = lane.height.min(lane.width);
        let width = size.max(lane.width.min(4));
        labels.push(coin::paint(
            scene,
            &mut pixels,
            coin,
            PixelRect::new(lane.x + (lane.width - width) / 2, lane.y, width, size),
        ));
    }
    let fit = |vehicle: Vehicle| {
        let room = layout.rect(
            vehicle.lane,
            vehicle.rear,
            vehicle.length,
            layout.lane_height - layout.clearance(),
        );
        // The player's nose and the others' tails stay exact, since they are what collides.
        let extra = (LEGIBLE_WIDTH - room.width).clamp(0, MAX_OVERHANG);
        let sprite = Sheet::Side.fitting(vehicle.kind, room.width + extra, room.height);
        let x = if vehicle.kind == "player" { room.x - extra } else { room.x };
        let height = sprite.height();
        (PixelRect::new(x, room.bottom() - height, room.width + extra, height), sprite, vehicle)
    };
    for (ghost, name) in scene.ghosts() {
        let (rect, sprite, ghost) = fit(ghost);
        pixels.see_through(sprite, rect, ghost.color);
        let mut label = Label::around(rect, name, ghost.color);
        // Above or below, the name would seem to be in another lane.
        label.places.rotate_left(2);
        labels.push(label);
    }
    let vehicles: Vec<_> = scene.vehicles().map(fit).collect();
    for (rect, _, vehicle) in &vehicles {
        if vehicle.is_player {
            labels.splice(..0, scene.paint_near_miss(&mut pixels, *rect, -1.0));
        }
        signals(scene, &mut pixels, vehicle, *rect);
    }
    for (rect, sprite, vehicle) in &vehicles {
        pixels.sprite(sprite, *rect, &vehicle.paint(theme));
    }
    if let Some(&(own, ..)) = vehicles.iter().find(|(.., vehicle)| vehicle.is_player) {
        scene.paint_crash(
            &mut pixels,
            (own.right().into(), f64::from(own.y + own.height / 3)),
            own.width.max(8).into(),
        );
        if scene.run.game.tick_number() < 0 {
            let text = if scene.is_autopilot() { "AUTO ▸" } else { " YOU ▸" }.to_owned();
            labels.push(Label {
                text,
                color: theme.player,
                owner: own,
                places: vec![(own.x - 7, own.y + own.height / 2)],
            });
        }
    }
    Picture { pixels, cars: vehicles.iter().map(|&(rect, ..)| rect).collect(), labels }
}

/// Draws the effects around a car: its speed trail, its lights and its indicator.
fn signals(scene: &Scene, pixels: &mut Pixels, vehicle: &Vehicle, rect: PixelRect) {
    let theme = scene.ui.theme;
    let lamp = rect.y + rect.height * 4 / 7;
    if vehicle.is_player {
        let length =
            round(scene.run.game.player().velocity() / TOP_VELOCITY * f64::from(rect.width) * 1.4);
        for (share, part) in [(0.2, 3), (0.4, 2), (0.65, 1)] {
            pixels.row(
                rect.x - length * part / 3..rect.x,
                lamp,
                theme.road.mix(theme.player, share),
            );
        }
        let pipe = (f64::from(rect.x), f64::from(lamp) + 0.5);
        scene.paint_flame(pixels, pipe, (-2.0, 0.0), f64::from(rect.height) / 3.0);
        // The headlights.
        for reach in [rect.width / 2, rect.width] {
            let spread = i32::from(rect.height > 5);
            pixels.tint(
                PixelRect::new(rect.right(), lamp - spread, reach, 1 + 2 * spread),
                theme.accent,
                0.1,
            );
        }
    }
    if vehicle.is_braking {
        let glow = 1 + rect.width / 8;
        pixels
            .fill(PixelRect::new(rect.x - glow, lamp - 1, glow, rect.height.min(3)), theme.danger);
    }
    if let Some(side) = vehicle.indicator {
        let size = 2 + rect.width / 10;
        let (y, down) =
            if side == Side::Left { (rect.y - size, -1) } else { (rect.bottom() + size - 1, 1) };
        arrow(pixels, (rect.x + rect.width / 2, y), (0, down), size, theme.warning);
    }
}

fn road(scene: &Scene, pixels: &mut Pixels, layout: &SideLayout) {
    let theme = scene.ui.theme;
    let SideLayout { top, bottom, lane_height, start, zoom, .. } = layout;
    let width = pixels.width;
    let lanes = to_i32(scene.lanes());
    pixels.fill(PixelRect::new(0, *top, width, bottom - top), theme.road);
    for lane in (1..lanes).step_by(2) {
        pixels.fill(
            PixelRect::new(0, top + lane * lane_height, width, *lane_height),
            theme.road.mix(BLACK, 0.1),
        );
    }
    let period = scene.period(20.0);
    let marking = theme.marking.mix(theme.road, if *lane_height < 7 { 0.72 } else { 0.55 });
    for (_, x) in layout.every(period, *start, width).filter(|_| layout.clearance() > 0) {
        for lane in 1..lanes {
            pixels.row(x..x + ceil(period * 0.3 * zoom), top + lane * lane_height - 1, marking);
        }
    }
    for y in [top - 1, *bottom] {
        pixels.row(0..width, y, theme.marking.mix(theme.road, 0.3));
        for (_, x) in layout.every(period, *start, width) {
            pixels.row(x..x + ceil(period / 2.0 * zoom), y, theme.kerb.mix(theme.road, 0.3));
        }
    }
}

/// A stage's lines across the road, and its closed lanes.
fn markings(scene: &Scene, pixels: &mut Pixels, layout: &SideLayout) {
    let theme = scene.ui.theme;
    for (distance, is_finish) in scene.lines() {
        for (x, y) in (layout.top..layout.bottom)
            .flat_map(|y| (0..if is_finish { 4 } else { 1 }).map(move |x| (x, y)))
        {
            let colors = if is_finish { [WHITE, BLACK] } else { [theme.good; 2] };
            pixels.set(layout.x(distance) + x, y, colors[usize::from((x / 2 + y / 2) % 2 == 0)]);
        }
    }
    for works in scene.works() {
        let rect = layout.rect(
            to_f64(works.lane),
            works.from,
            works.to - works.from,
            layout.lane_height - layout.clearance(),
        );
        pixels.fill(rect, theme.road.mix(theme.warning, 0.3));
        let cone = Sheet::Rear.fitting("cone", rect.width, rect.height);
        let palette = Palette::new(theme.warning, theme);
        for (_, x) in layout
            .every(scene.period(20.0), layout.start, pixels.width)
            .filter(|&(_, x)| (rect.x..rect.right() - cone.width()).contains(&x))
        {
            pixels.stand(cone, x, rect.bottom(), &palette);
        }
        for y in rect.y..rect.bottom() {
            pixels.row(rect.x..rect.x + 2, y, if y % 2 == 0 { theme.kerb } else { WHITE });
        }
    }
}

fn roadsides(scene: &Scene, pixels: &mut Pixels, layout: &SideLayout, place: &Place) {
    let theme = scene.ui.theme;
    let &SideLayout { horizon, top, bottom, .. } = layout;
    let width = pixels.width;
    let lighting = &place.lighting;
    let grass = place.lighting.lit(place.ground);
    for y in horizon..top {
        pixels.row(
            0..width,
            y,
            place.sea.filter(|_| y < top - 2).unwrap_or(
                lighting.near.mix(grass, f64::from(y - horizon + 1) / f64::from(top - horizon)),
            ),
        );
    }
    let palette = Palette::prop(place, theme).hazed(lighting.near, 0.3);
    for (index, x) in layout.every(scene.period(17.0), scene.travel() * TREES, width) {
        let name = place.prop(index, 1);
        let sprite = Sheet::Scenery.fitting(name, width, top * (4 + hash2d(index, 2) % 3) / 9);
        let rect = sprite.at(x + hash2d(index, 3) % 9, top - 1 - sprite.height());
        if rect.y >= 0 {
            pixels.sprite(sprite, rect, &palette);
        }
    }

    let depth = pixels.height - bottom - 1;
    for y in 0..depth {
        pixels.row(0..width, bottom + 1 + y, grass.mix(BLACK, 0.05 * f64::from(y / 2)));
    }
    let palette = Palette::prop(place, theme).hazed(grass, 0.55);
    for (index, x) in
        layout.every(scene.period(67.0), scene.travel() * FOREGROUND, width).filter(|_| depth >= 3)
    {
        let sprite = Sheet::Scenery.fitting("bush", width, depth - 1 - hash2d(index, 4) % 3);
        let y =
            pixels.height - sprite.height() - hash2d(index, 5) % (depth - sprite.height()).max(1);
        pixels.sprite(sprite, sprite.at(x + hash2d(index, 6) % 24, y), &palette);
    }
}
