//! The scenery, the lanes and the cars, in pixels.

use std::f64::consts::TAU;

use super::{Board, JumpKind, MarkKind, Racer, Ruler, crowd, parts};
use crate::dice::{Move, ShiftSource, Step};
use crate::tui::pixels::parts::Build;
use crate::tui::pixels::racer::{self, CarStyle};
use crate::tui::pixels::{Palette, PixelRect, Pixels, Sheet, Sprite};
use crate::tui::prelude::*;
use crate::tui::style::{BLACK, Rgb, WHITE};
use crate::util::named::Named;

/// Parts would blot out a narrower car, so it shows only those that stick out.
const MIN_DETAILED_WIDTH: i32 = 24;

impl Board<'_> {
    pub(super) fn paint(&self, area: Rect, lanes: [Rect; 2], car: &Sprite, ruler: Ruler) -> Pixels {
        let mut pixels = Pixels::new(area, self.ui.theme.road);
        let width = pixels.width;
        let lanes = lanes.map(|lane| {
            PixelRect::new(0, 2 * i32::from(lane.y - area.y), width, 2 * i32::from(lane.height))
        });
        let top = lanes[0].y;
        self.paint_scenery(&mut pixels, top, ruler);
        self.paint_markings(&mut pixels, top, ruler);
        for (racer, lane) in self.scene.racers.iter().zip(lanes) {
            self.paint_lane(&mut pixels, lane, racer, car, ruler);
        }
        pixels
    }

    /// The track begins in the row `top`.
    fn paint_scenery(&self, pixels: &mut Pixels, top: i32, ruler: Ruler) {
        let theme = self.ui.theme;
        racer::track(pixels, &self.place, top, -ruler.scroll / 4, theme);
        if top >= 14 {
            let finish = ruler.spot(self.scene.game.track().length());
            crowd::paint(pixels, finish.start, top - 2, self.mood(), theme);
        }
        if self.banner.is_some() {
            pixels.tint(PixelRect::new(0, 0, pixels.width, top), theme.background, 0.85);
        }
    }

    /// The stripes of the spots, the start line, the finish, and where a lesson's answers end.
    fn paint_markings(&self, pixels: &mut Pixels, top: i32, ruler: Ruler) {
        let theme = self.ui.theme;
        let length = self.scene.game.track().length();
        let height = pixels.height;
        let stripe = |spot| PixelRect::new(ruler.spot(spot).start, top, ruler.pitch, height);
        for spot in (1..length).step_by(2) {
            pixels.tint(stripe(spot), WHITE, 0.05);
        }
        pixels.tint(PixelRect::new(ruler.spot(0).end, top, 1, height), WHITE, 0.35);
        let square = 1 + i32::from(ruler.pitch > 3);
        for x in 0..ruler.pitch {
            for y in top..height {
                let color = cycle(&[theme.text, theme.background], x / square + y / square);
                pixels.set(ruler.spot(length).start + x, y, color);
            }
        }
        for spot in 0..=length {
            if let Some(mark @ (MarkKind::Better | MarkKind::Worse)) = self.mark_on(spot) {
                pixels.tint(stripe(spot), mark.color(theme), 0.45);
            }
        }
    }

    fn paint_lane(
        &self,
        pixels: &mut Pixels,
        lane: PixelRect,
        racer: &Racer,
        car: &Sprite,
        ruler: Ruler,
    ) {
        let theme = self.ui.theme;
        let floor = lane.bottom() - i32::from(lane.height > 8);
        // The spot that counts is the one under the car's nose.
        let own_spot = PixelRect { x: ruler.spot(racer.spot()).start, width: ruler.pitch, ..lane };
        pixels.tint(own_spot, racer.color, 0.25);
        let car = Sheet::Racers.nearest(racer.rules.model.name(), car.width());
        let rect = car.at(ruler.car(racer.position).start, floor - car.height());
        let trail_start = ruler.car(0.0).start;
        let trail_end = rect.x + rect.width / 5;
        pixels.tint(
            PixelRect::new(trail_start, floor - 2, trail_end - trail_start, 1),
            racer.color,
            0.55,
        );
        for jump @ [start, _] in self.scene.game.track().jumps() {
            let kind = JumpKind::of(jump);
            let sprite =
                Sheet::Racers.fitting(kind.name(), 2 * ruler.pitch + 1, car.height() * 3 / 4);
            let x = ruler.spot(start).start + (ruler.pitch - sprite.width()) / 2;
            pixels.stand(sprite, x, floor, &Palette::new(kind.color(theme), theme));
        }
        paint_car(pixels, car, rect, racer, theme);
        parts::paint_acting_part(pixels, rect, lane.y, racer, theme);
    }
}

