//! The road from the side in plain glyphs, for simple graphics.

use super::Scene;
use super::vehicle::Vehicle;
use crate::highway::{Coin, Side};
use crate::tui::style::Colors;
use crate::tui::widgets::Countryside;
use crate::tui::widgets::Skyline;
use crate::tui::widgets::prelude::*;

/// The city's speed as a share of the road's. The slow movement makes it look far away.
const PARALLAX: f64 = 0.06;

/// How the sky and the lanes share the rows.
#[derive(Debug, Clone, Copy)]
pub struct Lanes {
    pub sky: u16,
    /// The rows of one lane.
    rows: u16,
    /// Whether a row of marks lies between two lanes.
    marks: bool,
}

impl Lanes {
    pub fn new(area: Rect, count: usize) -> Self {
        let fitted = |(rows, marks, min_sky): (u16, bool, u16)| {
            // With a row for each roadside.
            let height = 2 + to_u16(count) * (rows + u16::from(marks)) - u16::from(marks);
            let sky = area.height.checked_sub(height).filter(|&sky| sky >= min_sky)?;
            Some(Self { sky, rows, marks })
        };
        let options = [(4, true, 8), (3, true, 4), (2, true, 0), (1, true, 0), (1, false, 0)];
        let mut options = options.into_iter().skip((area.width < 120).into());
        options.find_map(fitted).unwrap_or(Self { sky: 0, rows: 1, marks: false })
    }

    fn top(self, lane: i32) -> i32 {
        1 + lane * i32::from(self.rows + u16::from(self.marks))
    }
}

struct Road<'a> {
    scene: &'a Scene<'a>,
    surface: Surface<'a>,
    lanes: Lanes,
    /// Columns per unit of road.
    zoom: f64,
}

pub fn render(scene: &Scene, area: Rect, buffer: &mut Buffer) {
    let sky = scene.sky(area);
    let lanes = Lanes::new(area, scene.lanes());
    let scroll = floor(scene.travel() * PARALLAX);
    let place = scene.place();
    let city = if place.has_city { (sky.height * 3 / 5).max(2) } else { 0 };
    Skyline { city, scroll, ui: scene.ui }.render(sky, buffer);
    if !place.has_city {
        Countryside {
            place: &place,
            scroll: floor(scene.travel() * 0.15),
            fallen: scene.frame() / 8,
            theme: scene.ui.theme,
        }
        .render(sky, buffer);
    }
    let surface =
        Surface::new(Rect { y: sky.bottom(), height: area.height - sky.height, ..area }, buffer);
    let zoom = f64::from(area.width) / (scene.view.end - scene.view.start);
    let mut road = Road { scene, surface, lanes, zoom };
    road.ground();
    road.markings();
    road.traffic();
}

impl Road<'_> {
    fn column(&self, distance: f64) -> i32 {
        floor((distance - self.scene.view.start) * self.zoom + 1e-6)
    }

    fn rect(&self, lane: usize, rear: f64, length: f64) -> PixelRect {
        let rows = i32::from(self.lanes.rows);
        let top = self.lanes.top(to_i32(lane));
        let height = rows.min(3);
        PixelRect::new(
            self.column(rear),
            top + rows - height,
            ceil(length * self.zoom - 1e-9),
            height,
        )
    }

    fn ground(&mut self) {
        let scene = self.scene;
        let lanes = self.lanes;
        let theme = self.scene.ui.theme;
        let width = self.surface.width;
        let last = self.surface.height - 1;
        let count = to_i32(scene.lanes());
        // Blanks get the markings' foreground, so erasing a marking needs no change of colour.
        self.surface.fill(theme.on(theme.road).patch(theme.marking));
        for lane in (1..count).step_by(2).filter(|_| !lanes.marks) {
            self.surface.part(0, lanes.top(lane), width, 1).fill(theme.on(theme.bar));
        }
        self.surface.run(0..width, 0, '═', theme.marking);
        self.surface.run(0..width, last, '═', theme.marking);
        let period = scene.period(28.0);
        for mark in floor(scene.view.start / period) - 1..=floor(scene.view.end / period) {
            let x = self.column(f64::from(mark) * period);
            let length = ceil(period / 4.0 * self.zoom);
            for lane in (1..count).filter(|_| lanes.marks) {
                self.surface.run(x..x + length, lanes.top(lane) - 1, '─', theme.marking);
            }
            self.surface.put(x, 0, '╤', theme.marking);
        }
    }

    /// A stage's lines and closed lanes, and the ghosts.
    fn markings(&mut self) {
        let scene = self.scene;
        let theme = self.scene.ui.theme;
        for (distance, is_finish) in scene.lines() {
            let x = self.column(distance);
            for y in 1..self.surface.height - 1 {
                let (art, color) = if is_finish {
                    (cycle(&["# #", " # #"], y), theme.text)
                } else {
                    (":", theme.good)
                };
                self.surface.art(x, y, art, color);
            }
        }
        for works in scene.works() {
            let rect = self.rect(works.lane, works.from, works.to - works.from);
            for y in rect.y..rect.bottom() {
                self.surface.run(rect.x..rect.right(), y, '/', theme.warning);
                self.surface.put(rect.x, y, 'X', theme.warning.bold().reversed());
            }
        }
        for (ghost, name) in scene.ghosts() {
            // Text only, since with glyphs a car's shape would be taken for a real car.
            let rect = self.rect(to_usize(round(ghost.lane)), ghost.rear, ghost.length);
            let label = format!("({name})");
            self.surface.label(
                rect.right() - to_i32(label.chars().count()),
                rect.bottom() - 1,
                &label,
                Style::from(ghost.color).bg(theme.background.into()),
            );
        }
    }

    /// The cars go last, so that nothing covers them.
    fn traffic(&mut self) {
        let scene = self.scene;
        let run = self.scene.run;
        let theme = self.scene.ui.theme;
        let player = run.game.player();
        let own = self.rect(player.lane(), player.rear(), player.length());
        let behind = match (run.game.tick_number() < 0, scene.is_autopilot()) {
            (true, true) => "AUTO ▸",
            (true, false) => "YOU ▸",
            _ if scene.boost().is_some_and(|boost| boost.is_burning) => "=≡≡>>>",
            _ => cycle(&["▸", "=", "-=", "-=≡", "- =≡"], floor(player.velocity() / 25.0).min(4)),
        };
        self.surface.art(
            own.x - 1 - to_i32(behind.chars().count()),
            own.y + own.height / 2,
            behind,
            theme.player,
        );
        for coin in scene.coins() {
            let PixelRect { x, y, width, height } =
                self.rect(coin.lane(), coin.rear(), Coin::LENGTH);
            draw_coin(
                &mut self.surface.part(x, y, width.max(5), height),
                coin,
                scene.stage().is_some(),
                theme,
            );
        }
        for car in scene.cars() {
            let mut rect = self.rect(car.lane(), car.rear(), car.length());
            // One column of overlap at most, so that a car hit from the side still shows.
            if !car.is_player() && rect.intersects(own) {
                rect.x = if rect.x + rect.right() >= own.x + own.right() {
                    own.right() - 1
                } else {
                    own.x - rect.width + 1
                };
            }
            let vehicle = Vehicle::of(car, run, scene.ui);
            draw_car(
                &mut self.surface.part(rect.x, rect.y, rect.width, rect.height),
                &vehicle,
                scene.ui,
            );
            // Arrows on the line that the car will cross are easy to notice without looking.
            if let Some(side) = car.indicator().filter(|_| self.lanes.marks) {
                let (below, arrow) = if side == Side::Left { (0, '▲') } else { (1, '▼') };
                let y = self.lanes.top(to_i32(car.lane()) + below) - 1;
                self.surface.run(rect.x + 1..rect.right() - 1, y, arrow, theme.warning.bold());
            }
        }
        if let Some(progress) = scene.crash {
            draw_crash(&mut self.surface, own, progress, theme);
        }
    }
}

