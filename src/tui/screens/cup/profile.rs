//! What the cup shows of one rival: who they are, and their home.

use ratatui::widgets::Wrap;

use crate::dice::NamedTrack;
use crate::tui::pixels::racer::{self, CarStyle};
use crate::tui::pixels::{Pixels, Sheet};
use crate::tui::prelude::*;
use crate::tui::style::Character;
use crate::tui::widgets::{BigText, Panel, Portrait, Skyline, middle};

pub struct Profile<'a> {
    pub character: &'a Character,
    pub ui: Ui<'a>,
}

impl Profile<'_> {
    /// A wider column says more about the rival.
    fn lines(&self, width: u16) -> Vec<Line<'_>> {
        let character = self.character;
        let theme = self.ui.theme;
        let mut lines = vec![Line::from(character.habit().fg(theme.accent).bold())];
        if width >= 24 {
            lines.push(Line::default());
        }
        lines.push(character.about.as_str().fg(theme.muted).into());
        if width >= 36 {
            lines.extend([
                Line::default(),
                format!("\"{}\"", character.before).into(),
                Line::default(),
                self.home_summary().fg(theme.muted).into(),
            ]);
        }
        lines
    }

    fn home_summary(&self) -> String {
        let NamedTrack { name, track } = self.character.home();
        let spots = track.length();
        let ramps = track.jumps().filter(|[start, end]| end > start).count();
        let oil = track.jumps().count() - ramps;
        format!("{name}: {spots} spots, {ramps} ramps, {oil} patches of oil.")
    }
}

impl Widget for &Profile<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Profile { character, ui } = *self;
        let inside = Panel::inner(area);
        let [face, text] =
            inside.layout(&Layout::horizontal([Length(2 * inside.height), Fill(1)]).spacing(2));
        Panel::colored(character.name(), character.color, ui.theme).render(area, buffer);
        Portrait { rival: Some(character.rival()), ui }.render(face, buffer);
        let paragraph = Paragraph::new(self.lines(text.width)).wrap(Wrap { trim: true });
        paragraph.render(middle(text, text.width, 9), buffer);
    }
}

/// The home track's scenery and name, with the rival's car.
pub struct HomeView<'a> {
    pub character: &'a Character,
    pub ui: Ui<'a>,
}

impl HomeView<'_> {
    fn paint(&self, area: Rect) -> Pixels {
        let character = self.character;
        let theme = self.ui.theme;
        let mut pixels = Pixels::new(area, theme.road);
        let width = pixels.width;
        let height = pixels.height;
        racer::track(&mut pixels, character.place(), height * 3 / 4, 0, theme);
        let sprite = Sheet::Racers.fitting("saloon", width / 3, height / 3);
        let rect = sprite.at(width * 9 / 10 - sprite.width(), height - sprite.height());
        let style = CarStyle { color: character.color, rival: Some(character.rival()) };
        racer::car(&mut pixels, sprite, rect, style, 0, theme);
        pixels
    }

    fn render_name(&self, area: Rect, buffer: &mut Buffer) {
        let name = self.character.home().name.to_uppercase();
        let colors = [self.ui.theme.text, self.character.color];
        let place = Rect {
            y: area.y + area.height / 8,
            width: area.width * 2 / 3,
            height: area.height * 2 / 5,
            ..area
        };
        BigText::new(&name, &colors, self.ui.display).render(place, buffer);
    }
}

impl Widget for &HomeView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if self.ui.display.is_rich() && area.height >= 8 {
            self.paint(area).render(area, buffer);
        } else {
            Skyline { city: area.height / 3, scroll: 0, ui: self.ui }.render(area, buffer);
        }
        self.render_name(area, buffer);
    }
}
