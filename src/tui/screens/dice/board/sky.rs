//! What is drawn over the scenery: both dice, the rival's portrait and the result.

use super::crowd::Mood;
use super::{Banner, Board, Racer};
use crate::dice::{Move, Seat, Step};
use crate::tui::prelude::*;
use crate::tui::screens::dice::die::DieFace;
use crate::tui::style::WHITE;
use crate::tui::widgets::{BigText, Portrait, middle};

pub(super) struct SkyAreas {
    dice: [Rect; 2],
    pub between: Rect,
    portrait: Rect,
}

impl Board<'_> {
    pub(super) fn sky_areas(&self, sky: Rect) -> SkyAreas {
        let is_wide = sky.width >= 100;
        let die_rows = if is_wide && sky.height >= 10 && self.ui.display.is_rich() { 7 } else { 4 };
        let face_rows = match sky.height {
            16.. if die_rows > 4 => 8 * (sky.height / 16),
            8.. if is_wide => 8,
            _ => 4,
        };
        let y = sky.y + (sky.height.saturating_sub(face_rows) / 4).min(2);
        let band = Rect { y, height: face_rows.min(sky.height), ..sky }.inner(Margin::new(1, 0));
        let die = Length(2 * die_rows + 2);
        let face = Length(if self.has_portrait { 2 * face_rows + 2 } else { 0 });
        let [own_die, between, other_die, portrait] =
            band.layout(&Layout::horizontal([die, Fill(1), die, face]));
        SkyAreas { dice: [own_die, other_die], between, portrait }
    }

    pub(super) fn draw_sky(&self, sky: Rect, buffer: &mut Buffer) {
        let ui = self.ui;
        if sky.height < if ui.display.is_rich() { 4 } else { 3 } {
            return;
        }
        let areas = self.sky_areas(sky);
        for (racer, area) in self.scene.racers.iter().zip(areas.dice) {
            self.die(racer).as_ref().render(area, buffer);
        }
        if self.has_portrait {
            Portrait { rival: self.scene.racers[Seat::Two].rival, ui }
                .render(areas.portrait, buffer);
        }
        if let Some(banner) = self.banner {
            self.draw_banner(banner, areas.between, buffer);
        }
    }

    fn die(&self, racer: &Racer) -> Option<DieFace<'_>> {
        let (face, tumble) = match racer.step {
            Some((Step::Roll(roll), done)) => (roll.face, 1.0 - done),
            _ => (racer.face?, 0.0),
        };
        Some(DieFace { face, tumble, color: racer.color, ui: self.ui })
    }

    fn draw_banner(&self, Banner { words, color, .. }: Banner, area: Rect, buffer: &mut Buffer) {
        let colors = [color.mix(WHITE, 0.4), color];
        let place = area.inner(Margin::new(1, (area.height > 5).into()));
        let big = BigText::new(words, &colors, self.ui.display);
        if big.fits(place) {
            big.render(place, buffer);
        } else {
            let label =
                format!(" {words} ").fg(color).bg(self.ui.theme.background).bold().reversed();
            label.render(middle(area, to_u16(words.len()) + 2, 1), buffer);
        }
    }

    pub(super) fn mood(&self) -> Mood {
        let reaction = |(step, done): (Step, f64)| match step.path()? {
            [from, to] if to <= from => Some(Mood::Groaning),
            _ if matches!(step, Step::Drive { choice: Move::Regular, .. }) => None,
            _ => Some(Mood::Cheering(floor(4.0 * done))),
        };
        let at_end =
            self.banner.map(|banner| Mood::Cheering(floor(7.0 * banner.cheered_for.as_secs_f64())));
        let to_a_move = self.scene.racers.iter().find_map(|racer| reaction(racer.step?));
        at_end.or(to_a_move).unwrap_or(Mood::Watching)
    }
}
