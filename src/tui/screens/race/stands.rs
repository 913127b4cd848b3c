//! What stands behind the track: the city, the crowd and the scoreboard.

use ratatui::style::{Color, Stylize};

use super::track::Racer;
use crate::tui::paint::palette::{BAR, FESTIVE, MUTED, RACERS};
use crate::tui::paint::{Surface, cycle, scatter};
use crate::tui::widgets::big_text::BigText;
use crate::tui::widgets::skyline;

const BOARD_WIDTH: i32 = 26;

/// `banner` is the result in large letters, once there is one.
pub fn draw(surface: &mut Surface, racers: &[Racer; 2], banner: Option<(&str, Color)>) {
    let crowd_rows = match surface.height {
        ..6 => 0,
        6..12 => 2,
        _ => 3,
    };
    let mut sky = surface.rows(0, surface.height - crowd_rows);
    let has_boards = sky.height >= 9 && sky.width >= 140;
    let city = (sky.height / 3).max(3);
    // In a low sky, the city would make the banner hard to read.
    if banner.is_none() || sky.height >= 9 {
        skyline::draw(&mut sky, city, 40);
    }

    if has_boards {
        let lefts = [4, sky.width - 4 - BOARD_WIDTH];
        for ((racer, color), x) in racers.iter().zip(RACERS).zip(lefts) {
            let mut board = sky.part(x, (sky.height - 7) / 2, BOARD_WIDTH, 7);
            BigText::new(&racer.playback.spot().to_string())
                .draw(&mut board.panel(racer.name, color), &[color]);
        }
    }
    if let Some((words, color)) = banner {
        let side = if has_boards { BOARD_WIDTH + 8 } else { 1 };
        let rows = if sky.height >= 9 { sky.height - city - 1 } else { sky.height };
        let mut area = sky.part(side, i32::from(rows < sky.height), sky.width - 2 * side, rows);
        if !BigText::new(words).draw(&mut area, &[color]) {
            area.centered(area.height / 2, format!(" {words} ").fg(color).bold().reversed());
        }
    }
    crowd(&mut surface.rows(surface.height - crowd_rows, crowd_rows), banner.is_some());
}

fn crowd(surface: &mut Surface, cheering: bool) {
    surface.fill(BAR);
    let rail = surface.height - 1;
    surface.run(0..surface.width, rail, '═', MUTED);
    for y in 0..rail {
        for x in (y % 2 * 2..surface.width).step_by(4).filter(|&x| scatter(x, y) % 6 > 0) {
            let fan = if cheering {
                "\\o/"
            } else {
                cycle(&[" o", " o", "\\o", " o", " o/"], scatter(y, x))
            };
            surface.art(x, y, fan, cycle(&FESTIVE, scatter(x, y + 9)));
        }
    }
}
