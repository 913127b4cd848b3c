//! The road itself from the chase camera, and all that stands still on it and beside it.

use super::Scene;
use super::projection::Projection;
use crate::highway::tour::Works;
use crate::tui::style::Place;
use crate::tui::widgets::prelude::*;

/// How far ahead roadside objects are drawn.
const RANGE: f64 = 230.0;
/// The width of one lane, in pixels of a sprite's largest version.
const PIXELS_TO_A_LANE: f64 = 15.0;
/// Closer props or cones would pass so often that they flash.
const PROP_SPACING: f64 = 40.0;
const CONE_SPACING: f64 = 24.0;
/// How far before a hazard its sign stands.
const WARNING: f64 = 100.0;

pub(super) fn paint(scene: &Scene, pixels: &mut Pixels, projection: &Projection, place: &Place) {
    ground(scene, pixels, projection, place);
    props(scene, pixels, projection, place);
    let range = scene.view.start + 4.0..scene.run.game.player().distance() + RANGE;
    for (distance, is_finish) in scene.lines().filter(|(distance, _)| range.contains(distance)) {
        gantry(scene, pixels, projection, distance, is_finish);
    }
    let palette =
        Palette::new(scene.ui.theme.warning, scene.ui.theme).with("R", scene.ui.theme.kerb);
    let mut stand = |sheet: Sheet, name, lane: f64, distance: f64, lanes_wide: f64| {
        if range.contains(&distance) {
            let scale = projection.scale(distance);
            let width = round(lanes_wide * projection.lane_width * scale).max(1);
            let sprite = sheet.nearest(name, width);
            pixels.sprite(
                sprite,
                projection.standing(lane, scale, width, sprite.height_at(width)),
                &palette,
            );
        }
    };
    for &Works { lane, from, to } in scene.works().iter().rev() {
        // Far cones would merge into a chequered pattern that flickers.
        let cones = (1..=floor((to - from) / CONE_SPACING))
            .map(|cone| from + CONE_SPACING * f64::from(cone));
        for cone in cones.filter(|&cone| cone < scene.view.end + 30.0).rev() {
            for edge in [-0.4, 0.4] {
                stand(Sheet::Rear, "cone", to_f64(lane) + edge, cone, 0.22);
            }
        }
        stand(Sheet::Rear, "barrier", to_f64(lane), from, 0.95);
        let verge = if lane == 0 { -1.2 } else { to_f64(scene.lanes()) + 0.2 };
        stand(Sheet::Scenery, "warning", verge, from - WARNING, 0.8);
    }
    for sign in place.signs.iter().filter(|sign| sign.is_hazard) {
        for verge in [-1.2, to_f64(scene.lanes()) + 0.2] {
            stand(Sheet::Scenery, "warning", verge, sign.at + 25.0, 0.8);
        }
    }
}

fn ground(scene: &Scene, pixels: &mut Pixels, projection: &Projection, place: &Place) {
    let theme = scene.ui.theme;
    let lanes = to_f64(scene.lanes());
    let period = scene.period(12.0);
    let horizon = round(projection.horizon);
    let lighting = &place.lighting;
    let grass = place.lighting.lit(place.ground);
    let fields = grass.stripes(grass.mix(lighting.near.mix(BLACK, 0.5), 0.16));
    let waves = place.sea.map(|sea| sea.stripes(sea.mix(WHITE, 0.14)));
    let kerbs = theme.kerb.mix(theme.marking, 0.25).stripes(theme.marking.mix(theme.road, 0.4));
    for y in horizon..pixels.height {
        let scale = projection.scale_at(f64::from(y) + 0.5);
        // Based on the screen's cell rows, so that the haze holds still as the hills come and go.
        let down = f64::from((y - horizon) / 2 * 2) / f64::from(pixels.height - horizon);
        let haze = 0.8 * (1.0 - down).powi(6);
        let hazed = |color: Rgb| color.mix(lighting.air(), haze);
        // A row that spans much of a stripe would flicker, so it shows the average.
        let span = projection.distance(scale)
            - projection.distance(projection.scale_at(f64::from(y) + 1.5));
        let phase = |distance: f64, period: f64| {
            (span < period / 3.0).then(|| (distance / period).rem_euclid(1.0))
        };
        let striped = |[one, other]: [Rgb; 2], phase: Option<f64>| {
            hazed(phase.map_or(one.mix(other, 0.5), |phase| if phase < 0.5 { one } else { other }))
        };
        // Both pixels of a cell have one colour, which is cheap to send.
        let field = projection.distance(projection.scale_at(f64::from(y / 2 * 2 + 1)))
            - scene.run.game.player().distance()
            + scene.travel();
        pixels.row(0..pixels.width, y, striped(fields, phase(field, 2.0 * period)));

        let across = |from: f64, to: f64| projection.columns(from, to, scale);
        if let Some(waves @ [sea, _]) = waves {
            let shore = -2.0 - 0.3 * (field / 17.0).sin();
            pixels.row(0..across(shore, 0.0).start, y, striped(waves, phase(field, period)));
            pixels.row(across(shore - 0.2, shore), y, hazed(sea.mix(WHITE, 0.8)));
        }
        let phase = phase(projection.distance(scale), period);
        pixels.row(across(-0.78, lanes - 0.22), y, striped(kerbs, phase));
        pixels.row(across(-0.55, lanes - 0.45), y, hazed(theme.road));
        for works in scene
            .works()
            .iter()
            .filter(|works| (works.from..works.to).contains(&projection.distance(scale)))
        {
            let earth = theme.road.mix(theme.warning, 0.22);
            pixels.row(across(to_f64(works.lane) - 0.5, to_f64(works.lane) + 0.5), y, hazed(earth));
        }
        if projection.lane_width * scale < 3.0 {
            continue;
        }
        // A faint line goes on between the dashes, so that every car has its lane around it.
        let strength = phase.map_or(0.3, |phase| if phase < 0.45 { 0.6 } else { 0.12 });
        let width = round(projection.lane_width * scale / 16.0).max(1);
        for line in 1..to_i32(scene.lanes()) {
            let x = round(projection.x(f64::from(line) - 0.5, scale) - f64::from(width) / 2.0);
            pixels.row(x..x + width, y, hazed(theme.road.mix(theme.marking, strength)));
        }
    }
}

