//! The road from behind the player's car.

use super::projection::Projection;
use super::vehicle::{Vehicle, arrow};
use super::{Label, Picture, Scene, coin, roadside};
use crate::highway::tour::Boost;
use crate::highway::{Coin, Side, TOP_VELOCITY};
use crate::tui::pixels::landscape::Landscape;
use crate::tui::widgets::prelude::*;

/// A car's width, and a coin's, in lanes.
const CAR_WIDTH: f64 = 0.76;
const COIN_WIDTH: f64 = 0.46;

pub(super) fn paint(scene: &Scene, area: Rect) -> Picture {
    let mut vehicles: Vec<_> = scene.vehicles().collect();
    vehicles.sort_by(|a, b| b.rear.total_cmp(&a.rear));
    let own = vehicles.iter().find(|vehicle| vehicle.is_player).expect("the player is in view");
    let projection = Projection::new(scene, area, own.lane);

    let mut pixels = backdrop(scene, area, &projection);

    // Whatever their depth, the cars go on top of all else.
    let mut coins: Vec<_> = scene.coins().filter(|coin| coin.distance() > own.rear).collect();
    coins.sort_by(|a, b| b.distance().total_cmp(&a.distance()));
    let paint_coin = |coin: &&Coin| {
        let scale = projection.scale(f64::midpoint(coin.rear(), coin.distance()));
        let size = round(COIN_WIDTH * projection.lane_width * scale).max(3);
        coin::paint(
            scene,
            &mut pixels,
            coin,
            projection.standing(to_f64(coin.lane()), scale, size, size),
        )
    };
    let mut labels: Vec<_> = coins.iter().map(paint_coin).collect();
    labels.reverse();
    for vehicle in &vehicles {
        footprint(scene, &mut pixels, &projection, vehicle);
    }
    for (ghost, name) in scene.ghosts() {
        let (sprite, rect) = from_behind(&projection, &ghost);
        pixels.see_through(sprite, rect, ghost.color);
        labels.push(Label::around(rect, name, ghost.color));
    }
    let near_miss = scene.paint_near_miss(&mut pixels, from_behind(&projection, own).1, 0.0);
    gauge(scene, &mut pixels, &projection, own);
    let cars: Vec<_> =
        vehicles.iter().map(|vehicle| car(scene, &mut pixels, &projection, vehicle)).collect();

    // A lorry behind is tall enough to hide the player.
    if vehicles.iter().any(|vehicle| vehicle.kind == "lorry" && vehicle.rear < own.rear) {
        car(scene, &mut pixels, &projection, own);
    }

    // The label of a hidden coin would seem to belong to the car that hides it.
    labels.retain(|Label { owner, .. }| {
        let middle = PixelRect::new(owner.x + owner.width / 2, owner.y + owner.height / 2, 1, 1);
        !cars.iter().any(|car| car.intersects(middle))
    });

    labels.splice(..0, near_miss);

    let nose = projection.scale(own.rear + own.length);
    scene.paint_crash(
        &mut pixels,
        (projection.x(own.lane, nose), projection.y(nose) - projection.lane_width / 4.0),
        projection.lane_width * 0.8,
    );
    Picture { pixels, cars, labels }
}

/// Everything but the cars and the coins.
pub(super) fn backdrop(scene: &Scene, area: Rect, projection: &Projection) -> Pixels {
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
    let (width, height) = (f64::from(pixels.width), f64::from(pixels.height));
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
fn gauge(scene: &Scene, pixels: &mut Pixels, projection: &Projection, own: &Vehicle) {
    let theme = scene.ui.theme;
    let (_, car) = from_behind(projection, own);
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
    let sprite = Sheet::Rear.nearest(vehicle.kind, width);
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

    let body = if vehicle.kind == "lorry" { theme.text } else { vehicle.color };
    // The body is drawn in slices from the nose back: low and tapering, or a tall box.
    let slices = back.width.clamp(2, 16);
    let mut covered = back;
    for slice in (1..=slices).rev() {
        let along = f64::from(slice) / f64::from(slices);
        let scale = projection.scale(vehicle.rear + along * vehicle.length);
        let is_box = vehicle.kind == "van" && along < 0.6 || vehicle.kind == "lorry";
        let width =
            round(CAR_WIDTH * projection.lane_width * scale * (0.94 - 0.22 * along.powi(2)))
                .min(back.width);
        let height = ceil(f64::from(width) * if is_box { 0.62 } else { 0.3 - 0.06 * along });
        let rect = projection.standing(vehicle.lane, scale, width, height);
        pixels.fill(rect, body.mix(theme.background, 0.6));
        pixels.fill(PixelRect { height: 1, ..rect }, body.mix(theme.background, 0.36));
        let (x, y) = (covered.x.min(rect.x), covered.y.min(rect.y));
        covered = PixelRect::new(x, y, covered.right().max(rect.right()) - x, covered.bottom() - y);
    }
    pixels.leaning(
        sprite,
        back,
        &vehicle.paint(theme),
        if vehicle.is_player { scene.lean() } else { 0.0 },
    );
    for side in [-1.0, 1.0].into_iter().filter(|_| vehicle.is_player) {
        let width = f64::from(back.width);
        let x = f64::from(back.x + back.right()) / 2.0;
        let pipe = (x + side * 0.26 * width, f64::from(back.bottom()) - width / 9.0);
        scene.paint_flame(pixels, pipe, (0.25 * side, 0.8), width / 10.0);
    }

    let size = 2 + back.width / 9;
    if let Some(side) = vehicle.indicator {
        let (x, across) = if side == Side::Left {
            (covered.x - size, -1)
        } else {
            (covered.right() + size - 1, 1)
        };
        let tip = (x, back.bottom() - back.height / 2);
        arrow(pixels, tip, (across, 0), size, theme.warning);
        pixels.set(tip.0, tip.1, WHITE);
    }
    // A car that is below the bottom of the view shows as an arrow in its lane.
    if covered.y >= pixels.height - 1 {
        let x = projection.x(vehicle.lane, projection.scale_at(pixels.height.into()));
        let size = (size / 2).max(2);
        arrow(pixels, (round(x), pixels.height - size), (0, -1), size, vehicle.color);
    }
    covered
}
