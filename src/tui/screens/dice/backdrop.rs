//! What stands behind the track: the city, the crowd and the scoreboards.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::track::Racer;
use crate::tui::theme::Rgb;
use crate::tui::ui::Ui;
use crate::tui::widgets::{BigText, Panel, Skyline, Surface, middle};
use crate::util::num::{cycle, scatter};

const BOARD_WIDTH: u16 = 26;

pub struct Backdrop<'a> {
    pub racers: &'a [Racer; 2],
    /// The result in large letters, once there is one.
    pub banner: Option<(&'a str, Rgb)>,
    pub ui: Ui<'a>,
}

impl Widget for &Backdrop<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let ui = self.ui;
        let crowd_rows = match area.height {
            ..6 => 0,
            6..12 => 2,
            _ => 3,
        };
        let [sky, crowd] = area.layout(&Layout::vertical([Fill(1), Length(crowd_rows)]));
        let (is_tall, city) = (sky.height >= 9, (sky.height / 3).max(3));
        // In a low sky, the city would make the banner hard to read.
        if self.banner.is_none() || is_tall {
            Skyline { city, scroll: 40, ui }.render(sky, buffer);
        }

        let has_boards = is_tall && sky.width >= 140;
        let side = Length(if has_boards { BOARD_WIDTH + 8 } else { 1 });
        let [left, mut between, right] = sky.layout(&Layout::horizontal([side, Fill(1), side]));
        for (racer, side) in self.racers.iter().zip([left, right]).filter(|_| has_boards) {
            let board = middle(side, BOARD_WIDTH, 7);
            Panel::colored(racer.name, racer.color, ui.theme).render(board, buffer);
            BigText::new(&racer.playback.spot().to_string(), &[racer.color], ui.look)
                .render(Panel::inner(board), buffer);
        }
        if let Some((words, color)) = self.banner {
            if is_tall {
                between = Rect { y: sky.y + 1, height: sky.height - city - 1, ..between };
            }
            let colors = [color];
            let big = BigText::new(words, &colors, ui.look);
            if big.fits(between) {
                big.render(between, buffer);
            } else {
                let small = Line::from(format!(" {words} ").fg(color).bold().reversed());
                small.centered().render(middle(between, between.width, 1), buffer);
            }
        }
        self.draw_crowd(&mut Surface::new(crowd, buffer));
    }
}

impl Backdrop<'_> {
    fn draw_crowd(&self, surface: &mut Surface) {
        let theme = self.ui.theme;
        surface.fill(theme.on(theme.bar));
        let rail = surface.height - 1;
        surface.run(0..surface.width, rail, '═', theme.muted);
        for y in 0..rail {
            for x in (y % 2 * 2..surface.width).step_by(4).filter(|&x| scatter(x, y) % 6 > 0) {
                let idle = cycle(&[" o", " o", "\\o", " o", " o/"], scatter(y, x));
                let fan = if self.banner.is_some() { "\\o/" } else { idle };
                surface.art(x, y, fan, cycle(&theme.festive, scatter(x, y + 9)));
            }
        }
    }
}
