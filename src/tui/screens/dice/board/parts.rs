//! Both cars' parts in the sky, and the picture of a part that acts.

use std::ops::Range;

use super::{Board, Racer};
use crate::dice::Seat;
use crate::dice::rally::{CarModel, Part};
use crate::tui::pixels::parts::{self, PICTURE_SIZE};
use crate::tui::pixels::{PixelRect, Pixels};
use crate::tui::prelude::*;
use crate::tui::widgets::{Blank, split_bottom};

/// The room for a part's picture over its name.
const TILE: Size = Size::new(11, 6);
/// With fewer rows of sky, a car's label names its parts.
pub const MIN_SKY_ROWS: u16 = 2;
/// So many letters of an ID tell the parts apart.
const MIN_LETTERS: usize = 3;
const ID_LENGTHS: Range<usize> = MIN_LETTERS..TILE.width as usize;

impl Racer {
    fn acting_part(&self) -> Option<Part> {
        self.step.and_then(|(step, _)| step.part())
    }

    /// The driver's name, and the car unless that is a saloon.
    pub(super) fn label(&self) -> String {
        match self.rules.model {
            CarModel::SALOON => self.name.clone(),
            model => format!("{} ({})", self.name, model.title().to_lowercase()),
        }
    }

    /// The driver's name and the parts' IDs, which are cut short to fit `width`.
    pub(super) fn name_with_parts(&self, width: i32) -> String {
        let text = |letters: usize| {
            let ids: Vec<_> =
                self.rules.parts.iter().map(|&part| short_id(part, letters)).collect();
            format!("{}: {}", self.name, ids.join(" "))
        };
        let mut texts = ID_LENGTHS.rev().map(text);
        let fitting = texts.find(|text| to_i32(text.chars().count()) <= width);
        fitting.unwrap_or_else(|| text(MIN_LETTERS))
    }
}

fn short_id(part: Part, letters: usize) -> String {
    part.id().chars().take(letters).collect()
}

impl Board<'_> {
    /// Each car's parts are on the side of its die.
    pub(super) fn draw_parts(&self, sky: Rect, buffer: &mut Buffer) {
        if self.banner.is_some() {
            return;
        }
        let area = self.sky_areas(sky).between;
        let racers = &self.scene.racers;
        let widths = racers.each_ref().map(|racer| TILE.width * to_u16(racer.rules.parts.len()));
        let has_tiles = self.ui.display.is_rich()
            && area.height >= TILE.height
            && widths[0] + widths[1] + 4 <= area.width;
        for (seat, row) in Seat::BOTH.into_iter().zip(area.rows()) {
            let racer = &racers[seat];
            let side = |width: u16| [area.x + 1, area.right().saturating_sub(width + 1)][seat];
            if has_tiles {
                let place = Rect { x: side(widths[seat]), width: widths[seat], ..area };
                self.draw_tiles(racer, place, buffer);
            } else if !racer.rules.parts.is_empty() {
                let line = self.part_line(racer, area.width.saturating_sub(1));
                let width = to_u16(line.width());
                let place = Rect { x: side(width), width, ..row }.intersection(row);
                Blank(self.ui.theme.on(self.ui.theme.background)).render(place, buffer);
                line.render(place, buffer);
            }
        }
    }

    fn part_style(&self, racer: &Racer, part: Part) -> Style {
        let theme = self.ui.theme;
        let style = if racer.acting_part() == Some(part) {
            theme.accent.bold().reversed()
        } else {
            racer.color.into()
        };
        style.bg(theme.background.into())
    }

    /// The driver's name and the parts' IDs. The IDs are cut short to fit, and then the name goes.
    fn part_line(&self, racer: &Racer, width: u16) -> Line<'static> {
        let line = |heading: &str, letters: usize| {
            let mut line = Line::from(heading.to_owned().fg(racer.color).bold());
            for &part in &racer.rules.parts {
                let id = short_id(part, letters);
                line.extend([Span::styled(id, self.part_style(racer, part)), " ".into()]);
            }
            line
        };
        let name = format!(" {}: ", racer.name);
        let mut named = ID_LENGTHS.rev().map(|letters| line(&name, letters));
        named.find(|line| line.width() <= width.into()).unwrap_or_else(|| line(" ", MIN_LETTERS))
    }

    fn draw_tiles(&self, racer: &Racer, area: Rect, buffer: &mut Buffer) {
        let theme = self.ui.theme;
        for (index, &part) in (0..).zip(&racer.rules.parts) {
            let tile = Rect::new(area.x + index * TILE.width, area.y, TILE.width - 1, TILE.height);
            let [picture, name] = split_bottom(tile, 1);
            let is_acting = racer.acting_part() == Some(part);
            let ground = if is_acting { theme.accent } else { theme.bar.mix(racer.color, 0.15) };
            let mut pixels = Pixels::new(picture, ground);
            pixels.enlarged(parts::picture(part), (0, 0), 1, &parts::palette(theme));
            pixels.render(picture, buffer);
            Blank(self.part_style(racer, part)).render(name, buffer);
            Line::from(part.id()).centered().render(name, buffer);
        }
    }
}

/// The picture of the part that is acting rises over the car, between sparks. It stops at the
/// `top` of the lane, since the dice and the numbers are drawn over whatever is above.
pub fn paint_acting_part(
    pixels: &mut Pixels,
    car: PixelRect,
    top: i32,
    racer: &Racer,
    theme: &Theme,
) {
    let (Some(part), Some((_, done))) = (racer.acting_part(), racer.step) else {
        return;
    };
    let still_to_rise = round(4.0 * (1.0 - 3.0 * done).max(0.0));
    let x = car.x + (car.width - PICTURE_SIZE) / 2;
    let y = top - 1 + still_to_rise;
    let radius = f64::from(PICTURE_SIZE) * (0.7 + 0.6 * done);
    for spark in 0..8 {
        let (down, across) = (f64::from(spark) * std::f64::consts::FRAC_PI_4).sin_cos();
        let centre = PICTURE_SIZE / 2;
        pixels.set(
            x + centre + round(radius * across),
            y + centre + round(radius * down),
            theme.accent,
        );
    }
    pixels.outline(parts::picture(part), (x, y), 1, theme.background, theme);
    pixels.enlarged(parts::picture(part), (x, y), 1, &parts::palette(theme));
}
