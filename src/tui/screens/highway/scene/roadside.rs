//! All that stands still on the road and beside it, from the chase camera.

use std::ops::Range;

use super::projection::{Projection, nearness};
use super::{Scene, TimingLine, ground};
use crate::highway::Side;
use crate::highway::tour::{Corner, Works};
use crate::tui::pixels::{Palette, PixelRect, Pixels, Sheet};
use crate::tui::prelude::*;
use crate::tui::style::{BLACK, Place, Rgb, WHITE};

/// How far ahead roadside objects are drawn.
const RANGE: f64 = 230.0;
/// The width of one lane, in pixels of a sprite's largest version.
const PIXELS_TO_A_LANE: f64 = 15.0;
/// Closer props, cones or boards would pass so often that they flash.
const PROP_SPACING: f64 = 40.0;
const CONE_SPACING: f64 = 24.0;
const BOARD_SPACING: f64 = 40.0;
/// How far before a hazard its sign stands.
const WARNING: f64 = 100.0;

pub(super) fn paint(scene: &Scene, pixels: &mut Pixels, projection: &Projection, place: &Place) {
    ground::paint(scene, pixels, projection, place);
    props(scene, pixels, projection, place);
    let range = scene.view.start + 4.0..scene.run.game.player().distance() + RANGE;
    for line in scene.timing_lines().filter(|line| range.contains(&line.distance)) {
        line_on_road(scene, pixels, projection, line);
        gantry(scene, pixels, projection, line);
    }
    let theme = scene.ui.theme;
    let palette = Palette::new(theme.warning, theme).with("R", theme.kerb);
    let deep_palette = palette
        .clone()
        .with("O", theme.warning.deep())
        .with("A", theme.accent.deep())
        .with("P", WHITE.deep())
        .with("g", theme.road.shaded());
    let corners: Vec<_> = scene.corners(&range).collect();
    let mut markers = Markers { scene, pixels, projection, palette, deep_palette, range };
    for &corner in corners.iter().rev() {
        markers.corner(corner);
    }
    for works in scene.works().iter().rev() {
        markers.road_works(works);
    }
    for sign in place.signs.iter().filter(|sign| sign.is_hazard) {
        markers.warning_sign(Side::Left, sign.at + 25.0);
        markers.warning_sign(Side::Right, sign.at + 25.0);
    }
}

/// Paints the cones, barriers and signs that mark a hazard.
struct Markers<'a> {
    scene: &'a Scene<'a>,
    pixels: &'a mut Pixels,
    projection: &'a Projection,
    palette: Palette,
    /// For a near marker, which would flash in bright colours.
    deep_palette: Palette,
    /// The stretch of road in which a marker is painted.
    range: Range<f64>,
}

impl Markers<'_> {
    fn road_works(&mut self, &Works { lane, from, to }: &Works) {
        let count = floor((to - from) / CONE_SPACING);
        let cones = (1..=count).map(|cone| from + CONE_SPACING * f64::from(cone));
        // Far cones would merge into a chequered pattern that flickers.
        let limit = self.scene.view.end + 30.0;
        for cone in cones.filter(|&cone| cone < limit).rev() {
            for edge in [-0.4, 0.4] {
                self.stand(Sheet::Rear, "cone", to_f64(lane) + edge, cone, 0.22);
            }
        }
        self.stand(Sheet::Rear, "barrier", to_f64(lane), from, 0.95);
        let verge = if lane == 0 { Side::Left } else { Side::Right };
        self.warning_sign(verge, from - WARNING);
    }

    /// The barrier, and boards behind it whose arrows point into the corner.
    fn corner(&mut self, corner: Corner) {
        let name = format!("board {}", corner.side.name());
        let lane = self.scene.beyond(corner.outside(), 1.4);
        for board in (0..=floor((corner.to - corner.from) / BOARD_SPACING)).rev() {
            let distance = corner.from + BOARD_SPACING * f64::from(board);
            self.stand(Sheet::Scenery, &name, lane, distance, 0.9);
        }
        self.scene.paint_barrier(self.pixels, self.projection, corner);
    }

    fn warning_sign(&mut self, verge: Side, distance: f64) {
        let lane = self.scene.beyond(verge, 1.2);
        // A far sign would be a speck that flickers among the far cars.
        if distance < self.scene.view.end {
            self.stand(Sheet::Scenery, "warning", lane, distance, 0.8);
        }
    }

    fn stand(&mut self, sheet: Sheet, name: &str, lane: f64, distance: f64, lanes_wide: f64) {
        if !self.range.contains(&distance) {
            return;
        }
        let scale = self.projection.scale(distance);
        let width = round(lanes_wide * self.projection.lane_width * scale).max(1);
        let sprite = sheet.nearest(name, width);
        let rect = self.projection.standing(lane, scale, width, sprite.height_at(width));
        let depth = nearness(scale);
        self.pixels.sprite(sprite, rect, &self.palette.clone().mix(&self.deep_palette, depth));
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
        let is_left = index % 2 == 0;
        let distance = scene.run.game.player().distance() + ahead;
        // Nothing stands in the sea. In a corner, props between the boards would flash.
        let is_in_corner =
            scene.corners(&(distance - period / 2.0..distance + period / 2.0)).next().is_some();
        if is_left && place.sea.is_some() || is_in_corner {
            continue;
        }
        let lane = scene.beyond(if is_left { Side::Left } else { Side::Right }, aside);
        let width = round(projection.lane_width * scale * lanes_wide).max(1);
        let sprite = Sheet::Scenery.nearest(name, width);
        let haze = 0.8 * (ahead / RANGE).max(0.0).powf(0.7);
        let palette = Palette::prop(place, scene.ui.theme)
            .hazed(lighting.lit(place.plant), blur(scene, ahead))
            .hazed(lighting.air().mix(lighting.near, 0.5), haze);
        pixels.sprite(
            sprite,
            projection.standing(lane, scale, width, sprite.height_at(width)),
            &palette,
        );
    }
}

