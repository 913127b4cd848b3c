//! The road from behind the player's car.

use super::projection::{Projection, nearness};
use super::vehicle::{Shape, Vehicle, arrow};
use super::{Label, Picture, Scene, coin, roadside};
use crate::highway::tour::Boost;
use crate::highway::{Side, TOP_VELOCITY};
use crate::tui::pixels::landscape::Landscape;
use crate::tui::pixels::{PixelRect, Pixels, Sheet, Sprite};
use crate::tui::prelude::*;
use crate::tui::style::{BLACK, WHITE};

/// A car's width, and a coin's, in lanes.
const CAR_WIDTH: f64 = 0.76;
const COIN_WIDTH: f64 = 0.46;
/// A nearer car has no bright stripe, which would flash as it swept down the picture.
const MAX_STRIPE_SCALE: f64 = 0.6;

pub(super) fn paint(scene: &Scene, area: Rect) -> Picture {
    let mut vehicles: Vec<_> = scene.vehicles().collect();
    vehicles.sort_by(|a, b| b.rear.total_cmp(&a.rear));
    let own = vehicles.iter().find(|vehicle| vehicle.is_player).expect("the player is in view");
    // A camera that crept along would hide the creep, and sweep the barrier to and fro.
    let projection = Projection::new(scene, area, own.lane - own.creep);

    let mut pixels = backdrop(scene, area, &projection);
    let mut labels = coins(scene, &mut pixels, &projection, own);
    for vehicle in &vehicles {
        footprint(scene, &mut pixels, &projection, vehicle);
    }
    let (_, own_rect) = from_behind(&projection, own);
    labels.extend(ghosts(scene, &mut pixels, &projection, own));
    scene.paint_sparks(&mut pixels, own_rect, 0.0);
    tyre_smoke(scene, &mut pixels, own, own_rect);
    gauge(scene, &mut pixels, own_rect);

    // Whatever their depth, the cars go on top of all else.
    let cars: Vec<_> =
        vehicles.iter().map(|vehicle| car(scene, &mut pixels, &projection, vehicle)).collect();
    // A lorry behind is tall enough to hide the player.
    if vehicles.iter().any(|vehicle| vehicle.shape == Shape::Lorry && vehicle.rear < own.rear) {
        car(scene, &mut pixels, &projection, own);
    }
    crash(scene, &mut pixels, &projection, own);

    // The label of a hidden coin would seem to belong to the car that hides it.
    labels.retain(|label| !is_hidden(label.owner, &cars));
    labels.splice(..0, scene.reward_label(own_rect));
    Picture { pixels, cars, labels }
}

/// Whether a car covers the middle of `rect`.
fn is_hidden(rect: PixelRect, cars: &[PixelRect]) -> bool {
    let middle = PixelRect::new(rect.x + rect.width / 2, rect.y + rect.height / 2, 1, 1);
    cars.iter().any(|car| car.intersects(middle))
}

/// Paints the coins ahead of the player. Returns their labels, nearest first.
fn coins(scene: &Scene, pixels: &mut Pixels, projection: &Projection, own: &Vehicle) -> Vec<Label> {
    let mut coins: Vec<_> = scene.coins().filter(|coin| coin.distance() > own.rear).collect();
    coins.sort_by(|a, b| b.distance().total_cmp(&a.distance()));
    let mut labels = Vec::new();
    for coin in coins {
        let scale = projection.scale(f64::midpoint(coin.rear(), coin.distance()));
        let size = round(COIN_WIDTH * projection.lane_width * scale).max(3);
        let rect = projection.standing(to_f64(coin.lane()), scale, size, size);
        labels.push(coin::paint(scene, pixels, coin, rect));
    }
    labels.reverse();
    labels
}

/// Paints the ghosts. Returns their names.
fn ghosts(
    scene: &Scene,
    pixels: &mut Pixels,
    projection: &Projection,
    own: &Vehicle,
) -> Vec<Label> {
    let (_, own_rect) = from_behind(projection, own);
    let mut labels = Vec::new();
    for (ghost, name) in scene.ghosts(|car| from_behind(projection, car).1) {
        let (sprite, rect) = from_behind(projection, &ghost);
        pixels.hollow(sprite, rect, ghost.color);
        labels.push(Label::around(rect, name, ghost.color).clear_of(own_rect));
    }
    labels
}

