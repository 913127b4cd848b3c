//! The board of every dice race. From the top: the sky, car 1's lane, the strip of numbered spots,
//! car 2's lane, and the tilde track that maps the whole race.

mod crowd;
mod glyph_lanes;
mod marks;
mod parts;
mod pixel_lanes;
mod ruler;
mod sky;
mod strip;
mod tag;

use std::time::Duration;

use super::scene::{Racer, Scene};
use crate::dice::RaceCar;
use crate::tui::pixels::{Sheet, Sprite};
use crate::tui::prelude::*;
use crate::tui::style::{DisplayOptions, Place, Rgb};
pub use crate::tui::widgets::JumpKind;
use crate::tui::widgets::Surface;
pub use marks::{Mark, MarkKind, shifts};
use ruler::Ruler;

/// The rows of the strip's numbers, of its signs and of the map.
const TEXT_ROWS: u16 = 3;

pub struct Board<'a> {
    pub scene: &'a Scene<'a>,
    pub place: Place,
    pub marks: Vec<Mark>,
    /// Whether car 2 has a driver with a face.
    pub has_portrait: bool,
    pub banner: Option<Banner>,
    /// Whether a message is about to hide the parts in the sky.
    pub is_sky_covered: bool,
    pub ui: Ui<'a>,
}

/// The result in large letters.
#[derive(Debug, Clone, Copy)]
pub struct Banner {
    pub words: &'static str,
    pub color: Rgb,
    pub cheered_for: Duration,
}

/// Where the parts of the board go.
struct Areas {
    sky: Rect,
    lanes: [Rect; 2],
    strip: Rect,
    map: Rect,
    /// `None` if the cars are drawn in characters.
    car: Option<&'static Sprite>,
}

impl Areas {
    fn new(area: Rect, display: DisplayOptions) -> Self {
        let rows = area.height.saturating_sub(TEXT_ROWS);
        let is_rich = display.is_rich() && rows >= 8 && area.width >= 50;
        let car = Sheet::Racers.fitting(
            "saloon",
            i32::from(area.width / 5) + 4,
            2 * i32::from(rows / 3) - 1,
        );
        let lane_rows = if is_rich {
            (rows / 3).clamp(4, to_u16(to_usize(car.height())) / 2 + 2)
        } else {
            (rows / 3).clamp(2, 5)
        };
        let [sky, upper, strip, lower, map] = area.layout(&Layout::vertical([
            Fill(1),
            Length(lane_rows),
            Length(2),
            Length(lane_rows),
            Length(1),
        ]));
        Self { sky, lanes: [upper, lower], strip, map, car: is_rich.then_some(car) }
    }
}

impl Widget for &Board<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Areas { sky, lanes, strip, map, car } = Areas::new(area, self.ui.display);
        let car_width = car.map_or(RaceCar::WIDTH.into(), Sprite::width);
        let ruler = Ruler::new(self.scene, area.width.into(), car_width);
        if let Some(car) = car {
            let picture = sky.union(lanes[1]);
            self.paint(picture, lanes, car, ruler).render(picture, buffer);
        } else {
            self.draw_glyphs(sky, lanes, ruler, buffer);
        }
        self.draw_sky(sky, buffer);
        let are_parts_in_sky = sky.height >= parts::MIN_SKY_ROWS && !self.is_sky_covered;
        if are_parts_in_sky {
            self.draw_parts(sky, buffer);
        }
        self.draw_strip(&mut Surface::new(strip, buffer), ruler);
        self.draw_map(&mut Surface::new(map, buffer));
        for (racer, lane) in self.scene.racers.iter().zip(lanes) {
            let roof_row = if car.is_some() { 1 } else { lane.height.clamp(2, 4) - 2 };
            let roof = Rect { y: lane.y + roof_row, ..lane };
            let has_parts = !are_parts_in_sky && !racer.rules.parts.is_empty();
            self.draw_tag(&mut Surface::new(roof, buffer), racer, has_parts, ruler);
        }
    }
}

impl Board<'_> {
    /// Where text would cover nothing that matters: between the dice, and else the whole sky.
    pub fn scenery_areas(&self, area: Rect) -> [Rect; 2] {
        let sky = Areas::new(area, self.ui.display).sky;
        let between = self.sky_areas(sky).between;
        [Rect { x: between.x, width: between.width, ..sky }, sky]
    }

    /// A shade of the track's surface that text is easy to read on.
    fn label_ground(&self) -> Rgb {
        self.place.track_colors(self.ui.theme).surface.mix(self.ui.theme.background, 0.65)
    }

    fn mark_on(&self, spot: u32) -> Option<MarkKind> {
        self.marks.iter().find(|mark| mark.spot == spot).map(|mark| mark.kind)
    }
}
