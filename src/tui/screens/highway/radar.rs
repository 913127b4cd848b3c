//! The radar: the cars and coins beyond the screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use crate::highway::CarGame;
use crate::tui::theme::{Rgb, Theme};
use crate::tui::ui::Ui;
use crate::tui::widgets::Surface;
use crate::util::num::{floor, signed, unsigned};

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
    fn color(self, theme: &Theme) -> Rgb {
        match self {
            Self::Car => theme.border,
            Self::Coin => theme.coin,
            Self::Player => theme.player,
        }
    }
}

pub struct Radar<'a> {
    pub game: &'a CarGame,
    pub ui: Ui<'a>,
}

impl Widget for &Radar<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (game, Ui { theme, look, .. }, mut surface) =
            (self.game, self.ui, Surface::new(area, buffer));
        if surface.height == 0 {
            return;
        }
        surface.label(1, 0, "radar", theme.muted);
        let coin_key = match (surface.height < signed(game.highway().lanes()), look.is_rich()) {
            (false, _) => "$ coin",
            (true, true) => "■ coin",
            (true, false) => "*o coin",
        };
        surface.label(1, 1, coin_key, theme.coin);
        let mut scope = surface.part(MARGIN, 0, surface.width - MARGIN - 1, surface.height);
        let (road, viewpoint) = (game.highway(), game.player().viewpoint());
        let (range, view, width) = (viewpoint.radar(), viewpoint.view(), scope.width);
        let column = |distance: f64| {
            floor((distance - range.start) / (range.end - range.start) * f64::from(width) + 1e-6)
        };

        let (left, right) = (column(view.start) - 1, column(view.end) + 1);
        scope.part(left, 0, right + 1 - left, scope.height).fill(theme.on(theme.bar));
        for y in 0..scope.height {
            for (x, edge) in [(0, '┊'), (left, '│'), (right, '│'), (width - 1, '┊')] {
                scope.put(x, y, edge, theme.border);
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
            draw_cell(&mut scope, index % width, index / width, halves, shared_rows, self.ui);
        }
    }
}

fn draw_cell(
    scope: &mut Surface,
    x: i32,
    y: i32,
    [upper, lower]: [Option<Blip>; 2],
    shared_rows: bool,
    Ui { theme, look, .. }: Ui,
) {
    let Some(blip) = upper.max(lower) else {
        return;
    };
    let rich = look.is_rich();
    // The glyphs for the upper lane, the lower lane, both, and a lane with a row of its own.
    let glyphs = match blip {
        Blip::Car if !look.has_blocks() => ['"', ',', ';', '='],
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
    let mut style = Style::from(blip.color(theme));
    if let Some(other) = upper.min(lower).filter(|_| rich) {
        style = style.bg(other.color(theme).into());
    }
    scope.put(x, y, glyphs[shape], if blip == Blip::Car { style } else { style.bold() });
}