fn crash(scene: &Scene, pixels: &mut Pixels, projection: &Projection, own: &Vehicle) {
    let nose = projection.scale(own.rear + own.length);
    let x = projection.x(own.lane, nose);
    let y = projection.y(nose) - projection.lane_width / 4.0;
    scene.paint_crash(pixels, (x, y), projection.lane_width * 0.8);
}

/// Everything but the cars and the coins.
fn backdrop(scene: &Scene, area: Rect, projection: &Projection) -> Pixels {
    let theme = scene.ui.theme;
    let place = scene.place();
    let mut pixels = Pixels::new(area, theme.road);
    let scroll = [0.6, 1.0].map(|speed| projection.heading * speed);
    Landscape::of(&place, theme, round(projection.horizon), scroll).paint(&mut pixels);
    roadside::paint(scene, &mut pixels, projection, &place);
    let middle = f64::from(pixels.width) / 2.0;
    let speed = scene.run.game.player().velocity() / TOP_VELOCITY;
    scene.paint_weather(&mut pixels, place.weather, |x| {
        speed * (f64::from(x) - middle) / middle * 1.5
    });
    streaks(scene, &mut pixels, projection);
    pixels
}

/// The shadow, which is exactly as long as the car, and the glow of its lights.
fn footprint(scene: &Scene, pixels: &mut Pixels, projection: &Projection, vehicle: &Vehicle) {
    let theme = scene.ui.theme;
    let mut patch = |from: f64, to: f64, color| {
        for (y, scale) in projection.rows(from, to) {
            pixels.row(
                projection.columns(vehicle.lane - 0.44, vehicle.lane + 0.44, scale),
                y,
                color,
            );
        }
    };
    patch(vehicle.rear - 0.4, vehicle.rear + vehicle.length, theme.road.shaded());
    if vehicle.is_braking {
        let depth = 1.6 / projection.scale(vehicle.rear).min(1.0).powi(2);
        patch(vehicle.rear - depth, vehicle.rear, theme.road.mix(theme.danger, 0.6));
    }
}

/// Speed lines that fly out from the far end of the road.
fn streaks(scene: &Scene, pixels: &mut Pixels, projection: &Projection) {
    let width = f64::from(pixels.width);
    let height = f64::from(pixels.height);
    for streak in 0..round((10.0 + width / 12.0) * scene.rush()) {
        let life = (scene.frame() + streak) / 6;
        let age = (scene.frame() + streak) % 6;
        // To the sides, and clear of the traffic ahead.
        let slope = f64::from(hash2d(streak, life) % 100) / 130.0 - 0.05;
        let side = if streak % 2 == 0 { -1.0 } else { 1.0 };
        let start = round(width * (0.2 + 0.05 * f64::from(age)));
        for out in (start..start + round(width * 0.11)).map(f64::from) {
            let y = projection.horizon + slope * height * out / width * 1.6;
            pixels.tint(
                PixelRect::new(round(width / 2.0 + side * out), round(y), 1, 1),
                WHITE,
                0.11,
            );
        }
    }
}

/// The boost gauge, on the road behind the player's car, where the player is already looking.
fn gauge(scene: &Scene, pixels: &mut Pixels, car: PixelRect) {
    let theme = scene.ui.theme;
    if let Some(boost) = scene.boost().filter(|boost| boost.ticks > 0) {
        let height = 1 + pixels.height / 60;
        let bar = PixelRect { y: pixels.height - 1 - height, height, ..car };
        let width = ceil(f64::from(bar.width) * f64::from(boost.ticks) / f64::from(Boost::FULL));
        pixels.fill(bar, theme.background);
        pixels.fill(
            PixelRect { width, ..bar },
            if boost.is_burning { theme.warning } else { theme.good },
        );
    }
}

/// The sprite of a vehicle's rear, and its rectangle.
fn from_behind(projection: &Projection, vehicle: &Vehicle) -> (&'static Sprite, PixelRect) {
    let scale = projection.scale(vehicle.rear);
    let width = (2 * round(CAR_WIDTH * projection.lane_width * scale / 2.0)).max(4);
    let sprite = Sheet::Rear.nearest(vehicle.shape.name(), width);
    (sprite, projection.standing(vehicle.lane, scale, width, sprite.height_at(width)))
}