fn paint_car(
    pixels: &mut Pixels,
    sprite: &Sprite,
    mut car: PixelRect,
    racer: &Racer,
    theme: &Theme,
) {
    let step = racer.step.map(|(step, _)| step);
    let done = racer.step.map_or(0.0, |(_, done)| done);
    let frame = floor(done * 14.0);
    // The corner that smoke or sparks come from, and their colour.
    let mut puffs = None;
    match step {
        Some(Step::Drive { from, to, .. }) if from == to => {
            car.x += frame % 2 * i32::from(done < 0.6);
            puffs = Some((car.right() - car.width / 6, theme.muted));
        }
        Some(Step::Drive { choice: Move::Double, .. }) => racer::flame(pixels, car, frame, theme),
        Some(Step::Jump { from, to }) if to > from => {
            pixels.tint(PixelRect { y: car.bottom() - 1, height: 1, ..car }, BLACK, 0.4);
            car.y -= round(f64::from(car.height.min(12)) * 1.8 * done * (1.0 - done));
            racer::flame(pixels, car, frame, theme);
        }
        Some(Step::Jump { .. }) => {
            let facing = (2.0 * TAU * done).cos();
            let width = round(f64::from(car.width) * facing.signum() * (0.4 + 0.6 * facing.abs()));
            car = PixelRect { x: car.x + (car.width - width) / 2, width, ..car };
        }
        Some(Step::Shunted { .. }) => {
            car.y -= frame % 2;
            puffs = Some((car.right(), theme.accent));
        }
        Some(Step::GainsShift { source: ShiftSource::Slipstream, .. }) => {
            for streak in 0..3 {
                let x = car.right() + car.width / 2 - (3 * frame + 5 * streak) % (car.width / 2);
                pixels.row(x..x + car.width / 4, car.y + car.height * (streak + 1) / 4, theme.good);
            }
        }
        _ => {}
    }
    let style = CarStyle { color: racer.color, rival: racer.rival };
    let paint_body = |pixels: &mut Pixels| {
        racer::car(pixels, sprite, car, style, floor(racer.position * 3.0), theme);
    };
    paint_body(pixels);
    // A spinning car is drawn narrower, and its parts would not turn with it.
    if car.width == sprite.width() {
        let build = Build { model: racer.rules.model, parts: &racer.rules.parts };
        build.paint_parts_on_racer(pixels, car, theme);
        if car.width < MIN_DETAILED_WIDTH {
            paint_body(pixels);
        }
    }
    if let Some((x, color)) = puffs {
        paint_puffs(pixels, PixelRect { x, ..car }, color, done, theme);
    }
}

/// Smoke or sparks that rise from the left edge of `source`.
fn paint_puffs(pixels: &mut Pixels, source: PixelRect, color: Rgb, done: f64, theme: &Theme) {
    let size = f64::from(source.height);
    for puff in 0..5 {
        let age = 1.5 * done - 0.15 * f64::from(puff);
        if (0.0..0.9).contains(&age) {
            let x = f64::from(source.x) + age * size * f64::from(puff % 3 - 1) * 0.6;
            let y = f64::from(source.y) + size * (0.5 - 0.6 * age);
            pixels.disc(x, y, size * (0.08 + 0.16 * age), color.mix(theme.road, 0.7 * age));
        }
    }
}
