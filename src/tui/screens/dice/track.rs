//! The two lanes, the spots that a move can reach, and the tilde track with its numbers.

use std::collections::BTreeMap;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;

use super::playback::Playback;
use super::{cars, jumps};
use crate::dice::{self, Move, RaceCar, RaceGame, Rival};
use crate::tui::look::Look;
use crate::tui::pixels::{Pixels, Sheet, Spot, Sprite, racer};
use crate::tui::theme::{BLACK, Rgb};
use crate::tui::ui::Ui;
use crate::tui::widgets::Surface;
use crate::util::num::{round, signed};

/// A car with its driver's name.
pub struct Racer {
    pub name: &'static str,
    pub car: RaceCar,
    pub color: Rgb,
    pub rival: Option<Rival>,
    pub playback: Playback,
}

/// The rows of a lane on a screen of a size. From 6 on, the cars are made of pixels.
pub fn lane_rows(screen: Size, look: Look) -> u16 {
    match (screen.width, screen.height) {
        (170.., 46..) if look.is_rich() => 10,
        (130.., 38..) if look.is_rich() => 8,
        (100.., 29..) if look.is_rich() => 6,
        (_, 36..) => 5,
        (_, 20..) => 3,
        _ => 2,
    }
}

/// The smallest lanes have no line between them.
pub fn height(lane_rows: u16) -> u16 {
    2 * lane_rows + u16::from(lane_rows > 2) + 2
}

/// Maps spots to the columns of a car's nose.
#[derive(Clone, Copy)]
pub struct Scale {
    start: i32,
    pub finish: i32,
    edge: i32,
    /// The picture of the cars, unless they are the classic ones.
    sprite: Option<&'static Sprite>,
    pub lane_rows: i32,
    length: u32,
}

impl Scale {
    pub fn new(area: Rect, track: &dice::Track) -> Self {
        let (width, lane_rows) = (i32::from(area.width), i32::from(area.height - 2) / 2);
        let sprite =
            (lane_rows >= 6).then(|| Sheet::Racers.fitting("racer", width, 2 * lane_rows - 2));
        let start = sprite.map_or(RaceCar::WIDTH.into(), |sprite| sprite.width() + 1);
        Self {
            start,
            finish: width - 1 - (width / 9).max(7),
            edge: width - 2,
            sprite,
            lane_rows,
            length: track.length(),
        }
    }

    pub fn per_spot(self) -> f64 {
        f64::from(self.finish - self.start) / f64::from(self.length)
    }

    pub fn column(self, spot: u32) -> f64 {
        (f64::from(self.start) + f64::from(spot) * self.per_spot()).min(self.edge.into())
    }

    fn car_width(self) -> i32 {
        self.sprite.map_or(RaceCar::WIDTH.into(), Sprite::width)
    }

    fn nose(self, racer: &Racer) -> i32 {
        round(racer.playback.between(|spot| self.column(spot)))
    }
}

/// Where a move can end.
pub struct Reach {
    seat: usize,
    /// Each spot with the number of faces that lead there. All past the line count as the line.
    spots: BTreeMap<u32, usize>,
    faces: usize,
    /// Where the move lands before any jump.
    landings: Vec<u32>,
}

impl Reach {
    pub fn new(seat: usize, choice: Move, game: &RaceGame) -> Self {
        let (from, die, mut spots) = (game.positions()[seat], game.die(), BTreeMap::new());
        for end in game.track().ends(from, choice, die) {
            *spots.entry(end).or_default() += 1;
        }
        let landings = die.faces().map(|roll| from + choice.spaces(roll)).collect();
        Self { seat, spots, faces: die.faces().count(), landings }
    }
}

pub struct Track<'a> {
    pub course: &'a dice::Track,
    pub racers: &'a [Racer; 2],
    pub reach: Option<Reach>,
    pub ui: Ui<'a>,
}

impl Widget for &Track<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (theme, scale) = (self.ui.theme, Scale::new(area, self.course));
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
                jumps::draw_glyphs(&mut lane, wheel_row, self.course, scale, theme);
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
        self.draw_ruler(&mut surface.part(0, road.height.into(), surface.width, 2), scale);
    }
}

impl Track<'_> {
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
            if self.ui.look.has_blocks() {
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
        pixels.fill(Spot::new(0, 2 + lane_height, width, lane_height), theme.road.mix(BLACK, 0.08));
        racer::kerb(&mut pixels, 0, theme);
        for x in (2..width).step_by(12) {
            pixels.row(x..x + 6, 1 + lane_height, theme.marking.mix(theme.road, 0.4));
        }
        pixels.fill(Spot::new(scale.start + 1, 2, 1, height), theme.marking.mix(theme.road, 0.55));
        for (column, row) in (0..3).flat_map(|column| (1..height / 2).map(move |row| (column, row)))
        {
            let color = if (column + row) % 2 == 0 { theme.text } else { theme.background };
            pixels.fill(Spot::new(scale.finish + 2 * column, 2 * row, 2, 2), color);
        }
        for ((seat, racer), floor) in
            self.racers.iter().enumerate().zip([1 + lane_height, height - 1])
        {
            jumps::paint(&mut pixels, floor, self.course, scale, theme);
            for (spot, _) in self.marks(seat) {
                let x = round(scale.column(spot));
                pixels.oval(Spot::new(x - 1, floor - 3, 3, 2), |down| {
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
                    if scale.sprite.is_some() && self.course.has_jumps() {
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
        if !jumps::signs_fit(self.course, scale) {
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
                self.course,
                scale,
                is_reached,
                car,
                self.ui.theme,
            );
        }
    }

    fn draw_ruler(&self, surface: &mut Surface, scale: Scale) {
        let theme = self.ui.theme;
        surface.fill(theme.on(theme.grass.mix(theme.background, 0.4)));
        surface.run(0..surface.width, 0, '~', theme.good);
        let is_reached =
            |spot| self.reach.as_ref().is_some_and(|reach| reach.spots.contains_key(&spot));
        // The spots that matter most go first, and another is left out if it would touch one.
        let rank = |spot: u32| (!is_reached(spot), spot != scale.length, !spot.is_multiple_of(5));
        let mut spots: Vec<_> = (0..=scale.length)
            .filter(|&spot| scale.per_spot() >= 4.0 || rank(spot) != (true, true, true))
            .collect();
        spots.sort_by_key(|&spot| rank(spot));
        let mut taken: Vec<Spot> = Vec::new();
        for spot in spots {
            let (x, number) = (round(scale.column(spot)), spot.to_string());
            let place = Spot::new(x, 1, signed(number.len()), 1);
            if taken
                .iter()
                .all(|other| !other.intersects(Spot { x: x - 1, width: place.width + 2, ..place }))
            {
                let style = match rank(spot) {
                    (false, ..) => theme.accent.bold().reversed(),
                    (true, true, true) => theme.muted.into(),
                    _ => theme.text.bold(),
                };
                surface.label(x, 1, &number, style);
                taken.push(place);
            }
        }
    }
}
