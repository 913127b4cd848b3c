//! The picture behind the menus.

use super::Skyline;
use crate::dice::RaceCar;
use crate::tui::pixels::landscape::Landscape;
use crate::tui::pixels::racer::{self, CarStyle};
use crate::tui::pixels::{Palette, PixelRect, Pixels, Sheet};
use crate::tui::prelude::*;
use crate::tui::style::Rgb;
use crate::tui::widgets::{BigText, Blank, Surface, middle, split_bottom};

/// The game's name over a city, and two cars on a road.
pub struct TitlePicture<'a> {
    /// The part of the area that has the sky and the road. Only the verge reaches below it.
    pub above_panel: Rect,
    pub ui: Ui<'a>,
}

impl Widget for &TitlePicture<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let ui = self.ui;
        let road_rows = match self.above_panel.height {
            ..4 => 0,
            4..11 => 3,
            11..24 => 4,
            _ => 7,
        };
        let [sky, road] = split_bottom(self.above_panel, road_rows);
        let city = sky.height / if ui.display.has_blocks() { 3 } else { 4 };
        if ui.display.is_rich() && self.above_panel.height >= 11 {
            self.paint(area, sky).render(area, buffer);
        } else {
            Skyline { city, scroll: 0, ui }.render(sky, buffer);
            render_glyph_road(road, buffer, ui.theme);
        }
        self.render_name(sky, city, buffer);
    }
}

impl TitlePicture<'_> {
    fn render_name(&self, sky: Rect, city_rows: u16, buffer: &mut Buffer) {
        let Ui { theme, display, .. } = self.ui;
        let margin = sky.height / 7;
        // Without half blocks the name needs seven rows.
        let min_height = if !display.has_blocks() && sky.height >= 9 { 7 } else { 0 };
        let height = (sky.height - city_rows - margin).max(min_height);
        let banner = Rect { y: sky.y + margin, height, ..sky };
        let name = BigText::title(&theme.title, display);
        if name.fits(banner) {
            name.render(banner, buffer);
        } else {
            let name = Line::from(" R A C E G A M E ".fg(theme.accent).bold());
            name.centered().render(middle(banner, banner.width, 1), buffer);
        }
    }

    fn paint(&self, area: Rect, sky: Rect) -> Pixels {
        let theme = self.ui.theme;
        let mut pixels = Pixels::new(area, theme.road);
        let horizon = 2 * i32::from(sky.height);
        let verge_top = 2 * i32::from(self.above_panel.height);
        let road = PixelRect::new(0, horizon, pixels.width, verge_top - horizon);
        let verge = PixelRect::new(0, verge_top, pixels.width, pixels.height - verge_top);
        Landscape::still(theme, horizon).paint(&mut pixels);
        pixels.fill(road, theme.road);
        racer::kerb(&mut pixels, horizon..horizon + 2, theme.kerb, theme);
        paint_grass(&mut pixels, verge, theme);
        if verge.width >= 120 {
            paint_plants(&mut pixels, verge, theme);
        }
        paint_cars(&mut pixels, road, theme);
        pixels
    }
}

/// The grass fades into the background, in bands of four rows.
fn paint_grass(pixels: &mut Pixels, verge: PixelRect, theme: &Theme) {
    for y in 0..verge.height {
        let fade = f64::from(y / 4 * 4) / f64::from(verge.height);
        pixels.row(0..verge.width, verge.y + y, theme.grass.mix(theme.background, fade));
    }
}

/// The plants stand on either side of the panel.
fn paint_plants(pixels: &mut Pixels, verge: PixelRect, theme: &Theme) {
    let palette = Palette::leafy(theme.plant, theme).hazed(theme.background, 0.35);
    for (percent_across, name) in [(6, "palm"), (15, "bush"), (85, "bush"), (94, "palm")] {
        let sprite = Sheet::Scenery.fitting(name, verge.width / 10, verge.height);
        let x = verge.width * percent_across / 100 - sprite.width() / 2;
        let y = verge.y + (verge.height - sprite.height()) * 2 / 3;
        pixels.sprite(sprite, sprite.at(x, y), &palette);
    }
}

fn paint_cars(pixels: &mut Pixels, road: PixelRect, theme: &Theme) {
    let sprite = Sheet::Racers.fitting("saloon", road.width / 4, road.bottom() / 3);
    let mut paint_car = |color: Rgb, percent_across: i32, ground: i32| {
        let nose = road.width * percent_across / 100;
        let rect = sprite.at(nose - sprite.width(), ground - sprite.height());
        racer::flame(pixels, rect, 0, theme);
        racer::car(pixels, sprite, rect, CarStyle { color, rival: None }, 0, theme);
    };
    paint_car(theme.rival, 38, road.y + road.height * 5 / 6);
    paint_car(theme.player, 84, road.bottom());
}

fn render_glyph_road(area: Rect, buffer: &mut Buffer, theme: &Theme) {
    Blank(theme.on(theme.road)).render(area, buffer);
    let mut surface = Surface::new(area, buffer);
    let last_row = surface.height - 1;
    let has_two_lanes = surface.height >= 7;
    if has_two_lanes {
        for x in (2..surface.width).step_by(12) {
            surface.run(x..x + 5, 3, '─', theme.border);
        }
    }
    let rival_row = last_row - 2;
    let player_row = if has_two_lanes { 1 } else { rival_row };
    draw_glyph_car(&mut surface, RaceCar::new(2), theme.rival, 28, rival_row);
    draw_glyph_car(&mut surface, RaceCar::new(1), theme.player, 62, player_row);
    surface.run(0..surface.width, last_row, '~', theme.muted);
}

fn draw_glyph_car(surface: &mut Surface, car: RaceCar, color: Rgb, percent_across: i32, y: i32) {
    let x = surface.width * percent_across / 100;
    let (roof, wheels) = car.art();
    surface.art(x, y, &roof, color.bold());
    surface.art(x, y + 1, wheels, color.bold());
    surface.art(x - 7, y + 1, "- = ≡≡", color);
}
