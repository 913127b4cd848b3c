//! The backdrop of the menus: the title over a city and a road, and a panel under it.

use ratatui::widgets::{Block, Borders, Padding};

use super::Skyline;
use crate::dice::RaceCar;
use crate::tui::pixels::landscape::Landscape;
use crate::tui::pixels::racer;
use crate::tui::widgets::prelude::*;

/// The widest that the panel under the picture gets.
const PANEL_WIDTH: u16 = 76;
const LIST_WIDTH: u16 = 28;
/// Every menu's panel is this tall inside, so that the picture stays put between them.
const LIST_ROWS: u16 = 9;

/// Leaves room in its panel for a list, and beside that shows a `description` about the selection.
pub struct TitleBackdrop<'a> {
    pub title: &'a str,
    pub description: &'a str,
    pub ui: Ui<'a>,
}

struct Areas {
    picture: Rect,
    panel: Rect,
    list: Rect,
    description: Rect,
}

impl Areas {
    fn new(area: Rect) -> Self {
        let (gap, is_narrow) = (TitleBackdrop::gap(area), area.width < 60);
        let description_rows = if is_narrow { 3 } else { 0 };
        let height = LIST_ROWS + (LIST_ROWS + 1) * gap + 2 + description_rows;
        let [picture, below] = split_bottom(area, height + 2 * gap);
        let panel = middle(below, PANEL_WIDTH + 20 * gap, height);
        let inside = Panel::inner(panel).inner(Margin::new(gap, gap));
        let [list, description] = if is_narrow {
            split_bottom(inside, description_rows)
        } else {
            let list = Rect { width: LIST_WIDTH, ..inside };
            [list, Rect { x: list.right() + 1, ..inside }.intersection(inside)]
        };
        Self { picture, panel, list, description }
    }
}

impl TitleBackdrop<'_> {
    /// Where the list goes.
    pub fn list_area(area: Rect) -> Rect {
        Areas::new(area).list
    }

    /// All the room in the panel, for a screen that gives no blurb and lays it out itself.
    pub fn inside(area: Rect) -> Rect {
        let Areas { list, description, .. } = Areas::new(area);
        list.union(description)
    }

    /// The empty rows that there is room for between its items.
    pub fn gap(area: Rect) -> u16 {
        (area.height >= 40).into()
    }

    fn render_picture(&self, whole: Rect, area: Rect, buffer: &mut Buffer) {
        let Ui { theme, display, .. } = self.ui;
        let road_height = match area.height {
            ..4 => 0,
            4..11 => 3,
            11..24 => 4,
            _ => 7,
        };
        let [sky, road] = split_bottom(area, road_height);
        let city = sky.height / if display.has_blocks() { 3 } else { 4 };
        if display.is_rich() && area.height >= 11 {
            self.paint_picture(whole, area, sky).render(whole, buffer);
        } else {
            Skyline { city, scroll: 0, ui: self.ui }.render(sky, buffer);
            self.render_road(road, buffer);
        }

        let margin = sky.height / 7;
        // Without half blocks the title needs seven rows.
        let least = if !display.has_blocks() && sky.height >= 9 { 7 } else { 0 };
        let banner =
            Rect { y: sky.y + margin, height: (sky.height - city - margin).max(least), ..sky };
        let title = BigText::title(&theme.title, display);
        if title.fits(banner) {
            title.render(banner, buffer);
        } else {
            Line::from(" R A C E G A M E ".fg(theme.accent).bold())
                .centered()
                .render(middle(banner, banner.width, 1), buffer);
        }
    }

    /// The picture, and around the panel a verge with palms.
    fn paint_picture(&self, whole: Rect, area: Rect, sky: Rect) -> Pixels {
        let theme = self.ui.theme;
        let (mut pixels, horizon) = (Pixels::new(whole, theme.road), 2 * i32::from(sky.height));
        let (width, height) = (pixels.width, 2 * i32::from(area.height));
        Landscape::still(theme, horizon).paint(&mut pixels);
        pixels.fill(PixelRect::new(0, horizon, width, height), theme.road);
        racer::kerb(&mut pixels, horizon..horizon + 2, theme.kerb, theme);
        let depth = pixels.height - height;
        for y in 0..depth {
            pixels.row(
                0..width,
                height + y,
                theme.grass.mix(theme.background, f64::from(y / 4 * 4) / f64::from(depth)),
            );
        }
        let palette = Palette::leafy(theme.plant, theme).hazed(theme.background, 0.35);
        for (x, name) in [(6, "palm"), (15, "bush"), (85, "bush"), (94, "palm")]
            .into_iter()
            .filter(|_| width >= 120)
        {
            let sprite = Sheet::Scenery.fitting(name, width / 10, depth);
            let rect = sprite.at(
                width * x / 100 - sprite.width() / 2,
                height + (depth - sprite.height()) * 2 / 3,
            );
            pixels.sprite(sprite, rect, &palette);
        }
        for (seat, percent, floor) in
            [(1, 38, horizon + (height - horizon) * 5 / 6), (0, 84, height)]
        {
            let sprite = Sheet::Racers.fitting("racer", width / 4, height / 3);
            let rect = sprite.at(width * percent / 100 - sprite.width(), floor - sprite.height());
            racer::flame(&mut pixels, rect, 0, theme);
            racer::car(&mut pixels, sprite, rect, (theme.racer(seat), None), 0, theme);
        }
        pixels
    }

    fn render_road(&self, area: Rect, buffer: &mut Buffer) {
        let theme = self.ui.theme;
        Blank(theme.on(theme.road)).render(area, buffer);
        let mut surface = Surface::new(area, buffer);
        let last = surface.height - 1;
        let two_lanes = surface.height >= 7;
        for x in (2..surface.width).step_by(12).filter(|_| two_lanes) {
            surface.run(x..x + 5, 3, '─', theme.border);
        }
        for (number, color, percent) in [(2, theme.rival, 28), (1, theme.player, 62)] {
            let x = surface.width * percent / 100;
            let y = if two_lanes && number == 1 { 1 } else { last - 2 };
            let (roof, wheels) = RaceCar::new(number).art();
            surface.art(x, y, &roof, color.bold());
            surface.art(x, y + 1, wheels, color.bold());
            surface.art(x - 7, y + 1, "- = ≡≡", color);
        }
        surface.run(0..surface.width, last, '~', theme.muted);
    }
}

impl Widget for &TitleBackdrop<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (Areas { picture, panel, list, mut description }, theme) =
            (Areas::new(area), self.ui.theme);
        self.render_picture(area, picture, buffer);
        Panel::new(self.title, theme).render(panel, buffer);
        if description.y == list.y && !self.description.is_empty() {
            let rule = Block::new().borders(Borders::LEFT).padding(Padding::new(2, 1, 0, 0));
            let beside = rule.inner(description);
            rule.border_style(theme.border).render(description, buffer);
            description = beside;
        }
        let lines = wrap(self.description, description.width, theme.muted);
        let place = middle(description, description.width, to_u16(lines.len()));
        Paragraph::new(lines).centered().render(place, buffer);
    }
}
