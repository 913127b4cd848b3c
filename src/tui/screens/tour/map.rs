//! One road through the places of one half of the tour, with the player's car at the selected one.

use std::sync::Arc;

use super::{half_of, is_open, medal};
use crate::highway::tour::{Medal, Stage};
use crate::profile::records::Records;
use crate::tui::pixels::landscape::Landscape;
use crate::tui::pixels::{Palette, PixelRect, Pixels, Sheet};
use crate::tui::prelude::*;
use crate::tui::style::{BLACK, Place};
use crate::tui::widgets::Surface;

pub struct Map<'a> {
    pub selected: &'a Arc<Stage>,
    pub records: &'a Records,
    pub ui: Ui<'a>,
}

/// One stage's part of the map, in pixels.
struct Tile<'a> {
    pixels: Pixels,
    place: &'a Place,
    theme: &'a Theme,
    /// The column of the screen at which the tile starts.
    left: i32,
    map_width: u16,
}

impl Tile<'_> {
    fn horizon(&self) -> i32 {
        self.pixels.height / 2
    }

    fn road_thickness(&self) -> i32 {
        (self.pixels.height / 7).max(2)
    }

    /// The road's top row at a column. The road winds across the whole map, from tile to tile.
    fn road_top(&self, x: i32) -> i32 {
        let along = f64::from(self.left + x) / f64::from(self.map_width);
        let down = 0.74 + 0.06 * (along * 17.0).sin();
        round(down * f64::from(self.pixels.height)) - self.road_thickness() / 2
    }

    fn paint_sky(&mut self, may_show_sun: bool) {
        let scroll = [f64::from(self.left); 2];
        let mut landscape = Landscape::of(self.place, self.theme, self.horizon(), scroll);
        landscape.has_sun &= may_show_sun;
        landscape.paint(&mut self.pixels);
    }

    fn paint_land(&mut self) {
        let width = self.pixels.width;
        let height = self.pixels.height;
        let horizon = self.horizon();
        let ground = self.place.lighting.lit(self.place.ground);
        for y in horizon..height {
            let land =
                ground.mix(BLACK, 0.3 * f64::from((y - horizon) / 2 * 2) / f64::from(height));
            let sea = self.place.sea.filter(|_| y < horizon + height / 9);
            self.pixels.row(0..width, y, sea.unwrap_or(land));
        }
    }

    fn paint_landmarks(&mut self) {
        let width = self.pixels.width;
        let height = self.pixels.height;
        let palette = Palette::prop(self.place, self.theme);
        for index in 0..=width / 11 {
            let max_height = height * (4 - index % 2) / 9;
            let sprite = Sheet::Scenery.fitting(self.place.landmark(), width / 2, max_height);
            let x = 11 * index + hash2d(index, 1) % 4;
            self.pixels.stand(sprite, x, self.road_top(x + sprite.width() / 2), &palette);
        }
    }

    fn paint_road(&mut self) {
        let thickness = self.road_thickness();
        for x in 0..self.pixels.width {
            let top = self.road_top(x);
            self.pixels.fill(PixelRect::new(x, top, 1, thickness), self.theme.road);
            if thickness >= 3 && (self.left + x) % 6 < 3 {
                self.pixels.set(x, top + thickness / 2, self.theme.marking);
            }
        }
    }

    fn dim(&mut self, strength: f64) {
        let all = PixelRect::new(0, 0, self.pixels.width, self.pixels.height);
        self.pixels.tint(all, self.theme.background, strength);
    }

    fn paint_car(&mut self) {
        let width = self.pixels.width;
        let sprite = Sheet::Side.fitting("player", width / 2, self.pixels.height / 4);
        let y = self.road_top(width / 2) + self.road_thickness() - sprite.height();
        let rect = sprite.at((width - sprite.width()) / 2, y);
        self.pixels.sprite(sprite, rect, &Palette::new(self.theme.player, self.theme));
    }

    fn paint_medal(&mut self, medal: Medal) {
        let sprite = Sheet::Scenery.fitting("medal", self.pixels.width, self.horizon());
        let rect = sprite.at((self.pixels.width - sprite.width()) / 2, 0);
        self.pixels.sprite(sprite, rect, &Palette::new(self.theme.medal(Some(medal)), self.theme));
    }
}

impl Map<'_> {
    fn paint(&self, stage: &Stage, area: Rect, whole: Rect) -> Pixels {
        let is_selected = stage.id == self.selected.id;
        let place = &*Place::of(stage);
        let mut tile = Tile {
            pixels: Pixels::new(area, place.ground),
            place,
            theme: self.ui.theme,
            left: area.x.into(),
            map_width: whole.width,
        };
        tile.paint_sky(is_selected);
        tile.paint_land();
        tile.paint_landmarks();
        tile.paint_road();
        if !is_open(stage, self.records) {
            tile.dim(if is_selected { 0.1 } else { 0.4 });
        } else if is_selected {
            tile.paint_car();
        }
        if let Some(won) = medal(stage, self.records) {
            tile.paint_medal(won);
        }
        tile.pixels
    }

    /// The stage's number, in the last row of its area.
    fn draw_number(&self, stage: &Stage, area: Rect, buffer: &mut Buffer) {
        let theme = self.ui.theme;
        let number = format!(" {} ", stage.number()).bg(theme.background).bold();
        let number = if stage.id == self.selected.id {
            number.fg(theme.accent).reversed()
        } else {
            number.fg(theme.text)
        };
        let last_row = Rect { y: area.bottom() - 1, height: 1, ..area };
        number.into_centered_line().render(last_row, buffer);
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
            half_of(self.selected)
        };
        let shares =
            stages.iter().map(|stage| Fill(if stage.id == self.selected.id { 2 } else { 1 }));
        let areas = Layout::horizontal(shares).split(whole);
        for (index, stage) in stages.iter().enumerate() {
            let area = areas[index];
            if self.ui.display.is_rich() {
                self.paint(stage, area, whole).render(area, buffer);
            } else {
                self.draw_glyphs(stage, &mut Surface::new(area, buffer));
            }
            if !stage.is_generated() {
                self.draw_number(stage, area, buffer);
                self.ui.clicks.add(area, Action::Select(stage.number() - 1));
            }
        }
    }
}
