//! What is drawn over the scenery: both dice, the rival's portrait and the result.

use super::Board;
use super::crowd::Mood;
use crate::dice::{Move, Step};
use crate::tui::screens::dice::die::DieFace;
use crate::tui::widgets::Portrait;
use crate::tui::widgets::prelude::*;

impl Board<'_> {
    pub(super) fn draw_sky(&self, sky: Rect, buffer: &mut Buffer) {
        let (ui, racers) = (self.ui, &self.scene.racers);
        if sky.height < if ui.display.is_rich() { 4 } else { 3 } {
            return;
        }
        let (die_rows, face_rows) = match sky.height {
            10.. if ui.display.is_rich() && sky.width >= 100 => (7, 8 * (sky.height / 16).max(1)),
            8.. if sky.width >= 100 => (4, 8),
            _ => (4, 4),
        };
        let band = Rect {
            y: sky.y + (sky.height.saturating_sub(face_rows) / 4).min(2),
            height: face_rows.min(sky.height),
            ..sky
        };
        let (die_width, face_width) =
            (Length(2 * die_rows + 2), Length(u16::from(self.has_portrait) * (2 * face_rows + 2)));
        let [own_die, between, other_die, face] = band
            .inner(Margin::new(1, 0))
            .layout(&Layout::horizontal([die_width, Fill(1), die_width, face_width]));
        for (racer, area) in racers.iter().zip([own_die, other_die]) {
            let (face, tumble) = match (racer.step, racer.face) {
                (Some((Step::Roll { roll, .. }, done)), _) => (roll, 1.0 - done),
                (_, Some(face)) => (face, 0.0),
                _ => continue,
            };
            DieFace { face, tumble, color: racer.color, ui }.render(area, buffer);
        }
        if self.has_portrait {
            Portrait { rival: racers[1].rival, ui }.render(face, buffer);
        }
        if let Some((words, color, _)) = self.banner {
            let (colors, place) = (
                [color.mix(WHITE, 0.4), color],
                between.inner(Margin::new(1, (between.height > 5).into())),
            );
            let big = BigText::new(words, &colors, ui.display);
            if big.fits(place) {
                big.render(place, buffer);
            } else {
                let label = middle(sky, to_u16(words.len()) + 2, 1);
                format!(" {words} ")
                    .fg(color)
                    .bg(ui.theme.background)
                    .bold()
                    .reversed()
                    .render(label, buffer);
            }
        }
    }

    pub(super) fn mood(&self) -> Mood {
        let reaction = |(step, done): (Step, f64)| match step.path()? {
            [from, to] if to <= from => Some(Mood::Groaning),
            _ if matches!(step, Step::Drive { choice: Move::Regular, .. }) => None,
            _ => Some(Mood::Cheering(floor(4.0 * done))),
        };
        let at_end = self.banner.map(|(.., age)| Mood::Cheering(floor(7.0 * age.as_secs_f64())));
        at_end
            .or(self.scene.racers.iter().find_map(|racer| reaction(racer.step?)))
            .unwrap_or(Mood::Watching)
    }
}
