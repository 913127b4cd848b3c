//! The road in view, with its cars and coins.

use std::ops::Range;

use ratatui::style::{Modifier, Style};

use super::run::Run;
use super::sprite;
use crate::highway::{Car, Coin, Side, TOP_VELOCITY};
use crate::num::{ceil, floor, signed, unsigned};
use crate::tui::paint::palette::{BAR, BLUE, GOLD, GRASS, MINT, MUTED, ORANGE, ROAD};
use crate::tui::paint::{Surface, cycle, scatter};

/// The units of road from one lane mark to the next.
const MARK_PERIOD: f64 = 28.0;
/// No art is taller.
const CAR_ROWS: i32 = 3;

/// How the lanes share the road's rows.
#[derive(Debug, Clone, Copy)]
pub struct Lanes {
    pub count: i32,
    /// The rows of one lane.
    pub rows: i32,
    /// Whether a row of marks lies between two lanes.
    pub marks: bool,
}

impl Lanes {
    /// With a row for each roadside.
    pub fn height(self) -> i32 {
        2 + self.count * self.pitch() - i32::from(self.marks)
    }

    fn pitch(self) -> i32 {
        self.rows + i32::from(self.marks)
    }

    fn top(self, lane: i32) -> i32 {
        1 + lane * self.pitch()
    }
}

/// The cells that a car or a coin covers.
#[derive(Debug, Clone, Copy)]
pub struct Spot {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Spot {
    /// Leaves one column of overlap at most, so that a car hit from the side still shows.
    fn shoved_aside_by(self, other: Self) -> Self {
        let x = if 2 * self.x + self.width >= 2 * other.x + other.width {
            self.x.max(other.x + other.width - 1)
        } else {
            self.x.min(other.x - self.width + 1)
        };
        Self { x, ..self }
    }
}

struct Camera {
    view: Range<f64>,
    /// Columns per unit of road.
    zoom: f64,
    lanes: Lanes,
}

impl Camera {
    fn column(&self, distance: f64) -> i32 {
        // The nudge keeps rounding errors from making the player's car tremble.
        floor((distance - self.view.start) * self.zoom + 1e-6)
    }

    /// The width is rounded up, so things that touch on the road touch on the
    /// screen. It does not depend on the place, so a moving car keeps its shape.
    fn spot(&self, lane: usize, rear: f64, length: f64) -> Spot {
        let height = self.lanes.rows.min(CAR_ROWS);
        let y = self.lanes.top(signed(lane)) + (self.lanes.rows - height + 1) / 2;
        Spot { x: self.column(rear), y, width: ceil(length * self.zoom - 1e-9), height }
    }
}

/// Returns where the player's car is.
pub fn draw(surface: &mut Surface, lanes: Lanes, run: &Run) -> Spot {
    let (game, player) = (&run.game, run.game.player());
    let view = player.viewpoint().view();
    let camera = Camera { zoom: f64::from(surface.width) / (view.end - view.start), view, lanes };
    // Marks that move over half their period in a frame would seem to run backwards.
    let period = MARK_PERIOD.max(6.0 * TOP_VELOCITY * game.settings().tick_length);
    ground(surface, &camera, period);

    let own = camera.spot(player.lane(), player.rear(), player.length());
    let streak = cycle(&["▸", "=", "-=", "-=≡", "- =≡"], floor(player.velocity() / 25.0));
    surface.art(own.x - 1 - signed(streak.chars().count()), own.y + own.height / 2, streak, BLUE);

    for coin in game.highway().coins().filter(|coin| coin.is_within(&camera.view)) {
        let Spot { x, y, width, height } = camera.spot(coin.lane(), coin.rear(), Coin::LENGTH);
        draw_coin(&mut surface.part(x, y, width.max(5), height), coin);
    }
    for car in game.highway().cars().filter(|car| !car.is_player() && car.is_within(&camera.view)) {
        draw_car(surface, &camera, car);
    }
    for wreck in run.wreckage.iter().filter(|car| !car.is_player()) {
        let Spot { x, y, width, height } =
            camera.spot(wreck.lane(), wreck.rear(), wreck.length()).shoved_aside_by(own);
        sprite::draw(&mut surface.part(x, y, width, height), wreck);
    }
    draw_car(surface, &camera, player);
    own
}

fn ground(surface: &mut Surface, camera: &Camera, period: f64) {
    let (lanes, last) = (camera.lanes, surface.height - 1);
    surface.rows(0, last).fill(ROAD);
    surface.rows(last, 1).fill(GRASS);
    surface.run(0..surface.width, 0, '═', MUTED);
    // Without its green, the grass would not show where the road ends.
    if !surface.look.is_rich() {
        surface.run(0..surface.width, last, '═', MUTED);
    }
    if !lanes.marks {
        for lane in (1..lanes.count).step_by(2) {
            surface.rows(lanes.top(lane), lanes.rows).fill(BAR);
        }
    }
    for mark in floor(camera.view.start / period) - 1..=floor(camera.view.end / period) {
        let x = camera.column(f64::from(mark) * period);
        let length = ceil(period / 4.0 * camera.zoom);
        for lane in (1..lanes.count).filter(|_| lanes.marks) {
            surface.run(x..x + length, lanes.top(lane) - 1, '─', MUTED);
        }
        surface.put(x, 0, '╤', MUTED);
        let plant = cycle(&["\\|/", "vv", ",,", "\\/", "w"], scatter(mark, 1));
        surface.art(x + scatter(mark, 2) % (2 * length), last, plant, MINT);
    }
}

fn draw_car(surface: &mut Surface, camera: &Camera, car: &Car) {
    let Spot { x, y, width, height } = camera.spot(car.lane(), car.rear(), car.length());
    sprite::draw(&mut surface.part(x, y, width, height), car);
    // Arrows on the line that it will cross are seen from the corner of an eye.
    if let Some(side) = car.indicator().filter(|_| camera.lanes.marks) {
        let (lane, arrow) =
            if side == Side::Left { (car.lane(), '▲') } else { (car.lane() + 1, '▼') };
        surface.run(
            x + 1..x + width - 1,
            camera.lanes.top(signed(lane)) - 1,
            arrow,
            Style::new().fg(ORANGE).bold(),
        );
    }
}

fn draw_coin(surface: &mut Surface, coin: &Coin) {
    let style = match coin.age() * 10 / coin.lifetime() {
        0..6 => Style::new().fg(GOLD).bold().reversed(),
        6..9 => Style::new().fg(GOLD).bold(),
        _ => MUTED.into(),
    };
    let (width, last) = (surface.width, surface.height - 1);
    let row = last / 2;
    let worth = format!("({:^1$})", coin.score_bonus(), unsigned(width - 2));
    for (x, glyph) in (0..).zip(worth.chars()) {
        surface.put(x, row, glyph, style);
    }
    let rim = style.not_reversed().not_bold();
    if row > 0 && !surface.look.ascii && style.has_modifier(Modifier::REVERSED) {
        surface.run(1..width - 1, row - 1, '▄', rim);
    }
    if last > 0 {
        surface.art((width - 5) / 2, row + 1, &format!("+{:.1}s", coin.time_bonus()), rim);
    }
}
