//! The board of every dice race. From the top: the sky, car 1's lane, the strip of numbered spots,
//! car 2's lane, and the tilde track that maps the whole race.

mod crowd;
mod glyph_lanes;
mod pixel_lanes;
mod ruler;
mod sky;
mod strip;

use std::time::Duration;

use super::scene::{Racer, Scene};
use crate::dice::rally::MAX_SHIFTS;
use crate::dice::{Move, RaceCar, Step};
use crate::tui::style::Place;
use crate::tui::widgets::prelude::*;
use ruler::Ruler;

/// The rows of the strip, of its labels and of the map.
const TEXT_ROWS: u16 = 3;

pub struct Board<'a> {
    pub scene: &'a Scene<'a>,
    pub place: &'a Place,
    /// The spots that the selected answer can land on.
    pub landings: Vec<u32>,
    /// Whether car 2 has a driver with a face.
    pub has_portrait: bool,
    /// The result in large letters, and the time for which the crowd has cheered it.
    pub banner: Option<(&'a str, Rgb, Duration)>,
    pub ui: Ui<'a>,
}

impl Widget for &Board<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let rows = area.height.saturating_sub(TEXT_ROWS);
        let car = Sheet::Racers.fitting(
            "racer",
            i32::from(area.width / 5) + 4,
            2 * i32::from(rows / 3) - 1,
        );
        let is_rich = self.ui.display.is_rich() && rows >= 8 && area.width >= 50;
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
        let ruler = Ruler::new(
            self.scene,
            area.width.into(),
            if is_rich { car.width() } else { RaceCar::WIDTH.into() },
        );
        if is_rich {
            let picture = sky.union(lower);
            self.paint(picture, [upper, lower], car, ruler).render(picture, buffer);
        } else {
            self.draw_glyphs(sky, [upper, lower], ruler, buffer);
        }
        self.draw_sky(sky, buffer);
        self.draw_strip(&mut Surface::new(strip, buffer), ruler);
        self.draw_map(&mut Surface::new(map, buffer));
        for (racer, lane) in self.scene.racers.iter().zip([upper, lower]) {
            let roof =
                Rect { y: lane.y + if is_rich { 1 } else { lane.height.clamp(2, 4) - 2 }, ..lane };
            self.draw_tag(&mut Surface::new(roof, buffer), racer, ruler);
        }
    }
}

impl Board<'_> {
    /// A shade of the track's surface that text is easy to read on.
    fn label_ground(&self) -> Rgb {
        self.place.track_colors(self.ui.theme).surface.mix(self.ui.theme.background, 0.65)
    }

    /// Says who drives a car, or what is happening to it. For a car out of view it is a pointer.
    fn draw_tag(&self, lane: &mut Surface, racer: &Racer, ruler: Ruler) {
        let (theme, car) = (self.ui.theme, ruler.car(racer.position));
        let own = racer.color.bold().bg(self.label_ground().into());
        let (text, style) = match racer.step.map(|(step, done)| callout(step, done, theme)) {
            _ if car.end <= 0 => (format!("◂ {} on {}", racer.name, racer.spot()), own),
            _ if car.end > lane.width => (format!("{} on {} ▸", racer.name, racer.spot()), own),
            Some((text, color)) => {
                (format!(" {text} "), color.bold().bg(theme.background.into()).reversed())
            }
            None => (racer.name.to_owned(), own),
        };
        let width = to_i32(text.chars().count());
        let x = if car.end + 1 + width <= lane.width { car.end + 1 } else { car.start - 1 - width };
        lane.label(x.min(lane.width - width - 1).max(1), 0, &text, style);
    }
}

fn callout(step: Step, done: f64, theme: &Theme) -> (String, Rgb) {
    match step {
        Step::Roll { choice: Move::Regular, .. } => ("regular".to_owned(), theme.muted),
        Step::Roll { .. } => ("double or nothing".to_owned(), theme.muted),
        Step::Shift { roll, face } => (format!("SHIFT {roll} to {face}"), theme.accent),
        Step::Drive { from, to, .. } if from == to => ("STALLED".to_owned(), theme.danger),
        Step::Drive { choice, from, to } => {
            let count = ceil(done * f64::from(to - from)).max(1);
            if choice == Move::Double {
                (format!("DOUBLE! {count}"), theme.accent)
            } else {
                (count.to_string(), theme.text)
            }
        }
        Step::Jump { from, to } if to > from => ("RAMP!".to_owned(), theme.good),
        Step::Jump { .. } => ("OIL!".to_owned(), theme.danger),
        Step::Shunted { .. } => ("SHUNTED!".to_owned(), theme.danger),
        Step::Slipstream => ("SLIPSTREAM +●".to_owned(), theme.good),
    }
}

/// The sign and the colour of a ramp or of oil.
pub fn jump_mark([from, to]: [u32; 2], theme: &Theme) -> (char, Rgb) {
    if to > from { ('/', theme.good) } else { ('@', theme.danger) }
}

/// The shifts in hand, and the room for more.
pub fn shifts(count: usize) -> String {
    (0..MAX_SHIFTS).map(|shift| if shift < count { '●' } else { '·' }).collect()
}
