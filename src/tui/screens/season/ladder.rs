//! The five rivals on rising steps, with the results against each.

use std::cmp::Ordering;

use crate::dice::Outcome;
use crate::dice::rally::{CarModel, Part};
use crate::dice::season::Season;
use crate::messages;
use crate::tui::pixels::{Palette, PixelRect, Pixels, Sheet, racer};
use crate::tui::prelude::*;
use crate::tui::style::{Character, Rgb};
use crate::tui::widgets::{Blank, Portrait, middle, split_bottom, split_top, wrap};
use crate::util::named::Named;

/// The rows of the lowest step, which hold a name and the results.
const LABEL_ROWS: u16 = 2;

pub struct Ladder<'a> {
    pub season: &'a Season,
    pub ui: Ui<'a>,
}

/// One rival's place on the ladder.
struct Rung {
    index: usize,
    character: &'static Character,
    face: Rect,
    step: Rect,
}

impl Ladder<'_> {
    fn rungs(area: Rect, face_rows: u16) -> Vec<Rung> {
        let count = to_u16(Character::all().len());
        let width = area.width / count;
        let left = area.x + area.width % count / 2;
        let spare = area.height.saturating_sub(face_rows + LABEL_ROWS);
        let climb = spare.min(area.height / 3);
        let rung = |(index, character): (usize, &'static Character)| {
            let column = Rect { x: left + width * to_u16(index), width, ..area };
            let step_rows = LABEL_ROWS + (spare - climb) / 4 + climb * to_u16(index) / (count - 1);
            let [above, step] = split_bottom(column, step_rows);
            Rung { index, character, face: split_bottom(above, face_rows)[1], step }
        };
        Character::all().iter().enumerate().map(rung).collect()
    }

    /// `Less` for a rival who is beaten, and `Greater` for one who is still to come.
    fn progress(&self, rung: &Rung) -> Ordering {
        rung.index.cmp(&self.season.rivals_beaten())
    }

    /// Dark enough for any text.
    fn step_color(&self, rung: &Rung) -> Rgb {
        let share = if self.progress(rung).is_eq() { 0.16 } else { 0.09 };
        self.ui.theme.background.mix(rung.character.color, share)
    }

    fn paint(&self, area: Rect, rungs: &[Rung], scale: i32) -> Pixels {
        let theme = self.ui.theme;
        let mut pixels = Pixels::new(area, theme.road);
        let whole = PixelRect::new(0, 0, pixels.width, pixels.height);
        racer::track(
            &mut pixels,
            Character::of(self.season.rival()).place(),
            whole.height * 4 / 5,
            0,
            theme,
        );
        pixels.tint(whole, theme.background, 0.45);
        for rung in rungs {
            let left = i32::from(rung.step.x - area.x);
            let top = 2 * i32::from(rung.step.y - area.y);
            let width = i32::from(rung.step.width);
            let dimness = match self.progress(rung) {
                Ordering::Less => 0.6,
                Ordering::Equal => 0.0,
                Ordering::Greater => 0.4,
            };
            let face = Sheet::Rivals.nearest(rung.character.rival().name(), 16);
            let corner = (left + (width - face.width() * scale) / 2, top - face.height() * scale);
            let palette =
                Palette::new(rung.character.color, theme).hazed(theme.background, dimness);
            pixels.enlarged(face, corner, scale, &palette);
        }
        pixels
    }

    fn parts(&self, rung: &Rung) -> Vec<Part> {
        self.season.league.parts_of(rung.character.rival())
    }

    /// A cross for each loss and a star for the win, or else the number of the rival's parts.
    fn results(&self, rung: &Rung) -> Line<'static> {
        let theme = self.ui.theme;
        let mut by_rival = self.season.results().split_inclusive(|&result| result == Outcome::Win);
        let Some(results) = by_rival.nth(rung.index) else {
            let count = self.parts(rung).len();
            let text = match self.season.league.car_of(rung.character.rival()) {
                CarModel::SALOON if count == 0 => "no parts".to_owned(),
                CarModel::SALOON => messages::counted(count, "part", "s"),
                car => car.title().to_owned(),
            };
            return text.fg(theme.muted).into();
        };
        let sign = |&result: &Outcome| {
            if result == Outcome::Win { "★ won".fg(theme.good) } else { "× ".fg(theme.warning) }
        };
        let mut line: Line = results.iter().map(sign).collect();
        if line.width() > rung.step.width.into() {
            line.spans
                .iter_mut()
                .for_each(|span| span.content = span.content.replace(" won", "").into());
        }
        line
    }

    fn render_step(&self, rung: &Rung, buffer: &mut Buffer) {
        let theme = self.ui.theme;
        let character = rung.character;
        Blank(theme.on(self.step_color(rung))).render(rung.step, buffer);
        let name = if self.progress(rung).is_eq() {
            Line::styled(format!("▸ {}", character.name()), character.color.bold().reversed())
        } else {
            Line::styled(character.name(), character.color.bold().bg(theme.bar.into()))
        };
        let [top, rest] = split_top(rung.step, 1);
        name.centered().render(top, buffer);
        let mut lines = vec![self.results(rung)];
        let parts = self.parts(rung);
        let names: Vec<_> = parts.iter().map(|part| Line::from(part.name())).collect();
        let ids = wrap(&Part::ids(&parts).join(" "), rest.width.saturating_sub(1), theme.text);
        let fits = |list: &Vec<Line>| list.len() < rest.height.into() && rest.width >= 14;
        lines.extend([names, ids].into_iter().find(fits).unwrap_or_default());
        let place = middle(rest, rest.width, to_u16(lines.len()));
        Paragraph::new(lines).centered().render(place, buffer);
    }
}

impl Widget for &Ladder<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let ui = self.ui;
        // A large portrait is 16 columns by 8 rows.
        let scale = (area.width / 80).min(area.height / 12);
        let is_painted = ui.display.is_rich() && scale > 0;
        let rungs = Ladder::rungs(
            area,
            if is_painted { 8 * scale } else { 4.min(area.height.saturating_sub(LABEL_ROWS)) },
        );
        if is_painted {
            self.paint(area, &rungs, scale.into()).render(area, buffer);
        }
        for rung in &rungs {
            if !is_painted {
                Portrait { rival: Some(rung.character.rival()), ui }.render(rung.face, buffer);
            }
            self.render_step(rung, buffer);
        }
    }
}