fn props(scene: &Scene, pixels: &mut Pixels, projection: &Projection, place: &Place) {
    let lighting = &place.lighting;
    let period = scene.period(PROP_SPACING);
    let travel = scene.travel();
    for index in (ceil((travel - 12.0) / period)..floor((travel + RANGE) / period)).rev() {
        let ahead = f64::from(index) * period - travel;
        let scale = projection.scale(scene.run.game.player().distance() + ahead);
        let name = place.prop(index, if scene.stage().is_some() { 3 } else { 24 });
        let lanes_wide =
            f64::from(Sheet::Scenery.nearest(name, i32::MAX).width()) / PIXELS_TO_A_LANE;
        let aside = 1.6 + lanes_wide / 2.0 + f64::from(hash2d(index, 1) % 12) / 10.0;
        let is_left = index % 2 == 0 && place.sea.is_none();
        let lane = if is_left { -aside } else { to_f64(scene.lanes()) - 1.0 + aside };
        let width = round(projection.lane_width * scale * lanes_wide).max(1);
        let sprite = Sheet::Scenery.nearest(name, width);
        let haze = 0.8 * (ahead / RANGE).max(0.0).powf(0.7);
        // A prop loses its detail as it rushes past, since the detail would flicker.
        let blur = if ahead < 45.0 { scene.rush().min(0.4) * 2.0 } else { 0.0 };
        let palette = Palette::prop(place, scene.ui.theme)
            .hazed(lighting.lit(place.plant), blur)
            .hazed(lighting.air().mix(lighting.near, 0.5), haze);
        pixels.sprite(
            sprite,
            projection.standing(lane, scale, width, sprite.height_at(width)),
            &palette,
        );
    }
}

/// A line across the road between two posts: chequered at the finish, and plain at a checkpoint.
fn gantry(
    scene: &Scene,
    pixels: &mut Pixels,
    projection: &Projection,
    distance: f64,
    is_finish: bool,
) {
    let theme = scene.ui.theme;
    let scale = projection.scale(distance);
    let right = to_f64(scene.lanes()) - 0.5;
    let color = |square: i32| match (is_finish, square % 2 == 0) {
        (true, true) => WHITE,
        (true, false) => BLACK,
        (false, is_even) => theme.good.mix(theme.background, if is_even { 0.0 } else { 0.3 }),
    };
    for (y, scale) in projection.rows(distance, distance + if is_finish { 3.0 } else { 1.0 }) {
        for square in 0..4 * to_i32(scene.lanes()) {
            let left = f64::from(square) / 4.0 - 0.5;
            let row = floor(projection.distance(scale) - distance);
            pixels.row(projection.columns(left, left + 0.25, scale), y, color(square + row));
        }
    }
    let size = round(projection.lane_width * scale / 6.0).max(1);
    let posts = [-0.9, right + 0.4].map(|lane| {
        projection.standing(lane, scale, size / 2 + 1, round(projection.lane_width * scale * 2.3))
    });
    for post in posts {
        pixels.fill(post, theme.muted);
    }
    // A checkpoint has only a flag on each post, since a banner would lie across the traffic.
    // After the finish, its squares would show through the large digits of the time.
    let has_banner = is_finish && !scene.run.game.is_game_over();
    let columns = (posts[1].right() - posts[0].x) / size;
    for column in (0..columns).filter(|&column| has_banner || column < 3 || column >= columns - 3) {
        for row in 0..2 {
            pixels.fill(
                PixelRect::new(posts[0].x + column * size, posts[0].y + row * size, size, size),
                color(column + row),
            );
        }
    }
}
