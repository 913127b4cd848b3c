//! The road from the side in plain glyphs, for simple graphics.

use ratatui::buffer::CellWidth;

use super::vehicle::{Shape, Vehicle};
use super::{Scene, TimingLine};
use crate::highway::{Car, Coin, Side};
use crate::tui::pixels::{PixelRect, Sheet};
use crate::tui::prelude::*;
use crate::tui::style::{Colors, Rgb};
use crate::tui::widgets::{Countryside, Skyline, Surface};

/// The city's speed as a share of the road's. The slow movement makes it look far away.
const PARALLAX: f64 = 0.06;
/// The columns that a rival's name takes, with its brackets.
const NAME_WIDTH: i32 = 8;

/// How the sky and the lanes share the rows.
#[derive(Debug, Clone, Copy)]
pub struct Lanes {
    pub sky: u16,
    /// The rows of one lane.
    rows: u16,
    /// Whether a row of marks lies between two lanes.
    marks: bool,
}

/// The layouts from the roomiest to the tightest, each with the least sky that it needs.
const LAYOUTS: [Lanes; 5] = [
    Lanes { sky: 8, rows: 4, marks: true },
    Lanes { sky: 4, rows: 3, marks: true },
    Lanes { sky: 0, rows: 2, marks: true },
    Lanes { sky: 0, rows: 1, marks: true },
    TIGHTEST,
];
const TIGHTEST: Lanes = Lanes { sky: 0, rows: 1, marks: false };

impl Lanes {
    pub fn new(area: Rect, count: usize) -> Self {
        let layouts = if area.width < 120 { &LAYOUTS[1..] } else { &LAYOUTS };
        layouts.iter().find_map(|layout| layout.fitted(area, count)).unwrap_or(TIGHTEST)
    }

