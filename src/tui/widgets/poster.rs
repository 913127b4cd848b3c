//! The picture behind the menus: the title over a city and a road.

use ratatui::style::{Color, Style, Stylize};

use super::big_text::BigText;
use super::{dialog, skyline};
use crate::dice::RaceCar;
use crate::tui::paint::palette::{GOLD, LINE, MUTED, ORANGE, PINK, RACERS, ROAD, TEXT};
use crate::tui::paint::{Surface, wrap};

const TITLE_COLORS: [Color; 4] = [TEXT, GOLD, ORANGE, PINK];
/// The widest that the panel under the picture gets.
const PANEL_WIDTH: i32 = 76;
const LIST_WIDTH: i32 = 28;
/// Every menu's panel is this tall inside, so that the picture stays put between them.
const LIST_ROWS: i32 = 7;

/// Draws the picture and, under it, a panel with a list and a `blurb` about the
/// selected item. `list` is told how many rows to go from one item to the next.
pub fn draw(surface: &mut Surface, title: &str, blurb: &str, list: impl FnOnce(&mut Surface, i32)) {
    let (spacing, margin) = if surface.height >= 40 { (2, 1) } else { (1, 0) };
    let narrow = surface.width < 60;
    let blurb_rows = if narrow { 3 } else { 0 };
    let panel_height = (LIST_ROWS - 1) * spacing + 3 + 2 * margin + blurb_rows;
    let picture_height = surface.height - panel_height - 2 * margin;
    picture(&mut surface.rows(0, picture_height));

    let mut below = surface.rows(picture_height, surface.height - picture_height);
    let mut panel = below.middle(PANEL_WIDTH + 20 * margin, panel_height);
    let mut padded = panel.panel(title, LINE);
    let mut inside = padded.middle(padded.width - 2 * margin, padded.height - 2 * margin);
    let list_width = if narrow { inside.width } else { LIST_WIDTH };
    list(&mut inside.part(0, 0, list_width, inside.height - blurb_rows), spacing);

    let mut beside = if narrow {
        inside.rows(inside.height - blurb_rows, blurb_rows)
    } else {
        for y in 0..inside.height {
            inside.put(list_width + 1, y, '│', LINE);
        }
        inside.part(list_width + 4, 0, inside.width - list_width - 5, inside.height)
    };
    let lines = wrap(blurb, beside.width, MUTED);
    dialog::write(&mut beside, lines);
}

fn picture(surface: &mut Surface) {
    let road_height = match surface.height {
        ..4 => 0,
        4..13 => 3,
        13..24 => 4,
        _ => 7,
    };
    let mut sky = surface.rows(0, surface.height - road_height);
    let city = sky.height / if sky.look.ascii { 4 } else { 3 };
    skyline::draw(&mut sky, city, 0);

    let margin = sky.height / 7;
    // In ASCII the title needs seven rows.
    let least = if sky.look.ascii && sky.height >= 9 { 7 } else { 0 };
    let mut banner = sky.rows(margin, (sky.height - city - margin).max(least));
    if !BigText::title().draw(&mut banner, &TITLE_COLORS) {
        banner.centered((banner.height - 1) / 2, " R A C E G A M E ".fg(GOLD).bold());
    }
    road(&mut surface.rows(surface.height - road_height, road_height));
}

fn road(surface: &mut Surface) {
    surface.fill(ROAD);
    let last = surface.height - 1;
    let two_lanes = surface.height >= 7;
    if two_lanes {
        for x in (2..surface.width).step_by(12) {
            surface.run(x..x + 5, 3, '─', LINE);
        }
    }
    for (number, color, percent) in [(2, RACERS[1], 28), (1, RACERS[0], 62)] {
        let x = surface.width * percent / 100;
        let y = if two_lanes && number == 1 { 1 } else { last - 2 };
        let (roof, wheels) = RaceCar::new(number).art();
        let style = Style::new().fg(color).bold();
        surface.art(x, y, &roof, style);
        surface.art(x, y + 1, wheels, style);
        surface.art(x - 7, y + 1, "- = ≡≡", color);
    }
    surface.run(0..surface.width, last, '~', MUTED);
}