/// Draws the car, and returns its bounding box.
fn car(
    scene: &Scene,
    pixels: &mut Pixels,
    projection: &Projection,
    vehicle: &Vehicle,
) -> PixelRect {
    let theme = scene.ui.theme;
    let (sprite, back) = from_behind(projection, vehicle);
    let depth = color_depth(projection, vehicle);
    let covered = body(pixels, projection, vehicle, back, theme);
    let lean = if vehicle.is_player { scene.lean() + 0.7 * vehicle.yaw } else { 0.0 };
    pixels.leaning(sprite, back, &vehicle.palette(theme, depth), lean);
    if vehicle.is_player {
        exhaust_flames(scene, pixels, back);
    } else if projection.scale(vehicle.rear) < MAX_STRIPE_SCALE {
        pixels.stripe(sprite, back, vehicle.color);
    }

    let arrow_size = 2 + back.width / 9;
    if let Some(side) = vehicle.indicator {
        let y = back.bottom() - back.height / 2;
        indicator(pixels, side, covered, y, arrow_size, theme);
    }
    // A car that is below the bottom of the view shows as an arrow in its lane.
    if covered.y >= pixels.height - 1 {
        let x = projection.x(vehicle.lane, projection.scale_at(pixels.height.into()));
        let size = (arrow_size / 2).max(2);
        arrow(pixels, (round(x), pixels.height - size), (0, -1), size, vehicle.color);
    }
    covered
}

/// How deep a car's colours are, from 0 to 1. The player's car holds still, so it stays bright.
fn color_depth(projection: &Projection, vehicle: &Vehicle) -> f64 {
    if vehicle.is_player { 0.0 } else { nearness(projection.scale(vehicle.rear)) }
}

/// Draws the body in slices from the nose to the `back`. Returns the whole car's bounding box.
fn body(
    pixels: &mut Pixels,
    projection: &Projection,
    vehicle: &Vehicle,
    back: PixelRect,
    theme: &Theme,
) -> PixelRect {
    let color = vehicle.color;
    let depth = color_depth(projection, vehicle);
    let flank = color.mix(theme.background, 0.6).mix(vehicle.deep_color.mix(BLACK, 0.5), depth);
    let roof = color.mix(theme.background, 0.36).mix(vehicle.deep_color.mix(BLACK, 0.25), depth);
    let slices = back.width.clamp(2, 16);
    let mut covered = back;
    for slice in (1..=slices).rev() {
        let along = f64::from(slice) / f64::from(slices);
        let scale = projection.scale(vehicle.rear + along * vehicle.length);
        let is_box = match vehicle.shape {
            Shape::Lorry => true,
            Shape::Van => along < 0.6,
            Shape::Player | Shape::Car | Shape::Pickup => false,
        };
        let taper = 0.94 - 0.22 * along.powi(2);
        let width = round(CAR_WIDTH * projection.lane_width * scale * taper).min(back.width);
        let height = ceil(f64::from(width) * if is_box { 0.62 } else { 0.3 - 0.06 * along });
        let rect = projection.standing(vehicle.lane + along * vehicle.yaw, scale, width, height);
        pixels.fill(rect, flank);
        pixels.fill(PixelRect { height: 1, ..rect }, roof);
        let x = covered.x.min(rect.x);
        let y = covered.y.min(rect.y);
        covered = PixelRect::new(x, y, covered.right().max(rect.right()) - x, covered.bottom() - y);
    }
    covered
}

/// The smoke trails to the outside of the corner.
fn tyre_smoke(scene: &Scene, pixels: &mut Pixels, own: &Vehicle, back: PixelRect) {
    for x in [back.x, back.right()] {
        let wheel = (f64::from(x), f64::from(back.bottom() - 1));
        scene.paint_tyre_smoke(pixels, wheel, (-own.yaw.signum(), 0.35), back.width.into());
    }
}

fn exhaust_flames(scene: &Scene, pixels: &mut Pixels, back: PixelRect) {
    let width = f64::from(back.width);
    let middle = f64::from(back.x + back.right()) / 2.0;
    for side in [-1.0, 1.0] {
        let pipe = (middle + side * 0.26 * width, f64::from(back.bottom()) - width / 9.0);
        scene.paint_flame(pixels, pipe, (0.25 * side, 0.8), width / 10.0);
    }
}

/// An arrow in row `y`, beside the car.
fn indicator(pixels: &mut Pixels, side: Side, car: PixelRect, y: i32, length: i32, theme: &Theme) {
    let x = match side {
        Side::Left => car.x - length,
        Side::Right => car.right() + length - 1,
    };
    let across = if side == Side::Left { -1 } else { 1 };
    arrow(pixels, (x, y), (across, 0), length, theme.warning);
    pixels.set(x, y, WHITE);
}