    /// This layout with all the spare rows given to the sky, or `None` if it does not fit.
    fn fitted(self, area: Rect, count: usize) -> Option<Self> {
        let marks = u16::from(self.marks);
        // With a row for each roadside.
        let height = 2 + to_u16(count) * (self.rows + marks) - marks;
        let sky = area.height.checked_sub(height).filter(|&sky| sky >= self.sky)?;
        Some(Self { sky, ..self })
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
    draw_sky(scene, sky, buffer);
    let surface =
        Surface::new(Rect { y: sky.bottom(), height: area.height - sky.height, ..area }, buffer);
    let zoom = f64::from(area.width) / (scene.view.end - scene.view.start);
    let mut road = Road { scene, surface, lanes, zoom };
    road.ground();
    road.corners();
    road.timing_lines();
    road.works();
    road.ghosts();
    road.trail();
    road.slip();
    road.coins();
    // The cars go last, so that only a crash covers them.
    for car in scene.cars() {
        road.car(car);
    }
    if let Some(progress) = scene.crash {
        let own = road.player_rect();
        draw_crash(&mut road.surface, own, progress, scene.ui.theme);
    }
}

fn draw_sky(scene: &Scene, sky: Rect, buffer: &mut Buffer) {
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

    /// The outer edge of the road is a barrier, and the inner one points into the corner.
    fn corners(&mut self) {
        let theme = self.scene.ui.theme;
        let edges = [0, self.surface.height - 1];
        for corner in self.scene.corners(&self.scene.view) {
            let columns = self.column(corner.from)..self.column(corner.to);
            let outer = edges[corner.outside() as usize];
            self.surface.run(columns.clone(), outer, '#', theme.warning.bold());
            self.surface.run(
                columns,
                edges[corner.side as usize],
                arrow_to(corner.side),
                theme.accent,
            );
        }
    }

    /// Arrows fill the line that the player's car is about to slide across.
    fn slip(&mut self) {
        let Some(drift) = self.scene.run.drift() else { return };
        let own = self.player_rect();
        let lane = to_i32(self.scene.run.game.player().lane());
        let y = self.lanes.top(lane + i32::from(drift.outside == Side::Right)) - 1;
        let columns = own.x..own.x + ceil(drift.slip * f64::from(own.width));
        if self.lanes.marks {
            self.surface.run(
                columns,
                y,
                arrow_to(drift.outside),
                self.scene.ui.theme.player.bold(),
            );
        }
    }

    fn timing_lines(&mut self) {
        let theme = self.scene.ui.theme;
        for TimingLine { distance, is_finish } in self.scene.timing_lines() {
            let x = self.column(distance);
            for y in 1..self.surface.height - 1 {
                if is_finish {
                    self.surface.art(x, y, cycle(&["# #", " # #"], y), theme.text);
                } else {
                    self.surface.art(x, y, ":", theme.good);
                }
            }
        }
    }

    fn works(&mut self) {
        let theme = self.scene.ui.theme;
        for works in self.scene.works() {
            let rect = self.rect(works.lane, works.from, works.to - works.from);
            for y in rect.y..rect.bottom() {
                self.surface.run(rect.x..rect.right(), y, '/', theme.warning);
                self.surface.put(rect.x, y, 'X', theme.warning.bold().reversed());
            }
        }
    }

    /// Only their names, since with glyphs a car's shape would be taken for a real car.
    /// A name that would touch the player's car moves aside.
    fn ghosts(&mut self) {
        let own = self.player_rect();
        let name_room = |car: &Vehicle| {
            let rect = self.vehicle_rect(car);
            PixelRect { x: rect.right() - NAME_WIDTH, width: NAME_WIDTH, ..rect }
        };
        for (ghost, name) in self.scene.ghosts(name_room) {
            let rect = self.vehicle_rect(&ghost);
            let label = format!("({name})");
            let width = i32::from(label.cell_width());
            let mut x = rect.right() - width;
            if (PixelRect { x: x - 1, width: width + 2, ..rect }).intersects(own) {
                let is_ahead = rect.right() > own.right();
                x = if is_ahead { own.right() + 1 } else { own.x - 1 - width };
            }
            let style = Style::from(ghost.color).bg(self.scene.ui.theme.background.into());
            self.surface.label(x, rect.bottom() - 1, &label, style);
        }
    }

    fn vehicle_rect(&self, vehicle: &Vehicle) -> PixelRect {
        self.rect(to_usize(round(vehicle.lane)), vehicle.rear, vehicle.length)
    }

    fn player_rect(&self) -> PixelRect {
        let player = self.scene.run.game.player();
        self.rect(player.lane(), player.rear(), player.length())
    }

    /// What is behind the player's car: who drives it during the countdown, and then speed lines.
    fn trail(&mut self) {
        let scene = self.scene;
        let game = &scene.run.game;
        let trail = if game.tick_number() < 0 {
            if scene.is_autopilot() { "AUTO ▸" } else { "YOU ▸" }
        } else if game.slipping().is_some() {
            "oO0~~"
        } else if scene.boost().is_some_and(|boost| boost.is_burning) {
            "=≡≡>>>"
        } else {
            let speed = floor(game.player().velocity() / 25.0).min(4);
            cycle(&["▸", "=", "-=", "-=≡", "- =≡"], speed)
        };
        let own = self.player_rect();
        let x = own.x - 1 - to_i32(trail.chars().count());
        self.surface.art(x, own.y + own.height / 2, trail, scene.ui.theme.player);
    }

    fn coins(&mut self) {
        let is_boost = self.scene.stage().is_some();
        for coin in self.scene.coins() {
            let rect = self.rect(coin.lane(), coin.rear(), Coin::LENGTH);
            let mut surface = self.surface.part(rect.x, rect.y, rect.width.max(5), rect.height);
            draw_coin(&mut surface, coin, is_boost, self.scene.ui.theme);
        }
    }

    fn car(&mut self, car: &Car) {
        let ui = self.scene.ui;
        let own = self.player_rect();
        let mut rect = self.rect(car.lane(), car.rear(), car.length());
        // One column of overlap at most, so that a car hit from the side still shows.
        if !car.is_player() && rect.intersects(own) {
            let is_ahead = rect.x + rect.right() >= own.x + own.right();
            rect.x = if is_ahead { own.right() - 1 } else { own.x - rect.width + 1 };
        }
        let vehicle = Vehicle::of(car, self.scene.run, ui);
        draw_car(&mut self.surface.part(rect.x, rect.y, rect.width, rect.height), &vehicle, ui);
        // Arrows on the line that the car will cross are easy to notice without looking.
        if let Some(side) = car.indicator().filter(|_| self.lanes.marks) {
            let lane_below_line = to_i32(car.lane()) + i32::from(side == Side::Right);
            let y = self.lanes.top(lane_below_line) - 1;
            self.surface.run(
                rect.x + 1..rect.right() - 1,
                y,
                arrow_to(side),
                ui.theme.warning.bold(),
            );
        }
    }
}

fn arrow_to(side: Side) -> char {
    if side == Side::Left { '▲' } else { '▼' }
}

/// Draws the car as wide as the surface, standing on its last row.
fn draw_car(surface: &mut Surface, vehicle: &Vehicle, Ui { theme, display, .. }: Ui) {
    let shape = if vehicle.shape == Shape::Pickup { Shape::Car } else { vehicle.shape };
    let width = surface.width;
    let last = surface.height - 1;
    let sprite = Sheet::Glyphs.fitting(shape.name(), width, surface.height);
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
    let x = car.right();
    let y = car.y + car.height / 2;
    for piece in (0..14 * car.width).filter(|_| progress < 1.0) {
        let radius = progress.sqrt() * f64::from(car.width * (30 + hash2d(piece, 5) % 70)) / 40.0;
        let angle = f64::from(piece) * 2.4;
        let stage = (floor(progress * 4.0) + piece % 3).min(4);
        let color =
            cycle(&[theme.text, theme.accent, theme.warning, theme.danger, theme.muted], stage);
        // A cell is about twice as tall as it is wide.
        let across = round(radius * angle.cos());
        let down = round(radius * angle.sin() / 2.0);
        surface.put(x + across, y + down, cycle(&['#', '*', '*', '+', '.'], stage), color.bold());
    }
    surface.label(x - 4, car.y - 1, " BANG! ", theme.warning.bold().reversed());
    surface.put(x - 1, y, '*', theme.danger.bold().reversed());
}
