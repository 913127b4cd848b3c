//! What stands behind the track, and the result in large letters.

use super::crowd::{self, Mood};
use crate::tui::pixels::home;
use crate::tui::pixels::landscape::Landscape;
use crate::tui::widgets::Skyline;
use crate::tui::widgets::prelude::*;

pub struct Backdrop<'a> {
    /// Whose home the track is.
    pub host: Option<&'a Character>,
    pub mood: Mood,
    /// The column of the finish line.
    pub finish: i32,
    pub banner: Option<(&'a str, Rgb)>,
    pub ui: Ui<'a>,
}

impl Widget for &Backdrop<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (ui, theme) = (self.ui, self.ui.theme);
        let sky = if ui.display.is_rich() {
            let mut pixels = Pixels::new(area, theme.background);
            let tiers = (pixels.height / 9).clamp(1, 3);
            let horizon = pixels.height - 3 * tiers - i32::from(tiers > 1);
            let has_sun = self.banner.is_none();
            match self.host {
                Some(host) => home::paint(&mut pixels, host, horizon, has_sun, theme),
                None => {
                    Landscape { has_sun, ..Landscape::still(theme, horizon) }.paint(&mut pixels);
                }
            }
            crowd::paint(&mut pixels, horizon, self.mood, theme);
            crowd::paint_flag(&mut pixels, self.finish, self.mood, theme);
            pixels.render(area, buffer);
            Rect { height: (area.height * 2 / 3).max(area.height.min(3)), ..area }
        } else {
            let rows = if area.height < 6 && self.banner.is_some() {
                0
            } else {
                2 + u16::from(area.height >= 12)
            };
            let [sky, stand] = area.layout(&Layout::vertical([Fill(1), Length(rows)]));
            // The outlines would make the banner hard to read.
            if self.banner.is_none() {
                Skyline { city: sky.height / 3 * 2, scroll: 40, ui }.render(sky, buffer);
            }
            crowd::draw_glyphs(&mut Surface::new(stand, buffer), self.mood, theme);
            sky
        };

        if let Some((words, color)) = self.banner {
            let (colors, place) =
                ([theme.text, color, color], sky.inner(Margin::new(1, (sky.height > 5).into())));
            let big = BigText::new(words, &colors, ui.display);
            if big.fits(place) {
                big.render(place, buffer);
            } else {
                let small = format!(" {words} ").fg(color).bg(theme.background).bold().reversed();
                Line::from(small).centered().render(middle(sky, sky.width, 1), buffer);
            }
        }
    }
}