/// Draws the car as wide as the surface, standing on its last row.
fn draw_car(surface: &mut Surface, vehicle: &Vehicle, Ui { theme, display, .. }: Ui) {
    let kind = if vehicle.kind == "pickup" { "car" } else { vehicle.kind };
    let width = surface.width;
    let last = surface.height - 1;
    let sprite = Sheet::Glyphs.fitting(kind, width, surface.height);
    let style = match (vehicle.is_player, display.colors) {
        (true, Colors::None) => vehicle.color.bold().reversed(),
        (true, _) => vehicle.color.bold(),
        (false, _) => vehicle.color.into(),
    };
    let top = surface.height - sprite.height();
    for (y, row) in (top..).zip(&sprite.rows) {
        for x in 0..width {
            let is_repeat = x > 0 && sprite.column(x - 1, width) == sprite.column(x, width);
            match char::from(row[sprite.column(x, width)]) {
                ' ' => {}
                '1' | '|' if is_repeat => surface.put(x, y, '_', style),
                '1' => surface.put(x, y, '1', style.reversed()),
                glyph => surface.put(x, y, glyph, style),
            }
        }
    }
    let lamp = |color: Rgb| color.bold().reversed();
    if vehicle.is_braking {
        surface.put(0, (last - 1).max(top), '*', lamp(theme.danger));
    }
    match vehicle.indicator {
        Some(Side::Left) => surface.put(width - 1, top, '▲', lamp(theme.warning)),
        Some(Side::Right) => surface.put(width - 1, last, '▼', lamp(theme.warning)),
        None => {}
    }
}

fn draw_coin(surface: &mut Surface, coin: &Coin, is_boost: bool, theme: &Theme) {
    let style: Style = match coin.age() * 10 / coin.lifetime() {
        0..6 => theme.coin.bold().reversed(),
        6..9 => theme.coin.bold(),
        _ => theme.muted.into(),
    };
    let width = surface.width;
    let row = (surface.height - 1) / 2;
    if is_boost {
        return surface.label((width - 3) / 2, row, "($)", style);
    }
    surface.label(0, row, &format!("({:^1$})", coin.score_bonus(), to_usize(width - 2)), style);
    surface.art(
        (width - 5) / 2,
        row + 1,
        &format!("+{:.1}s", coin.time_bonus()),
        style.not_reversed().not_bold(),
    );
}

fn draw_crash(surface: &mut Surface, car: PixelRect, progress: f64, theme: &Theme) {
    let (x, y) = (car.right(), car.y + car.height / 2);
    for piece in (0..14 * car.width).filter(|_| progress < 1.0) {
        let radius = progress.sqrt() * f64::from(car.width * (30 + hash2d(piece, 5) % 70)) / 40.0;
        let angle = f64::from(piece) * 2.4;
        let stage = (floor(progress * 4.0) + piece % 3).min(4);
        let color =
            cycle(&[theme.text, theme.accent, theme.warning, theme.danger, theme.muted], stage);
        // A cell is about twice as tall as it is wide.
        let (across, down) = (round(radius * angle.cos()), round(radius * angle.sin() / 2.0));
        surface.put(x + across, y + down, cycle(&['#', '*', '*', '+', '.'], stage), color.bold());
    }
    surface.label(x - 4, car.y - 1, " BANG! ", theme.warning.bold().reversed());
    surface.put(x - 1, y, '*', theme.danger.bold().reversed());
}
