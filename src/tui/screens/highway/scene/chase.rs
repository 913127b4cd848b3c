//! The road from behind the player's car.

use ratatui::layout::Rect;

use super::lens::Lens;
use super::vehicle::{Vehicle, arrow};
use super::{Label, Picture, Scene, coin};
use crate::highway::{Coin, Side};
use crate::tui::pixels::landscape::Landscape;
use crate::tui::pixels::{Paint, Pixels, Sheet, Spot};
use crate::tui::theme::{BLACK, Hour, Rgb, WHITE};
use crate::util::num::{ceil, cycle, floor, real, round, scatter, signed};

/// A car's width, and a coin's, in lanes.
const CAR_WIDTH: f64 = 0.76;
const COIN_WIDTH: f64 = 0.46;
/// How far ahead things stand by the road.
const SCENERY_RANGE: f64 = 230.0;

pub(super) fn paint(scene: &Scene, area: Rect) -> Picture {
    let (theme, hour) = (scene.ui.theme, scene.hour());
    let mut vehicles: Vec<_> = scene.vehicles().collect();
    vehicles.sort_by(|a, b| b.rear.total_cmp(&a.rear));
    let own = vehicles.iter().find(|vehicle| vehicle.is_player).expect("the player is in view");
    let lens = Lens::new(scene, area, own.lane);

    let mut pixels = Pixels::new(area, theme.road);
    let scroll = [0.6, 1.0].map(|speed| lens.heading * speed);
    Landscape {
        theme,
        hour: &hour,
        horizon: round(lens.horizon),
        scroll,
        has_sun: true,
        has_city: true,
    }
    .paint(&mut pixels);
    ground(scene, &mut pixels, &lens, &hour);
    roadsides(scene, &mut pixels, &lens, &hour);

    // Whatever their depth, the cars go on top of all else.
    let mut coins: Vec<_> = scene.coins().filter(|coin| coin.distance() > own.rear).collect();
    coins.sort_by(|a, b| b.distance().total_cmp(&a.distance()));
    let paint_coin = |coin: &&Coin| {
        let scale = lens.scale(f64::midpoint(coin.rear(), coin.distance()));
        let size = round(COIN_WIDTH * lens.lane_width * scale).max(3);
        coin::paint(scene, &mut pixels, coin, standing(&lens, real(coin.lane()), scale, size, size))
    };
    let mut labels: Vec<_> = coins.iter().map(paint_coin).collect();
    labels.reverse();
    for vehicle in &vehicles {
        footprint(scene, &mut pixels, &lens, vehicle);
    }
    let cars: Vec<_> =
        vehicles.iter().map(|vehicle| car(scene, &mut pixels, &lens, vehicle)).collect();

    // A worth with no coin to be seen would seem to be the car's.
    labels.retain(|Label { owner, .. }| {
        let middle = Spot::new(owner.x + owner.width / 2, owner.y + owner.height / 2, 1, 1);
        !cars.iter().any(|car| car.intersects(middle))
    });

    let nose = lens.scale(own.rear + own.length);
    scene.paint_crash(
        &mut pixels,
        (lens.x(own.lane, nose), lens.y(nose) - lens.lane_width / 4.0),
        lens.lane_width * 0.8,
    );
    Picture { pixels, cars, labels }
}

/// The spot of something that stands on the ground.
fn standing(lens: &Lens, lane: f64, scale: f64, width: i32, height: i32) -> Spot {
    Spot::new(
        round(lens.x(lane, scale) - f64::from(width) / 2.0),
        round(lens.y(scale)) - height,
        width,
        height,
    )
}

fn ground(scene: &Scene, pixels: &mut Pixels, lens: &Lens, hour: &Hour) {
    let (theme, lanes, period) = (scene.ui.theme, real(scene.lanes()), scene.period(12.0));
    let (horizon, grass) = (round(lens.horizon), hour.lit(theme.grass));
    for y in horizon..pixels.height {
        let scale = lens.scale_at(f64::from(y) + 0.5);
        // By the cell, so that it holds still as the hills come and go.
        let down = f64::from((y - horizon) / 2 * 2) / f64::from(pixels.height - horizon);
        let hazed = |color: Rgb| color.mix(hour.air(), 0.8 * (1.0 - down).powi(6));
        // A row that spans much of a stripe would flicker, so it shows the average.
        let span = lens.distance(scale) - lens.distance(lens.scale_at(f64::from(y) + 1.5));
        let phase = |distance: f64, period: f64| {
            (span < period / 3.0).then(|| (distance / period).rem_euclid(1.0))
        };
        let striped = |[one, other]: [Rgb; 2], phase: Option<f64>| {
            hazed(phase.map_or(one.mix(other, 0.5), |phase| if phase < 0.5 { one } else { other }))
        };
        let field = lens.distance(scale) - scene.run.game.player().distance() + scene.travel();
        pixels.row(
            0..pixels.width,
            y,
            striped([grass, grass.mix(BLACK, 0.16)], phase(field, 2.0 * period)),
        );

        let across = |from: f64, to: f64| round(lens.x(from, scale))..round(lens.x(to, scale));
        let phase = phase(lens.distance(scale), period);
        pixels.row(
            across(-0.78, lanes - 0.22),
            y,
            striped([theme.kerb, theme.marking.mix(WHITE, 0.5)], phase),
        );
        pixels.row(across(-0.55, lanes - 0.45), y, hazed(theme.road));
        if lens.lane_width * scale < 3.0 {
            continue;
        }
        // A faint line goes on between the dashes, so that every car has its lane around it.
        let strength = phase.map_or(0.3, |phase| if phase < 0.45 { 0.85 } else { 0.12 });
        let width = round(lens.lane_width * scale / 16.0).max(1);
        for line in 1..signed(scene.lanes()) {
            let x = round(lens.x(f64::from(line) - 0.5, scale) - f64::from(width) / 2.0);
            pixels.row(x..x + width, y, hazed(theme.road.mix(theme.marking, strength)));
        }
    }
}

