//! The road in view, with its cars and coins.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::widgets::Widget;

use super::layout::Lanes;
use super::run::Run;
use super::sprite;
use crate::highway::{Car, Coin, Side, TOP_VELOCITY};
use crate::tui::ui::Ui;
use crate::tui::widgets::Surface;
use crate::util::num::{ceil, cycle, floor, scatter, signed, unsigned};

/// The units of road from one lane mark to the next.
const MARK_PERIOD: f64 = 28.0;
/// No art is taller.
const CAR_ROWS: i32 = 3;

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
    fn lane_top(&self, lane: usize) -> i32 {
        1 + signed(lane) * i32::from(self.lanes.pitch())
    }

    fn column(&self, distance: f64) -> i32 {
        // The nudge keeps rounding errors from making the player's car tremble.
        floor((distance - self.view.start) * self.zoom + 1e-6)
    }

    /// The width is rounded up, so things that touch on the road touch on the
    /// screen. It does not depend on the place, so a moving car keeps its shape.
    fn spot(&self, lane: usize, rear: f64, length: f64) -> Spot {
        let rows = i32::from(self.lanes.rows);
        let height = rows.min(CAR_ROWS);
        let y = self.lane_top(lane) + (rows - height + 1) / 2;
        Spot { x: self.column(rear), y, width: ceil(length * self.zoom - 1e-9), height }
    }
}

pub struct Road<'a> {
    pub run: &'a Run,
    pub lanes: Lanes,
    pub ui: Ui<'a>,
}

impl Road<'_> {
    pub fn player_spot(&self, area: Rect) -> Spot {
        let player = self.run.game.player();
        self.camera(area).spot(player.lane(), player.rear(), player.length())
    }

    fn camera(&self, area: Rect) -> Camera {
        let view = self.run.game.player().viewpoint().view();
        Camera { zoom: f64::from(area.width) / (view.end - view.start), view, lanes: self.lanes }
    }
}

impl Widget for &Road<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (&Road { run, ui, .. }, theme, camera) = (self, self.ui.theme, self.camera(area));
        let (game, player, surface) =
            (&run.game, run.game.player(), &mut Surface::new(area, buffer));
        // Marks that move over half their period in a frame would seem to run backwards.
        let period = MARK_PERIOD.max(6.0 * TOP_VELOCITY * game.settings().tick_length);
        ground(surface, &camera, period, ui);

        let own = self.player_spot(area);
        let streak = cycle(&["▸", "=", "-=", "-=≡", "- =≡"], floor(player.velocity() / 25.0));
        surface.art(
            own.x - 1 - signed(streak.chars().count()),
            own.y + own.height / 2,
            streak,
            theme.player,
        );

        for coin in game.highway().coins().filter(|coin| coin.is_within(&camera.view)) {
            let Spot { x, y, width, height } = camera.spot(coin.lane(), coin.rear(), Coin::LENGTH);
            draw_coin(&mut surface.part(x, y, width.max(5), height), coin, ui);
        }
        for car in
            game.highway().cars().filter(|car| !car.is_player() && car.is_within(&camera.view))
        {
            draw_car(surface, &camera, car, ui);
        }
        for wreck in run.wreckage.iter().filter(|car| !car.is_player()) {
            let Spot { x, y, width, height } =
                camera.spot(wreck.lane(), wreck.rear(), wreck.length()).shoved_aside_by(own);
            sprite::draw(&mut surface.part(x, y, width, height), wreck, ui);
        }
        draw_car(surface, &camera, player, ui);
    }
}

fn ground(surface: &mut Surface, camera: &Camera, period: f64, Ui { theme, look, .. }: Ui) {
    let (lanes, last) = (camera.lanes, surface.height - 1);
    // In the ink of the marks, so that the cells they leave are sent along with them.
    surface.part(0, 0, surface.width, last).fill(theme.on(theme.road).patch(theme.marking));
    surface.part(0, last, surface.width, 1).fill(theme.on(theme.grass));
    surface.run(0..surface.width, 0, '═', theme.marking);
    // Without its green, the grass would not show where the road ends.
    if !look.is_rich() {
        surface.run(0..surface.width, last, '═', theme.marking);
    }
    if !lanes.marks {
        for lane in (1..usize::from(lanes.count)).step_by(2) {
            surface
                .part(0, camera.lane_top(lane), surface.width, lanes.rows.into())
                .fill(theme.on(theme.bar));
        }
    }
    for mark in floor(camera.view.start / period) - 1..=floor(camera.view.end / period) {
        let x = camera.column(f64::from(mark) * period);
        let length = ceil(period / 4.0 * camera.zoom);
        for lane in (1..usize::from(lanes.count)).filter(|_| lanes.marks) {
            surface.run(x..x + length, camera.lane_top(lane) - 1, '─', theme.marking);
        }
        surface.put(x, 0, '╤', theme.marking);
        let plant = cycle(&["\\|/", "vv", ",,", "\\/", "w"], scatter(mark, 1));
        surface.art(x + scatter(mark, 2) % (2 * length), last, plant, theme.plant);
    }
}

fn draw_car(surface: &mut Surface, camera: &Camera, car: &Car, ui: Ui) {
    let Spot { x, y, width, height } = camera.spot(car.lane(), car.rear(), car.length());
    sprite::draw(&mut surface.part(x, y, width, height), car, ui);
    // Arrows on the line that it will cross are seen from the corner of an eye.
    if let Some(side) = car.indicator().filter(|_| camera.lanes.marks) {
        let (lane, arrow) =
            if side == Side::Left { (car.lane(), '▲') } else { (car.lane() + 1, '▼') };
        surface.run(
            x + 1..x + width - 1,
            camera.lane_top(lane) - 1,
            arrow,
            ui.theme.warning.bold(),
        );
    }
}

fn draw_coin(surface: &mut Surface, coin: &Coin, Ui { theme, look, .. }: Ui) {
    let style = match coin.age() * 10 / coin.lifetime() {
        0..6 => theme.coin.bold().reversed(),
        6..9 => theme.coin.bold(),
        _ => theme.muted.into(),
    };
    let (width, last) = (surface.width, surface.height - 1);
    let row = last / 2;
    let worth = format!("({:^1$})", coin.score_bonus(), unsigned(width - 2));
    for (x, glyph) in (0..).zip(worth.chars()) {
        surface.put(x, row, glyph, style);
    }
    let rim = style.not_reversed().not_bold();
    if row > 0 && look.has_blocks() && style.has_modifier(Modifier::REVERSED) {
        surface.run(1..width - 1, row - 1, '▄', rim);
    }
    if last > 0 {
        surface.art((width - 5) / 2, row + 1, &format!("+{:.1}s", coin.time_bonus()), rim);
    }
}
