//! The scenery, the lanes and the classic cars, in characters.

use super::{Board, JumpKind, Racer, Ruler};
use crate::dice::rally::CarModel;
use crate::dice::{Move, RaceCar, Seat, Step};
use crate::tui::pixels::Sheet;
use crate::tui::prelude::*;
use crate::tui::widgets::{Blank, Countryside, Surface};
use crate::util::named::Named;

impl Board<'_> {
    pub(super) fn draw_glyphs(
        &self,
        sky: Rect,
        lanes: [Rect; 2],
        ruler: Ruler,
        buffer: &mut Buffer,
    ) {
        let theme = self.ui.theme;
        // The scenery would make the banner hard to read.
        if self.banner.is_none() {
            Countryside { place: &self.place, scroll: ruler.scroll / 2, fallen: 0, theme }
                .render(sky, buffer);
        }
        Blank(theme.on(self.label_ground())).render(lanes[0].union(lanes[1]), buffer);
        for seat in Seat::BOTH {
            let racer = &self.scene.racers[seat];
            let lane = &mut Surface::new(lanes[seat], buffer);
            let x = ruler.car(racer.position).start;
            let y = (lane.height - 1).min(3);
            self.draw_finish(lane, ruler);
            lane.run(ruler.car(0.0).start..x, y, '_', racer.color);
            self.draw_jumps(lane, y, ruler);
            draw_car(lane, (x, y), seat, racer, theme);
        }
    }

    fn draw_finish(&self, lane: &mut Surface, ruler: Ruler) {
        let x = ruler.spot(self.scene.game.track().length()).start;
        for row in 0..lane.height {
            lane.art(x, row, cycle(&["# #", " # "], row), self.ui.theme.text);
        }
    }

    fn draw_jumps(&self, lane: &mut Surface, y: i32, ruler: Ruler) {
        for jump @ [start, _] in self.scene.game.track().jumps() {
            let kind = JumpKind::of(jump);
            let art = match kind {
                JumpKind::Ramp => "_/|",
                JumpKind::Oil => "~@~",
            };
            let x = ruler.spot(start).start + (ruler.pitch - 3) / 2;
            lane.art(x, y, art, kind.color(self.ui.theme).bold());
        }
    }
}

/// The roof, which has the car's number, and the wheels.
fn art(model: CarModel, seat: Seat) -> [String; 2] {
    if model == CarModel::SALOON {
        let (roof, wheels) = RaceCar::new(seat.number()).art();
        return [roof, wheels.to_owned()];
    }
    let sprite = Sheet::Glyphs.nearest(&format!("{} in lane", model.name()), 0);
    let number = seat.number().to_string();
    [0, 1].map(|row| String::from_utf8_lossy(&sprite.rows[row]).replace('#', &number))
}

/// `(x, y)` is the place of the rear wheel.
fn draw_car(lane: &mut Surface, (x, mut y): (i32, i32), seat: Seat, racer: &Racer, theme: &Theme) {
    let [mut roof, mut wheels] = art(racer.rules.model, seat);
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
            roof = roof.replace('_', " ");
            "~ O=O ~".clone_into(&mut wheels);
        }
        _ => {}
    }
    lane.label(x, y - 1, &roof, racer.color.bold());
    lane.label(x, y, &wheels, racer.color.bold());
}