/// How much of its detail a prop has lost, from 0 to 1. The detail would flicker as it rushed past.
fn blur(scene: &Scene, ahead: f64) -> f64 {
    let velocity = if scene.ui.display.animated { scene.run.steady_velocity } else { 0.0 };
    let by_speed = ((velocity - 30.0) / 45.0).clamp(0.0, 1.0);
    let by_distance = ((100.0 - ahead) / 50.0).clamp(0.0, 1.0);
    0.95 * by_speed * by_distance
}

/// The squares are chequered at the finish, and green at a checkpoint.
/// The bright squares dim with `depth`, from 0 to 1, so that they do not flash.
fn square_color(line: TimingLine, square: i32, depth: f64, theme: &Theme) -> Rgb {
    let is_even = square % 2 == 0;
    if line.is_finish {
        if is_even { WHITE.mix(WHITE.deep(), depth) } else { BLACK }
    } else {
        let green = theme.good.mix(theme.good.deep(), depth);
        green.mix(theme.background, if is_even { 0.0 } else { 0.3 })
    }
}

fn line_on_road(scene: &Scene, pixels: &mut Pixels, projection: &Projection, line: TimingLine) {
    let depth = if line.is_finish { 3.0 } else { 1.0 };
    for (y, scale) in projection.rows(line.distance, line.distance + depth) {
        let row = floor(projection.distance(scale) - line.distance);
        for square in 0..4 * to_i32(scene.lanes()) {
            let left = f64::from(square) / 4.0 - 0.5;
            let color = square_color(line, square + row, nearness(scale), scene.ui.theme);
            pixels.row(projection.columns(left, left + 0.25, scale), y, color);
        }
    }
}

/// A post at each end of the line, with flags or a banner.
fn gantry(scene: &Scene, pixels: &mut Pixels, projection: &Projection, line: TimingLine) {
    let theme = scene.ui.theme;
    let scale = projection.scale(line.distance);
    let right = to_f64(scene.lanes()) - 0.5;
    let size = round(projection.lane_width * scale / 6.0).max(1);
    let foot = projection.y(scale);
    // Rounded once, so that the banner does not tremble.
    let top = round(foot - projection.lane_width * scale * 2.3);
    let posts = [-0.9, right + 0.4]
        .map(|lane| projection.standing(lane, scale, size / 2 + 1, round(foot) - top));
    for post in posts {
        pixels.fill(post, theme.muted);
    }
    // A checkpoint has only a flag on each post, since a banner would lie across the traffic.
    // After the finish, its squares would show through the large digits of the time.
    let has_banner = line.is_finish && !scene.run.game.is_game_over();
    let columns = (posts[1].right() - posts[0].x) / size;
    for column in 0..columns {
        let is_flag = column < 3 || column >= columns - 3;
        if !is_flag && !has_banner {
            continue;
        }
        // The banner is so wide that bright squares would flash at any distance.
        let depth = if is_flag { 0.0 } else { 1.0 };
        for row in 0..2 {
            pixels.fill(
                PixelRect::new(posts[0].x + column * size, posts[0].y + row * size, size, size),
                square_color(line, column + row, depth, theme),
            );
        }
    }
}
