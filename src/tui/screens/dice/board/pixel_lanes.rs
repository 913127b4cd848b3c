//! The scenery, the lanes and the cars, in pixels.

use std::f64::consts::TAU;

use super::{Board, Racer, Ruler, crowd, jump_mark};
use crate::dice::{Move, Step};
use crate::tui::pixels::racer;
use crate::tui::widgets::prelude::*;

impl Board<'_> {
    pub(super) fn paint(&self, area: Rect, lanes: [Rect; 2], car: &Sprite, ruler: Ruler) -> Pixels {
        let (theme, track) = (self.ui.theme, &self.scene.contest.track);
        let mut pixels = Pixels::new(area, theme.road);
        let pixel_row = |y: u16| 2 * i32::from(y - area.y);
        let (top, finish) = (pixel_row(lanes[0].y), ruler.spot(track.length()));
        racer::track(&mut pixels, self.place, top, -ruler.scroll / 4, theme);
        if top >= 14 {
            crowd::paint(&mut pixels, finish.start, top - 2, self.mood(), theme);
        }
        if self.banner.is_some() {
            pixels.tint(PixelRect::new(0, 0, pixels.width, top), theme.background, 0.85);
        }
        for spot in (1..track.length()).step_by(2) {
            pixels.tint(
                PixelRect::new(ruler.spot(spot).start, top, ruler.pitch, pixels.height),
                WHITE,
                0.05,
            );
        }
        pixels.tint(PixelRect::new(ruler.spot(0).end, top, 1, pixels.height), WHITE, 0.35);
        let square = 1 + i32::from(ruler.pitch > 3);
        for (x, y) in
            (0..ruler.pitch).flat_map(|x| (top..pixel_row(area.bottom())).map(move |y| (x, y)))
        {
            pixels.set(
                finish.start + x,
                y,
                cycle(&[theme.text, theme.background], x / square + y / square),
            );
        }
        for (racer, lane) in self.scene.racers.iter().zip(lanes) {
            let floor = pixel_row(lane.bottom()) - i32::from(lane.height > 4);
            // The spot that counts is the one under the car's nose.
            let own_spot = PixelRect::new(
                ruler.spot(racer.spot()).start,
                pixel_row(lane.y),
                ruler.pitch,
                2 * i32::from(lane.height),
            );
            pixels.tint(own_spot, racer.color, 0.25);
            for jump @ [from, to] in track.jumps() {
                let sprite = Sheet::Racers.fitting(
                    if to > from { "ramp" } else { "oil" },
                    ruler.pitch + 2,
                    car.height() * 2 / 3,
                );
                let x = ruler.spot(from).start + (ruler.pitch - sprite.width()) / 2;
                pixels.stand(sprite, x, floor, &Palette::new(jump_mark(jump, theme).1, theme));
            }
            let rect = car.at(ruler.car(racer.position).start, floor - car.height());
            let trail = ruler.car(0.0).start..rect.x + rect.width / 5;
            pixels.tint(
                PixelRect::new(trail.start, floor - 2, trail.end - trail.start, 1),
                racer.color,
                0.55,
            );
            paint_car(&mut pixels, car, rect, racer, theme);
        }
        pixels
    }
}

fn paint_car(
    pixels: &mut Pixels,
    sprite: &Sprite,
    mut car: PixelRect,
    racer: &Racer,
    theme: &Theme,
) {
    let (step, done) = racer.step.map_or((None, 0.0), |(step, done)| (Some(step), done));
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
        Some(Step::Slipstream) => {
            for streak in 0..3 {
                let x = car.right() + car.width / 2 - (3 * frame + 5 * streak) % (car.width / 2);
                pixels.row(x..x + car.width / 4, car.y + car.height * (streak + 1) / 4, theme.good);
            }
        }
        _ => {}
    }
    racer::car(pixels, sprite, car, (racer.color, racer.rival), floor(racer.position * 3.0), theme);
    for (puff, (x, color)) in (0..5).zip(puffs.into_iter().cycle()) {
        let (age, size) = (1.5 * done - 0.15 * f64::from(puff), f64::from(car.height));
        if (0.0..0.9).contains(&age) {
            let x = f64::from(x) + age * size * f64::from(puff % 3 - 1) * 0.6;
            pixels.disc(
                x,
                f64::from(car.y) + size * (0.5 - 0.6 * age),
                size * (0.08 + 0.16 * age),
                color.mix(theme.road, 0.7 * age),
            );
        }
    }
}
