//! One road through the six places, with the player's car at the selected one.

use std::sync::Arc;

use super::{is_open, medal};
use crate::highway::tour::Stage;
use crate::profile::records::Records;
use crate::tui::pixels::landscape::Landscape;
use crate::tui::style::Place;
use crate::tui::widgets::prelude::*;

pub struct Map<'a> {
    pub selected: &'a Arc<Stage>,
    pub records: &'a Records,
    pub ui: Ui<'a>,
}

impl Map<'_> {
    /// The road's vertical position at a column of the whole map, from 0 at the top to 1.
    fn road(x: i32, whole: Rect) -> f64 {
        0.74 + 0.06 * (f64::from(x) / f64::from(whole.width) * 17.0).sin()
    }

    fn paint(&self, stage: &Stage, area: Rect, whole: Rect) -> Pixels {
        let theme = self.ui.theme;
        let place = &*Place::of(stage);
        let mut pixels = Pixels::new(area, place.ground);
        let width = pixels.width;
        let height = pixels.height;
        let left = i32::from(area.x);
        let horizon = height / 2;
        let thickness = (height / 7).max(2);
        let road = |x: i32| round(Self::road(left + x, whole) * f64::from(height)) - thickness / 2;
        let landscape = Landscape::of(place, theme, horizon, [f64::from(left); 2]);
        Landscape { has_sun: landscape.has_sun && stage.id == self.selected.id, ..landscape }
            .paint(&mut pixels);
        for y in horizon..height {
            let land = place
                .lighting
                .lit(place.ground)
                .mix(BLACK, 0.3 * f64::from((y - horizon) / 2 * 2) / f64::from(height));
            pixels.row(0..width, y, place.sea.filter(|_| y < horizon + height / 9).unwrap_or(land));
        }
        let palette = Palette::prop(place, theme);
        for index in 0..=width / 11 {
            let sprite =
                Sheet::Scenery.fitting(place.landmark(), width / 2, height * (4 - index % 2) / 9);
            let x = 11 * index + hash2d(index, 1) % 4;
            pixels.stand(sprite, x, road(x + sprite.width() / 2), &palette);
        }
        for x in 0..width {
            pixels.fill(PixelRect::new(x, road(x), 1, thickness), theme.road);
            if thickness >= 3 && (left + x) % 6 < 3 {
                pixels.set(x, road(x) + thickness / 2, theme.marking);
            }
        }
        if !is_open(stage, self.records) {
            pixels.tint(
                PixelRect::new(0, 0, width, height),
                theme.background,
                if stage.id == self.selected.id { 0.1 } else { 0.4 },
            );
        } else if stage.id == self.selected.id {
            let sprite = Sheet::Side.fitting("player", width / 2, height / 4);
            let y = road(width / 2) + thickness - sprite.height();
            pixels.sprite(
                sprite,
                sprite.at((width - sprite.width()) / 2, y),
                &Palette::new(theme.player, theme),
            );
        }
        if let won @ Some(_) = medal(stage, self.records) {
            let sprite = Sheet::Scenery.fitting("medal", width, horizon);
            let rect = sprite.at((width - sprite.width()) / 2, 0);
            pixels.sprite(sprite, rect, &Palette::new(theme.medal(won), theme));
        }
        pixels
    }

    fn draw_glyphs(&self, stage: &Stage, surface: &mut Surface) {
        let theme = self.ui.theme;
        let place = Place::of(stage);
        let road = surface.height * 2 / 3;
        let color = if is_open(stage, self.records) { theme.text } else { theme.muted };
        let sprite = Sheet::Glyphs.fitting(place.landmark(), surface.width, road);
        surface.sprite((surface.width - sprite.width()) / 2, road, sprite, color);
        surface.run(0..surface.width, road, '═', theme.border);
        if stage.id == self.selected.id {
            surface.label(surface.width / 2 - 2, road, "=1=>", theme.player.bold().reversed());
        }
        if let Some(won) = medal(stage, self.records) {
            let x = (surface.width - to_i32(won.name().len())) / 2;
            surface.label(x, road + 1, won.name(), theme.medal(Some(won)));
        }
    }
}

impl Widget for &Map<'_> {
    fn render(self, whole: Rect, buffer: &mut Buffer) {
        if whole.height < 4 {
            return;
        }
        // A generated stage is not on the tour's road, so it has the map to itself.
        let stages = if self.selected.is_generated() {
            std::slice::from_ref(self.selected)
        } else {
            Stage::tour()
        };
        let shares =
            stages.iter().map(|stage| Fill(if stage.id == self.selected.id { 2 } else { 1 }));
        for (index, (stage, &area)) in
            stages.iter().zip(Layout::horizontal(shares).split(whole).iter()).enumerate()
        {
            if self.ui.display.is_rich() {
                self.paint(stage, area, whole).render(area, buffer);
            } else {
                self.draw_glyphs(stage, &mut Surface::new(area, buffer));
            }
            if stage.is_generated() {
                return;
            }
            let theme = self.ui.theme;
            let pin = format!(" {} ", stage.number()).bg(theme.background).bold();
            let pin = if stage.id == self.selected.id {
                pin.fg(theme.accent).reversed()
            } else {
                pin.fg(theme.text)
            };
            pin.into_centered_line()
                .render(Rect { y: area.bottom() - 1, height: 1, ..area }, buffer);
            self.ui.clicks.add(area, Action::Select(index));
        }
    }
}
