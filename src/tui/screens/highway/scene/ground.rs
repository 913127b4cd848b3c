//! The road and the land beside it from the chase camera, one row of pixels at a time.

use std::ops::Range;

use super::projection::Projection;
use super::{Scene, corners};
use crate::tui::pixels::Pixels;
use crate::tui::prelude::*;
use crate::tui::style::{BLACK, Place, Rgb, WHITE};

pub(super) fn paint(scene: &Scene, pixels: &mut Pixels, projection: &Projection, place: &Place) {
    let theme = scene.ui.theme;
    let grass = place.lighting.lit(place.ground);
    let fields = grass.stripes(grass.mix(place.lighting.near.mix(BLACK, 0.5), 0.16));
    let waves = place.sea.map(|sea| sea.stripes(sea.mix(WHITE, 0.14)));
    // A bright kerb or lane mark would flash as lane changes sweep it across the picture.
    let kerbs = [theme.kerb.mix(theme.marking, 0.15), theme.marking].map(Rgb::deep);
    let marking = theme.marking.deep();
    for y in round(projection.horizon)..pixels.height {
        let row = Row::new(scene, projection, place, y, pixels.height);
        row.paint_fields(pixels, fields);
        if let Some(waves) = waves {
            row.paint_sea(pixels, waves);
        }
        row.paint_road(pixels, kerbs);
        row.paint_works(pixels);
        row.paint_lane_marks(pixels, marking);
    }
}

/// A row of pixels below the horizon.
struct Row<'a> {
    scene: &'a Scene<'a>,
    projection: &'a Projection,
    y: i32,
    scale: f64,
    /// The distance along the road that the row shows.
    distance: f64,
    /// The same for the land, but shared by both rows of a cell, since one colour is cheap to send.
    land_distance: f64,
    /// The length of road that the row covers.
    span: f64,
    /// The length of a pair of stripes on the kerb.
    period: f64,
    air: Rgb,
    /// How much of the air's colour is mixed in.
    haze: f64,
}

impl<'a> Row<'a> {
    fn new(
        scene: &'a Scene,
        projection: &'a Projection,
        place: &Place,
        y: i32,
        height: i32,
    ) -> Self {
        let distance_at = |y: f64| projection.distance(projection.scale_at(y));
        let scale = projection.scale_at(f64::from(y) + 0.5);
        let distance = projection.distance(scale);
        let cell_ahead = distance_at(f64::from(y / 2 * 2 + 1)) - scene.run.game.player().distance();
        // Based on the screen's cell rows, so that the haze holds still as the hills come and go.
        let horizon = round(projection.horizon);
        let down = f64::from((y - horizon) / 2 * 2) / f64::from(height - horizon);
        Self {
            scene,
            projection,
            y,
            scale,
            distance,
            land_distance: cell_ahead + scene.travel(),
            span: distance - distance_at(f64::from(y) + 1.5),
            period: scene.period(12.0),
            air: place.lighting.air(),
            haze: 0.8 * (1.0 - down).powi(6),
        }
    }

    fn paint_fields(&self, pixels: &mut Pixels, fields: [Rgb; 2]) {
        let color = stripe(fields, self.phase(self.land_distance, 2.0 * self.period));
        self.fill(pixels, 0..pixels.width, color);
    }

    fn paint_sea(&self, pixels: &mut Pixels, waves: [Rgb; 2]) {
        let shore = -2.0 - 0.3 * (self.land_distance / 17.0).sin();
        let water = stripe(waves, self.phase(self.land_distance, self.period));
        let foam = waves[0].mix(WHITE, 0.8);
        self.fill(pixels, 0..self.columns(shore, 0.0).start, water);
        self.fill(pixels, self.columns(shore - 0.2, shore), foam);
    }

    fn paint_road(&self, pixels: &mut Pixels, kerbs: [Rgb; 2]) {
        let lanes = to_f64(self.scene.lanes());
        let kerb = stripe(kerbs, self.phase(self.distance, self.period));
        self.fill(pixels, self.columns(-0.78, lanes - 0.22), kerb);
        let theme = self.scene.ui.theme;
        let is_corner =
            self.scene.stage().is_some_and(|stage| stage.corners.at(self.distance).is_some());
        let color = if is_corner { corners::road_color(theme) } else { theme.road };
        self.fill(pixels, self.columns(-0.55, lanes - 0.45), color);
    }

    fn paint_works(&self, pixels: &mut Pixels) {
        let theme = self.scene.ui.theme;
        for works in self.scene.works() {
            if (works.from..works.to).contains(&self.distance) {
                let lane = to_f64(works.lane);
                let earth = theme.road.mix(theme.warning, 0.22);
                self.fill(pixels, self.columns(lane - 0.5, lane + 0.5), earth);
            }
        }
    }

    fn paint_lane_marks(&self, pixels: &mut Pixels, marking: Rgb) {
        let theme = self.scene.ui.theme;
        let lane_width = self.projection.lane_width * self.scale;
        if lane_width < 3.0 {
            return;
        }
        // A faint line goes on between the dashes, so that every car has its lane around it.
        let strength = match self.phase(self.distance, self.period) {
            None => 0.6,
            Some(..0.45) => 1.0,
            Some(_) => 0.25,
        };
        let width = round(lane_width / 16.0).max(1);
        for line in 1..to_i32(self.scene.lanes()) {
            let middle = self.projection.x(f64::from(line) - 0.5, self.scale);
            let x = round(middle - f64::from(width) / 2.0);
            self.fill(pixels, x..x + width, theme.road.mix(marking, strength));
        }
    }

    /// How far a distance is into a repeating pattern, from 0 to 1. `None` if the row covers so
    /// much of the pattern that it would flicker.
    fn phase(&self, distance: f64, period: f64) -> Option<f64> {
        (self.span < period / 3.0).then(|| (distance / period).rem_euclid(1.0))
    }

    /// The columns from one fractional lane to another.
    fn columns(&self, from: f64, to: f64) -> Range<i32> {
        self.projection.columns(from, to, self.scale)
    }

    fn fill(&self, pixels: &mut Pixels, columns: Range<i32>, color: Rgb) {
        pixels.row(columns, self.y, color.mix(self.air, self.haze));
    }
}

/// The colour of the stripe at a phase, or the average of the two if there is no phase.
fn stripe([one, other]: [Rgb; 2], phase: Option<f64>) -> Rgb {
    match phase {
        None => one.mix(other, 0.5),
        Some(..0.5) => one,
        Some(_) => other,
    }
}
