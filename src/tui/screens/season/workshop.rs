//! The player's car in the workshop, with its parts fitted.

use crate::dice::rally::Part;
use crate::tui::pixels::parts::Build;
use crate::tui::pixels::{PixelRect, Pixels, Sheet, Sprite, parts, racer};
use crate::tui::prelude::*;
use crate::tui::style::Place;
use crate::tui::widgets::Surface;
use crate::util::named::Named;

pub struct Workshop<'a> {
    pub build: Build<'a>,
    /// A part that is only being tried on. It stands out from the others.
    pub tried: Option<Part>,
    /// What the windows look out on.
    pub outside: &'a Place,
    pub ui: Ui<'a>,
}

/// The measures of the room, in pixels.
#[derive(Clone, Copy)]
struct Room {
    scale: i32,
    car: PixelRect,
    /// The row where the wall meets the floor.
    floor: i32,
    windows: PixelRect,
}

impl Room {
    fn new(pixels: &Pixels, car: &Sprite) -> Self {
        let scale = (pixels.width / car.width()).min(pixels.height / car.height()).max(1);
        let width = car.width() * scale;
        let height = car.height() * scale;
        let spare = pixels.height - height;
        let car = PixelRect::new((pixels.width - width) / 2, spare - spare / 4, width, height);
        let floor = car.bottom() - 6 * scale;
        let top = floor / 7;
        let windows = PixelRect::new(car.x + 2 * scale, top, width - 4 * scale, floor / 2);
        Self { scale, car, floor, windows }
    }
}

impl Workshop<'_> {
    fn paint(&self, area: Rect, car: &Sprite) -> Pixels {
        let theme = self.ui.theme;
        let mut pixels = Pixels::new(area, theme.background);
        let room = Room::new(&pixels, car);
        racer::track(&mut pixels, self.outside, room.windows.bottom() + 3, 0, theme);
        pixels.tint(room.windows, theme.background, 0.55);
        paint_wall(&mut pixels, room, theme);
        paint_floor(&mut pixels, room, theme);
        paint_furniture(&mut pixels, room, theme);
        paint_lamps(&mut pixels, room, theme);
        self.paint_car(&mut pixels, car, room);
        pixels
    }

    fn paint_car(&self, pixels: &mut Pixels, car: &Sprite, room: Room) {
        let theme = self.ui.theme;
        let palette = parts::palette(theme);
        let corner = (room.car.x, room.car.y);
        pixels.enlarged(car, corner, room.scale, &palette);
        let corner_of = |part| {
            let (right, down) = self.build.mount(part);
            (room.car.x + right * room.scale, room.car.y + down * room.scale)
        };
        for &part in self.build.parts {
            pixels.enlarged(
                parts::fitted(Sheet::Garage, part),
                corner_of(part),
                room.scale,
                &palette,
            );
        }
        if let Some(part) = self.tried {
            let layer = parts::fitted(Sheet::Garage, part);
            pixels.outline(layer, corner_of(part), room.scale, theme.background, theme);
            pixels.enlarged(layer, corner_of(part), room.scale, &palette);
        }
    }

    fn draw_glyphs(&self, surface: &mut Surface) {
        let theme = self.ui.theme;
        let car = Sheet::Glyphs.nearest(self.build.model.name(), 0);
        let x = (surface.width - car.width()) / 2;
        let top = ((surface.height - car.height()) / 2).min(surface.height - car.height());
        let floor = top + car.height();
        surface.run(0..surface.width, floor, '═', theme.border);
        if top >= 2 {
            for lamp in [x + 4, x + car.width() - 9] {
                surface.art(lamp, 0, "_/^\\_", theme.muted);
            }
        }
        surface.sprite(x, floor, car, theme.player);
        let fitted = self.build.parts.iter().map(|&part| (part, theme.text));
        for (part, color) in fitted.chain(self.tried.map(|part| (part, theme.accent))) {
            let layer = parts::fitted(Sheet::Glyphs, part);
            surface.sprite(x, top + layer.height(), layer, color);
        }
    }
}

