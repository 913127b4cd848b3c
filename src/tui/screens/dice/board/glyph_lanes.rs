//! The scenery, the lanes and the classic cars, in characters.

use super::{Board, Ruler, jump_mark};
use crate::dice::{Move, RaceCar, Step};
use crate::tui::widgets::Countryside;
use crate::tui::widgets::prelude::*;

impl Board<'_> {
    pub(super) fn draw_glyphs(
        &self,
        sky: Rect,
        lanes: [Rect; 2],
        ruler: Ruler,
        buffer: &mut Buffer,
    ) {
        let (theme, track) = (self.ui.theme, &self.scene.contest.track);
        // The scenery would make the banner hard to read.
        if self.banner.is_none() {
            Countryside { place: self.place, scroll: ruler.scroll / 2, fallen: 0, theme }
                .render(sky, buffer);
        }
        Blank(theme.on(self.label_ground())).render(lanes[0].union(lanes[1]), buffer);
        for ((number, racer), lane) in (1..).zip(&self.scene.racers).zip(lanes) {
            let mut lane = Surface::new(lane, buffer);
            let (x, mut y) = (ruler.car(racer.position).start, (lane.height - 1).min(3));
            for row in 0..lane.height {
                lane.art(
                    ruler.spot(track.length()).start,
                    row,
                    cycle(&["# #", " # "], row),
                    theme.text,
                );
            }
            lane.run(ruler.car(0.0).start..x, y, '_', racer.color);
            for jump in track.jumps() {
                let ((sign, color), columns) = (jump_mark(jump, theme), ruler.spot(jump[0]));
                lane.art(
                    columns.start + (ruler.pitch - 3) / 2,
                    y,
                    if sign == '/' { "_/|" } else { "(@)" },
                    color.bold(),
                );
            }
            let (mut roof, mut wheels) = RaceCar::new(number).art();
            match racer.step.map(|(step, done)| (step, floor(done * 8.0))) {
                Some((Step::Drive { from, to, .. }, frame)) if from == to => {
                    lane.art(x + 7, y, cycle(&[".", ".o", ".oO", " oO"], frame / 2), theme.muted);
                }
                Some((Step::Drive { choice: Move::Double, .. }, frame)) => {
                    lane.art(x - 6, y, cycle(&["-==≡≡≡", " -=≡≡≡"], frame), theme.accent.bold());
                }
                Some((Step::Jump { from, to }, 1..7)) if to > from => y -= i32::from(y > 1),
                // The spinning car is seen from the front on every other frame.
                Some((Step::Jump { from, to } | Step::Shunted { from, to }, frame))
                    if to < from && frame % 2 == 0 =>
                {
                    (roof, wheels) = (roof.replace('_', " "), "~ O=O ~");
                }
                _ => {}
            }
            lane.label(x, y - 1, &roof, racer.color.bold());
            lane.label(x, y, wheels, racer.color.bold());
        }
    }
}
