//! The road from the side, in pixels.

use super::vehicle::{Vehicle, arrow};
use super::{Label, Picture, Scene, TimingLine, coin, corners};
use crate::highway::{Coin, Side, TOP_VELOCITY};
use crate::tui::pixels::landscape::Landscape;
use crate::tui::pixels::{Palette, PixelRect, Pixels, Sheet, Sprite};
use crate::tui::prelude::*;
use crate::tui::style::{BLACK, Place, WHITE};

/// How fast each layer moves, relative to the road.
const MOUNTAINS: f64 = 0.01;
const CITY: f64 = 0.04;
const TREES: f64 = 0.2;
const FOREGROUND: f64 = 1.3;
/// The road from one of a corner's arrows to the next.
const ARROW_SPACING: f64 = 20.0;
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

    /// The room that something takes in its lane.
    ///
    /// The width is rounded up, so things that touch on the road touch on the screen. The width
    /// does not depend on the position, so a moving car keeps its shape.
    fn rect(&self, lane: f64, rear: f64, length: f64) -> PixelRect {
        let height = self.lane_height - self.clearance();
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

/// A vehicle with the sprite that fits it, and where that goes.
struct Placed {
    vehicle: Vehicle,
    sprite: &'static Sprite,
    rect: PixelRect,
}

impl Placed {
    fn new(vehicle: Vehicle, layout: &SideLayout) -> Self {
        let room = layout.rect(vehicle.lane, vehicle.rear, vehicle.length);
        // The player's nose and the others' tails stay exact, since they are what collides.
        let extra = (LEGIBLE_WIDTH - room.width).clamp(0, MAX_OVERHANG);
        let x = if vehicle.is_player { room.x - extra } else { room.x };
        let width = room.width + extra;
        let sprite = Sheet::Side.fitting(vehicle.shape.name(), width, room.height);
        let rect = PixelRect::new(x, room.bottom() - sprite.height(), width, sprite.height());
        Self { vehicle, sprite, rect }
    }

    /// A car that moves across the picture has deep colours and one bright stripe, so that only
    /// one row can flash.
    fn paint(&self, pixels: &mut Pixels, theme: &Theme) {
        let Self { vehicle, sprite, rect } = *self;
        if vehicle.is_player && !vehicle.is_changing_lane {
            pixels.sprite(sprite, rect, &vehicle.palette(theme, 0.0));
        } else {
            pixels.sprite(sprite, rect, &vehicle.palette(theme, 1.0));
            pixels.stripe(sprite, rect, vehicle.color);
        }
    }
}

pub(super) fn paint(scene: &Scene, area: Rect) -> Picture {
    let layout = SideLayout::new(scene, area);
    let mut pixels = backdrop(scene, area, &layout);
    let mut labels = coins(scene, &mut pixels, &layout);
    labels.extend(ghosts(scene, &mut pixels, &layout));

    let cars: Vec<_> = scene.vehicles().map(|vehicle| Placed::new(vehicle, &layout)).collect();
    for car in &cars {
        if car.vehicle.is_player {
            scene.paint_sparks(&mut pixels, car.rect, -1.0);
            let wheel = (f64::from(car.rect.x + 1), f64::from(car.rect.bottom() - 1));
            scene.paint_tyre_smoke(&mut pixels, wheel, (-1.2, 0.0), car.rect.width.into());
            // The trail would flash as it swept from lane to lane.
            if !car.vehicle.is_changing_lane {
                trail_and_headlights(scene, &mut pixels, car.rect);
            }
        }
        signals(&mut pixels, car, scene.ui.theme);
    }
    for car in &cars {
        car.paint(&mut pixels, scene.ui.theme);
    }
    if let Some(own) = cars.iter().find(|car| car.vehicle.is_player) {
        crash(scene, &mut pixels, own.rect);
        labels.extend(driver_label(scene, own.rect));
    }
    Picture { pixels, cars: cars.iter().map(|car| car.rect).collect(), labels }
}

/// Everything but the cars and the coins.
fn backdrop(scene: &Scene, area: Rect, layout: &SideLayout) -> Pixels {
    let theme = scene.ui.theme;
    let place = scene.place();
    let mut pixels = Pixels::new(area, theme.road);
    let scroll = [MOUNTAINS, CITY].map(|speed| scene.travel() * speed * layout.zoom);
    Landscape::of(&place, theme, layout.horizon, scroll).paint(&mut pixels);
    far_roadside(scene, &mut pixels, layout, &place);
    near_roadside(scene, &mut pixels, layout, &place);
    road(scene, &mut pixels, layout);
    barriers(scene, &mut pixels, layout);
    timing_lines(scene, &mut pixels, layout);
    works(scene, &mut pixels, layout);
    scene.paint_weather(&mut pixels, place.weather, |_| -scene.run.game.player().velocity() / 50.0);
    pixels
}

/// Paints the coins. Returns their labels.
fn coins(scene: &Scene, pixels: &mut Pixels, layout: &SideLayout) -> Vec<Label> {
    let mut labels = Vec::new();
    for coin in scene.coins() {
        let room = layout.rect(to_f64(coin.lane()), coin.rear(), Coin::LENGTH);
        let height = room.height.min(room.width);
        let width = height.max(room.width.min(4));
        let rect = PixelRect::new(room.x + (room.width - width) / 2, room.y, width, height);
        labels.push(coin::paint(scene, pixels, coin, rect));
    }
    labels
}

/// Paints the ghosts. Returns their names.
fn ghosts(scene: &Scene, pixels: &mut Pixels, layout: &SideLayout) -> Vec<Label> {
    let own = Placed::new(scene.own_vehicle(), layout).rect;
    let mut labels = Vec::new();
    for (ghost, name) in scene.ghosts(|car| Placed::new(*car, layout).rect) {
        let Placed { vehicle, sprite, rect } = Placed::new(ghost, layout);
        pixels.hollow(sprite, rect, vehicle.color);
        let mut label = Label::around(rect, name, vehicle.color);
        // Above or below, the name would seem to be in another lane.
        label.places.rotate_left(2);
        labels.push(label.clear_of(own));
    }
    labels
}

fn crash(scene: &Scene, pixels: &mut Pixels, own: PixelRect) {
    let nose = (own.right().into(), f64::from(own.y + own.height / 3));
    scene.paint_crash(pixels, nose, own.width.max(8).into());
}

/// Points out the player's car during the countdown.
fn driver_label(scene: &Scene, own: PixelRect) -> Option<Label> {
    let text = if scene.is_autopilot() { "AUTO ▸" } else { " YOU ▸" };
    (scene.run.game.tick_number() < 0).then(|| Label {
        text: text.to_owned(),
        color: scene.ui.theme.player,
        owner: own,
        places: vec![(own.x - 7, own.y + own.height / 2)],
    })
}

/// The row of a car's lights.
fn lamp_row(car: PixelRect) -> i32 {
    car.y + car.height * 4 / 7
}

fn trail_and_headlights(scene: &Scene, pixels: &mut Pixels, own: PixelRect) {
    let theme = scene.ui.theme;
    let lamp = lamp_row(own);
    let speed = scene.run.game.player().velocity() / TOP_VELOCITY;
    let length = round(speed * f64::from(own.width) * 1.4);
    for (strength, thirds) in [(0.2, 3), (0.4, 2), (0.65, 1)] {
        let color = theme.road.mix(theme.player, strength);
        pixels.row(own.x - length * thirds / 3..own.x, lamp, color);
    }
    let pipe = (f64::from(own.x), f64::from(lamp) + 0.5);
    scene.paint_flame(pixels, pipe, (-2.0, 0.0), f64::from(own.height) / 3.5);

    let spread = i32::from(own.height > 5);
    for reach in [own.width / 2, own.width] {
        let beam = PixelRect::new(own.right(), lamp - spread, reach, 1 + 2 * spread);
        pixels.tint(beam, theme.accent, 0.1);
    }
}

/// A car's brake light and indicator.
fn signals(pixels: &mut Pixels, car: &Placed, theme: &Theme) {
    let rect = car.rect;
    if car.vehicle.is_braking {
        let width = 1 + rect.width / 8;
        let glow = PixelRect::new(rect.x - width, lamp_row(rect) - 1, width, rect.height.min(3));
        pixels.fill(glow, theme.danger);
    }
    let size = 2 + rect.width / 10;
    let x = rect.x + rect.width / 2;
    match car.vehicle.indicator {
        Some(Side::Left) => arrow(pixels, (x, rect.y - size), (0, -1), size, theme.warning),
        Some(Side::Right) => {
            arrow(pixels, (x, rect.bottom() + size - 1), (0, 1), size, theme.warning);
        }
        None => {}
    }
}

fn road(scene: &Scene, pixels: &mut Pixels, layout: &SideLayout) {
    let theme = scene.ui.theme;
    let SideLayout { top, bottom, lane_height, start, zoom, .. } = *layout;
    let width = pixels.width;
    let lanes = to_i32(scene.lanes());
    pixels.fill(PixelRect::new(0, top, width, bottom - top), theme.road);
    for lane in (1..lanes).step_by(2) {
        pixels.fill(
            PixelRect::new(0, top + lane * lane_height, width, lane_height),
            theme.road.mix(BLACK, 0.1),
        );
    }
    for corner in scene.corners(&scene.view) {
        let left = layout.x(corner.from);
        let stretch = PixelRect::new(left, top, layout.x(corner.to) - left, bottom - top);
        pixels.fill(stretch, corners::road_color(theme));
    }
    let period = scene.period(20.0);
    let marking = theme.marking.mix(theme.road, 0.55).deep();
    for (_, x) in layout.every(period, start, width).filter(|_| layout.clearance() > 0) {
        for lane in 1..lanes {
            pixels.row(x..x + ceil(period * 0.3 * zoom), top + lane * lane_height - 1, marking);
        }
    }
    let [kerb, between] =
        theme.kerb.mix(theme.road, 0.3).stripes(theme.marking.mix(theme.road, 0.3));
    for y in [top - 1, bottom] {
        pixels.row(0..width, y, between);
        for (_, x) in layout.every(period, start, width) {
            pixels.row(x..x + ceil(period / 2.0 * zoom), y, kerb);
        }
    }
}

/// The wall along the outside of each corner, and arrows on the road that point to the inside.
fn barriers(scene: &Scene, pixels: &mut Pixels, layout: &SideLayout) {
    let theme = scene.ui.theme;
    for corner in scene.corners(&scene.view) {
        let columns = layout.x(corner.from)..layout.x(corner.to);
        let (edge, outward) = match corner.outside() {
            Side::Left => (layout.top - 1, -1),
            Side::Right => (layout.bottom, 1),
        };
        pixels.row(columns.clone(), edge, theme.marking);
        for row in 1..=2 {
            pixels.row(columns.clone(), edge + outward * row, corners::barrier_color(theme));
        }
        let arrows = layout.every(scene.period(ARROW_SPACING), layout.start, pixels.width);
        for (_, x) in arrows.filter(|(_, x)| columns.contains(x)) {
            arrow(pixels, (x, edge - outward * 4), (0, -outward), 3, theme.accent.deep());
        }
    }
}

fn timing_lines(scene: &Scene, pixels: &mut Pixels, layout: &SideLayout) {
    for TimingLine { distance, is_finish } in scene.timing_lines() {
        let width = if is_finish { 4 } else { 2 };
        let colors = if is_finish { [WHITE, BLACK] } else { [scene.ui.theme.good.deep(); 2] };
        for y in layout.top..layout.bottom {
            for x in 0..width {
                let is_even = (x / 2 + y / 2) % 2 == 0;
                pixels.set(layout.x(distance) + x, y, colors[usize::from(is_even)]);
            }
        }
    }
}

fn works(scene: &Scene, pixels: &mut Pixels, layout: &SideLayout) {
    let theme = scene.ui.theme;
    for works in scene.works() {
        let rect = layout.rect(to_f64(works.lane), works.from, works.to - works.from);
        pixels.fill(rect, theme.road.mix(theme.warning, 0.3).deep());
        let cone = Sheet::Rear.fitting("cone", rect.width, rect.height);
        let palette = Palette::new(theme.warning, theme);
        for (_, x) in layout
            .every(scene.period(40.0), layout.start, pixels.width)
            .filter(|&(_, x)| (rect.x..rect.right() - cone.width()).contains(&x))
        {
            pixels.stand(cone, x, rect.bottom(), &palette);
        }
        for y in rect.y..rect.bottom() {
            pixels.row(rect.x..rect.x + 2, y, if y % 2 == 0 { theme.kerb } else { WHITE });
        }
    }
}

/// The land or sea between the horizon and the road, with its props.
fn far_roadside(scene: &Scene, pixels: &mut Pixels, layout: &SideLayout, place: &Place) {
    let theme = scene.ui.theme;
    let SideLayout { horizon, top, .. } = *layout;
    let width = pixels.width;
    let lighting = &place.lighting;
    let grass = lighting.lit(place.ground);
    for y in horizon..top {
        let land = lighting.near.mix(grass, f64::from(y - horizon + 1) / f64::from(top - horizon));
        let sea = place.sea.filter(|_| y < top - 2);
        pixels.row(0..width, y, sea.unwrap_or(land));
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
}

/// The grass and bushes below the road.
fn near_roadside(scene: &Scene, pixels: &mut Pixels, layout: &SideLayout, place: &Place) {
    let theme = scene.ui.theme;
    let bottom = layout.bottom;
    let width = pixels.width;
    let grass = place.lighting.lit(place.ground);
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