/// Bricks, everywhere but in the panes of the windows.
fn paint_wall(pixels: &mut Pixels, room: Room, theme: &Theme) {
    let windows = room.windows;
    let pane_width = (windows.width - 1) / 4;
    for y in 0..room.floor {
        let lit =
            theme.background.mix(theme.border, 0.2 + 0.3 * f64::from(y) / f64::from(room.floor));
        let course = y / (2 + room.scale);
        for x in 0..pixels.width {
            let across = x - windows.x;
            let is_window = (0..=4 * pane_width).contains(&across)
                && (windows.y..=windows.bottom()).contains(&y);
            let is_frame = across % pane_width == 0 || y == windows.y || y == windows.bottom();
            let brick = (x + 4 * room.scale * (course % 2)) / (8 * room.scale);
            if !is_window {
                pixels.set(
                    x,
                    y,
                    lit.mix(theme.background, 0.12 * f64::from(hash2d(brick, course) % 3)),
                );
            } else if is_frame {
                pixels.set(x, y, theme.bar.mix(theme.border, 0.5));
            }
        }
    }
    for x in 0..pixels.width {
        for row in 1..=room.scale {
            let stripe = cycle(&[theme.accent, theme.background], (x + row) / (3 * room.scale));
            pixels.set(x, room.floor - row, stripe.mix(theme.background, 0.55));
        }
    }
}

/// Tiles that grow towards the viewer, and a pool of light under the car.
fn paint_floor(pixels: &mut Pixels, room: Room, theme: &Theme) {
    let centre = pixels.width / 2;
    for y in room.floor..pixels.height {
        let depth = y - room.floor;
        let tile_width = 6 * room.scale + depth / 2;
        for x in 0..pixels.width {
            let tile = (x - centre).div_euclid(tile_width) + depth / (2 * room.scale);
            let from_centre = f64::from((x - centre).abs()) / f64::from(room.car.width);
            let light = f64::from(round(6.0 * (0.7 - from_centre)).max(0)) * 0.07;
            let color = cycle(&[theme.road, theme.road.mix(theme.marking, 0.14)], tile);
            pixels.set(x, y, color.mix(theme.marking, light));
        }
    }
}

/// It stands beside the car, where there is room.
fn paint_furniture(pixels: &mut Pixels, room: Room, theme: &Theme) {
    let Room { scale, car, floor, windows } = room;
    if car.x < 6 * scale {
        return;
    }
    let palette = parts::palette(theme).hazed(theme.background, 0.4);
    let [tyres, chest, board] =
        ["tyre stack", "tool chest", "tool board"].map(|name| Sheet::Garage.nearest(name, 0));
    let standing = |sprite: &Sprite| floor + (2 - sprite.height()) * scale;
    pixels.enlarged(tyres, (car.x - 9 * scale, standing(tyres)), scale, &palette);
    pixels.enlarged(chest, (car.right(), standing(chest)), scale, &palette);
    pixels.enlarged(board, (car.x - 9, windows.y + 2), 1, &palette);
}

fn paint_lamps(pixels: &mut Pixels, room: Room, theme: &Theme) {
    let Room { scale, car, floor, .. } = room;
    let lamp = Sheet::Garage.nearest("lamp", 0);
    for centre in [car.x + car.width / 8, car.right() - car.width / 8] {
        let top = lamp.height() * scale;
        for y in top..floor {
            let reach = 2 * scale + (y - top) / 2;
            let share = 0.2 * f64::from(floor - y) / f64::from(floor);
            pixels.tint(PixelRect::new(centre - reach, y, 2 * reach + 1, 1), theme.accent, share);
        }
        pixels.enlarged(
            lamp,
            (centre - lamp.width() * scale / 2, 0),
            scale,
            &parts::palette(theme),
        );
    }
}

impl Widget for &Workshop<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let car = Sheet::Garage.nearest(self.build.model.name(), 0);
        let fits =
            i32::from(area.width) >= car.width() && 2 * i32::from(area.height) >= car.height();
        if self.ui.display.is_rich() && fits {
            self.paint(area, car).render(area, buffer);
        } else {
            self.draw_glyphs(&mut Surface::new(area, buffer));
        }
    }
}
