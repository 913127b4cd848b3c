//! What the cup shows of one rival: who they are, and their home.

use ratatui::widgets::Wrap;

use crate::tui::pixels::racer;
use crate::tui::widgets::prelude::*;
use crate::tui::widgets::{Portrait, Skyline};

pub struct Profile<'a> {
    pub character: &'a Character,
    pub ui: Ui<'a>,
}

impl Widget for &Profile<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (Profile { character, ui }, inside) = (self, Panel::inner(area));
        Panel::colored(character.name(), character.color, ui.theme).render(area, buffer);
        let [face, text] =
            inside.layout(&Layout::horizontal([Length(2 * inside.height), Fill(1)]).spacing(2));
        Portrait { rival: Some(character.rival()), ui: *ui }.render(face, buffer);

        let track = &character.home().track;
        let ramps = track.jumps().filter(|[start, end]| end > start).count();
        let mut lines = vec![
            Line::from(character.habit().fg(ui.theme.accent).bold()),
            Line::default(),
            character.about.as_str().fg(ui.theme.muted).into(),
        ];
        if text.width < 24 {
            lines.remove(1);
        } else if text.width >= 36 {
            let home = format!(
                "{}: {} spots, {ramps} ramps, {} patches of oil.",
                character.home().name,
                track.length(),
                track.jumps().count() - ramps
            );
            lines.extend([
                Line::default(),
                format!("\"{}\"", character.before).into(),
                Line::default(),
                home.fg(ui.theme.muted).into(),
            ]);
        }
        Paragraph::new(lines).wrap(Wrap { trim: true }).render(middle(text, text.width, 9), buffer);
    }
}

/// The home track's scenery and name, with the rival's car.
pub struct HomeView<'a> {
    pub character: &'a Character,
    pub ui: Ui<'a>,
}

impl Widget for &HomeView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let HomeView { character, ui } = *self;
        let theme = ui.theme;
        if ui.display.is_rich() && area.height >= 8 {
            let mut pixels = Pixels::new(area, theme.road);
            let (width, height) = (pixels.width, pixels.height);
            let horizon = height * 3 / 4;
            racer::track(&mut pixels, character.place(), horizon, 0, theme);
            let sprite = Sheet::Racers.fitting("racer", width / 3, height / 3);
            let rect = sprite.at(width * 9 / 10 - sprite.width(), height - sprite.height());
            racer::car(
                &mut pixels,
                sprite,
                rect,
                (character.color, Some(character.rival())),
                0,
                theme,
            );
            pixels.render(area, buffer);
        } else {
            Skyline { city: area.height / 3, scroll: 0, ui }.render(area, buffer);
        }
        let place = Rect {
            y: area.y + area.height / 8,
            width: area.width * 2 / 3,
            height: area.height * 2 / 5,
            ..area
        };
        BigText::new(
            &character.home().name.to_uppercase(),
            &[theme.text, character.color],
            ui.display,
        )
        .render(place, buffer);
    }
}