fn roadsides(scene: &Scene, pixels: &mut Pixels, lens: &Lens, hour: &Hour) {
    let (theme, period, travel) = (scene.ui.theme, scene.period(13.0), scene.travel());
    for index in (ceil((travel - 12.0) / period)..floor((travel + SCENERY_RANGE) / period)).rev() {
        let ahead = f64::from(index) * period - travel;
        let scale = lens.scale(scene.run.game.player().distance() + ahead);
        let aside = 1.5 + f64::from(scatter(index, 1) % 12) / 10.0;
        let lane = if index % 2 == 0 { -aside } else { real(scene.lanes()) - 1.0 + aside };
        // Woods of one kind, with a bush here and there.
        let tree = cycle(&["palm", "palm", "pine"], index.div_euclid(24));
        let name = if scatter(index, 2) % 5 == 0 { "bush" } else { tree };
        let width = round(lens.lane_width * scale * if name == "palm" { 1.15 } else { 0.9 }).max(1);
        let sprite = Sheet::Scenery.nearest(name, width);
        // In a few steps, since each new colour costs bytes.
        let haze = f64::from(floor(5.0 * (ahead / SCENERY_RANGE).max(0.0).powf(0.7))) / 5.0;
        let paint =
            Paint::leafy(hour.lit(theme.plant), theme).hazed(hour.air().mix(hour.near, 0.5), haze);
        pixels.sprite(sprite, standing(lens, lane, scale, width, sprite.height_at(width)), &paint);
    }
}

/// The shadow, which is exactly as long as the car, and the glow of its lights.
fn footprint(scene: &Scene, pixels: &mut Pixels, lens: &Lens, vehicle: &Vehicle) {
    let theme = scene.ui.theme;
    let mut patch = |from: f64, to: f64, color| {
        for y in round(lens.y(lens.scale(to)))..round(lens.y(lens.scale(from))).min(pixels.height) {
            let scale = lens.scale_at(f64::from(y) + 0.5);
            let [left, right] = [-0.44, 0.44].map(|edge| round(lens.x(vehicle.lane + edge, scale)));
            pixels.row(left..right, y, color);
        }
    };
    patch(vehicle.rear - 0.4, vehicle.rear + vehicle.length, theme.road.shaded());
    if vehicle.is_braking {
        let depth = 1.6 / lens.scale(vehicle.rear).min(1.0).powi(2);
        patch(vehicle.rear - depth, vehicle.rear, theme.road.mix(theme.danger, 0.6));
    }
}

/// Returns all that the car covers.
fn car(scene: &Scene, pixels: &mut Pixels, lens: &Lens, vehicle: &Vehicle) -> Spot {
    let (theme, scale) = (scene.ui.theme, lens.scale(vehicle.rear));
    let width_at = |scale: f64| (2 * round(CAR_WIDTH * lens.lane_width * scale / 2.0)).max(4);
    let sprite = Sheet::Rear.nearest(vehicle.kind, width_at(scale));
    let back =
        standing(lens, vehicle.lane, scale, width_at(scale), sprite.height_at(width_at(scale)));

    // The body is slices from the nose back: low and tapering, or a tall box.
    let (slices, mut covered) = (back.width.clamp(2, 16), back);
    for slice in (1..=slices).rev() {
        let along = f64::from(slice) / f64::from(slices);
        let scale = lens.scale(vehicle.rear + along * vehicle.length);
        let is_box = vehicle.kind == "van" && along < 0.6;
        let width = round(CAR_WIDTH * lens.lane_width * scale * (0.94 - 0.22 * along.powi(2)))
            .min(back.width);
        let height = ceil(f64::from(width) * if is_box { 0.62 } else { 0.3 - 0.06 * along });
        let spot = standing(lens, vehicle.lane, scale, width, height);
        pixels.fill(spot, vehicle.color.mix(theme.background, 0.6));
        pixels.fill(Spot { height: 1, ..spot }, vehicle.color.mix(theme.background, 0.36));
        let (x, y) = (covered.x.min(spot.x), covered.y.min(spot.y));
        covered = Spot::new(x, y, covered.right().max(spot.right()) - x, covered.bottom() - y);
    }
    pixels.sprite(sprite, back, &vehicle.paint(theme));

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
    // A car that is behind the camera's view shows at the foot of its lane.
    if covered.y >= pixels.height - 1 {
        let x = lens.x(vehicle.lane, lens.scale_at(pixels.height.into()));
        let size = (size / 2).max(2);
        arrow(pixels, (round(x), pixels.height - size), (0, -1), size, vehicle.color);
    }
    covered
}
