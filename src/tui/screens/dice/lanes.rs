//! The two lanes, with their cars, their jumps and the spots that a move can reach.

use super::racer::Racer;
use super::reach::Reach;
use super::scale::Scale;
use super::{cars, jumps, ruler};
use crate::dice::Track;
use crate::tui::pixels::racer;
use crate::tui::widgets::prelude::*;

pub struct Lanes<'a> {
    pub track: &'a Track,
    pub racers: &'a [Racer; 2],
    pub reach: Option<Reach>,
    pub ui: Ui<'a>,
}

impl Widget for &Lanes<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (theme, scale) = (self.ui.theme, Scale::new(area, self.track));
        let road = Rect { height: area.height - 2, ..area };
        let tops = [0, i32::from(road.height) - scale.lane_rows];
        if let Some(sprite) = scale.sprite {
            self.paint(road, scale, sprite).render(road, buffer);
        }
        let mut surface = Surface::new(area, buffer);
        if scale.sprite.is_none() {
            self.draw_road(&mut surface.part(0, 0, surface.width, road.height.into()), scale);
        }
        for (seat, (racer, top)) in self.racers.iter().zip(tops).enumerate() {
            // In pixels, the first row is the kerb's.
            let top = top + i32::from(scale.sprite.is_some() && seat == 0);
            let mut lane = surface.part(0, top, surface.width, scale.lane_rows);
            let (nose, wheel_row) = (scale.nose(racer), cars::wheel_row(scale.lane_rows));
            if scale.sprite.is_none() {
                lane.run(1..nose + 1 - scale.car_width(), wheel_row, '_', racer.color);
                jumps::draw_glyphs(&mut lane, wheel_row, self.track, scale, theme);
            }
            self.draw_marks(&mut lane, scale, seat);
            let label = format!("{} {}/{}", racer.name, racer.playback.spot(), scale.length);
            if scale.sprite.is_some() {
                lane.label(1, 0, &label, racer.color.bold());
            } else {
                cars::draw_classic(&mut lane, nose, racer, &label, theme);
            }
        }
        self.draw_signs(&mut surface, scale);
        ruler::draw(
            &mut surface.part(0, road.height.into(), surface.width, 2),
            scale,
            self.reach.as_ref(),
            theme,
        );
    }
}

impl Lanes<'_> {
    /// The spots that a car may move to, with the faces that lead there.
    fn marks(&self, seat: usize) -> impl Iterator<Item = (u32, usize)> {
        let (reach, from) = (
            self.reach.iter().filter(move |reach| reach.seat == seat),
            self.racers[seat].car.position(),
        );
        reach.flat_map(|reach| reach.spots.clone()).filter(move |&(spot, _)| spot != from)
    }

    fn draw_road(&self, surface: &mut Surface, scale: Scale) {
        let theme = self.ui.theme;
        surface.fill(theme.on(theme.road));
        for x in (1..surface.width).step_by(6).filter(|_| scale.lane_rows > 2) {
            surface.run(x..x + 3, scale.lane_rows, '─', theme.border);
        }
        for y in 0..surface.height {
            if self.ui.display.has_blocks() {
                surface.art(scale.finish, y, "▀▄", theme.text);
            } else {
                surface.put(scale.finish + y % 2, y, '#', theme.text.bold().reversed());
            }
        }
    }

    fn paint(&self, road: Rect, scale: Scale, sprite: &Sprite) -> Pixels {
        let theme = self.ui.theme;
        let mut pixels = Pixels::new(road, theme.road);
        let (width, height, lane_height) = (pixels.width, pixels.height, 2 * scale.lane_rows);
        pixels.fill(
            PixelRect::new(0, 2 + lane_height, width, lane_height),
            theme.road.mix(BLACK, 0.08),
        );
        racer::kerb(&mut pixels, 0, theme);
        for x in (2..width).step_by(12) {
            pixels.row(x..x + 6, 1 + lane_height, theme.marking.mix(theme.road, 0.4));
        }
        pixels.fill(
            PixelRect::new(scale.start + 1, 2, 1, height),
            theme.marking.mix(theme.road, 0.55),
        );
        for (column, row) in (0..3).flat_map(|column| (1..height / 2).map(move |row| (column, row)))
        {
            let color = if (column + row) % 2 == 0 { theme.text } else { theme.background };
            pixels.fill(PixelRect::new(scale.finish + 2 * column, 2 * row, 2, 2), color);
        }
        for ((seat, racer), floor) in
            self.racers.iter().enumerate().zip([1 + lane_height, height - 1])
        {
            jumps::paint(&mut pixels, floor, self.track, scale, theme);
            for (spot, _) in self.marks(seat) {
                let x = round(scale.column(spot));
                pixels.oval(PixelRect::new(x - 1, floor - 3, 3, 2), |down| {
                    theme.accent.mix(theme.warning, down - 0.3)
                });
            }
            cars::paint(&mut pixels, sprite, (scale.nose(racer), floor), racer, theme);
        }
        pixels
    }

    fn draw_marks(&self, lane: &mut Surface, scale: Scale, seat: usize) {
        let (theme, faces) = (self.ui.theme, self.reach.as_ref().map_or(1, |reach| reach.faces));
        let row =
            if scale.sprite.is_some() { lane.height - 3 } else { cars::wheel_row(lane.height) };
        let marks: Vec<_> =
            self.marks(seat).map(|(spot, count)| (round(scale.column(spot)), count)).collect();
        let has_room = faces > 1 && marks.windows(2).all(|pair| pair[1].0 - pair[0].0 >= 4);
        let nose = scale.nose(&self.racers[seat]);
        let width = scale.car_width();
        // Oil may lead back to under the car, where the ruler must do.
        for (x, count) in marks.into_iter().filter(|(x, _)| !(nose - width + 1..=nose).contains(x))
        {
            lane.put(x, row, '▼', theme.accent.bold().bg(theme.road.into()));
            if has_room && lane.height > 2 && (x - 1 > nose || x < nose - width) {
                lane.label(
                    x - 1,
                    if scale.sprite.is_some() && self.track.has_jumps() {
                        row - 2
                    } else {
                        row - 1
                    },
                    &format!("{count}/{faces}"),
                    theme.on(theme.road).patch(theme.accent),
                );
            }
        }
    }

    /// Between the lanes of the classic cars, and else over each lane's ramps and oil.
    fn draw_signs(&self, surface: &mut Surface, scale: Scale) {
        if !jumps::signs_fit(self.track, scale) {
            return;
        }
        let is_reached =
            |spot| self.reach.as_ref().is_some_and(|reach| reach.landings.contains(&spot));
        let car = |seat: usize| {
            scale.nose(&self.racers[seat]) - scale.car_width()..scale.nose(&self.racers[seat]) + 1
        };
        let rows = match scale.sprite {
            Some(_) => vec![(scale.lane_rows - 3, car(0)), (2 * scale.lane_rows - 3, car(1))],
            None => vec![(scale.lane_rows, 0..0)],
        };
        for (row, car) in rows {
            jumps::draw_signs(
                &mut surface.part(0, row, surface.width, 1),
                self.track,
                scale,
                is_reached,
                car,
                self.ui.theme,
            );
        }
    }
}
