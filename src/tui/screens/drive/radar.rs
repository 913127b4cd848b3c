//! The radar: the cars and coins beyond the screen.

use ratatui::style::{Color, Style, Stylize};

use crate::highway::CarGame;
use crate::num::{floor, signed, unsigned};
use crate::tui::paint::Surface;
use crate::tui::paint::palette::{BAR, BLUE, GOLD, LINE, MUTED};

/// The columns left of the radar, for its label.
const MARGIN: i32 = 8;

/// Where two things share a place, the later kind shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Blip {
    Car,
    Coin,
    Player,
}

impl Blip {
    fn color(self) -> Color {
        match self {
            Self::Car => LINE,
            Self::Coin => GOLD,
            Self::Player => BLUE,
        }
    }
}

pub fn draw(surface: &mut Surface, game: &CarGame) {
    if surface.height == 0 {
        return;
    }
    surface.text(1, 0, "radar".fg(MUTED));
    let coin_key = match (surface.height < signed(game.highway().lanes()), surface.look.is_rich()) {
        (false, _) => "$ coin",
        (true, true) => "■ coin",
        (true, false) => "*o coin",
    };
    surface.text(1, 1, coin_key.fg(GOLD));
    let mut scope = surface.part(MARGIN, 0, surface.width - MARGIN - 1, surface.height);
    let (road, viewpoint) = (game.highway(), game.player().viewpoint());
    let (range, view, width) = (viewpoint.radar(), viewpoint.view(), scope.width);
    let column = |distance: f64| {
        floor((distance - range.start) / (range.end - range.start) * f64::from(width) + 1e-6)
    };

    let (left, right) = (column(view.start) - 1, column(view.end) + 1);
    scope.part(left, 0, right + 1 - left, scope.height).fill(BAR);
    for y in 0..scope.height {
        for (x, edge) in [(0, '┊'), (left, '│'), (right, '│'), (width - 1, '┊')] {
            scope.put(x, y, edge, LINE);
        }
    }

    // Each cell holds an upper and a lower lane, unless every lane has a row.
    let shared_rows = scope.height < signed(road.lanes());
    let mut cells = vec![[None; 2]; unsigned(width * scope.height)];
    let cars = road.cars().map(|car| (Blip::Car, car.lane(), car.distance()));
    let coins = road.coins().map(|coin| (Blip::Coin, coin.lane(), coin.distance()));
    let player = (Blip::Player, game.player().lane(), viewpoint.0);
    for (blip, lane, distance) in
        cars.chain(coins).chain([player]).filter(|(.., distance)| range.contains(distance))
    {
        let (row, half) = if shared_rows { (lane / 2, lane % 2) } else { (lane, 0) };
        let place =
            &mut cells[row * unsigned(width) + unsigned(column(distance).min(width - 1))][half];
        *place = Some(blip).max(*place);
    }
    for (index, halves) in (0..).zip(cells) {
        draw_cell(&mut scope, index % width, index / width, halves, shared_rows);
    }
}

fn draw_cell(
    scope: &mut Surface,
    x: i32,
    y: i32,
    [upper, lower]: [Option<Blip>; 2],
    shared_rows: bool,
) {
    let Some(blip) = upper.max(lower) else {
        return;
    };
    let rich = scope.look.is_rich();
    // The glyphs for the upper lane, the lower lane, both, and a lane with a row of its own.
    let glyphs = match blip {
        Blip::Car if scope.look.ascii => ['"', ',', ';', '='],
        Blip::Car => ['▀', '▄', '█', '■'],
        Blip::Coin if rich => ['▀', '▄', '█', '$'],
        Blip::Coin => ['*', 'o', '$', '$'],
        Blip::Player if rich => ['▀', '▄', '█', '▸'],
        Blip::Player => ['▸'; 4],
    };
    let shape = match (upper == Some(blip), lower == Some(blip)) {
        _ if !shared_rows => 3,
        (true, false) => 0,
        (false, true) => 1,
        _ => 2,
    };
    let mut style = Style::from(blip.color());
    if let Some(other) = upper.min(lower).filter(|_| rich) {
        style = style.bg(other.color());
    }
    scope.put(x, y, glyphs[shape], if blip == Blip::Car { style } else { style.bold() });
}
