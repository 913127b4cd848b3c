//! The season's present rival: their face, a remark, and their parts.

use crate::dice::rally::{CarModel, Part};
use crate::dice::season::Season;
use crate::messages;
use crate::tui::prelude::*;
use crate::tui::style::Character;
use crate::tui::widgets::{Panel, Portrait, split_bottom, wrap};

/// With less room than this, the card is one row of text.
const MIN_SIZE: Size = Size::new(22, 8);

pub struct RivalCard<'a> {
    pub season: &'a Season,
    pub remark: &'a str,
    pub ui: Ui<'a>,
}

impl RivalCard<'_> {
    /// Splits an area into room for the workshop, and room for this card.
    pub fn beside(area: Rect) -> [Rect; 2] {
        if area.width < 60 || area.height < MIN_SIZE.height {
            return split_bottom(area, 1);
        }
        let width = (area.width * 3 / 10).max(24);
        area.layout(&Layout::horizontal([Fill(1), Length(width)]))
    }

    fn parts(&self) -> Vec<Part> {
        self.season.league.parts_of(self.season.rival())
    }

    /// Each part with its rule, and the rival's habit.
    fn details(&self, width: u16) -> Vec<Line<'static>> {
        let theme = self.ui.theme;
        let rival = self.season.rival();
        let habit = messages::habit(rival, self.season.habit());
        let mut lines = wrap(&habit, width, theme.muted);
        lines.push(Line::default());
        if self.car() != CarModel::SALOON {
            lines.extend(wrap(&messages::car_rule(self.car()), width, theme.accent));
        }
        for part in self.parts() {
            lines.extend(wrap(&messages::rival_part_rule(part), width, theme.text));
        }
        if self.parts().is_empty() {
            lines.push("No parts".into());
        }
        lines
    }

    fn car(&self) -> CarModel {
        self.season.league.car_of(self.season.rival())
    }

    /// The car and its parts, in the shortest words.
    fn build(&self) -> String {
        let ids = Part::ids(&self.parts()).join(", ");
        match self.car() {
            CarModel::SALOON if ids.is_empty() => "No parts".to_owned(),
            CarModel::SALOON => format!("Parts: {ids}"),
            car => format!("{}: {ids}", car.title()),
        }
    }

    fn render_row(&self, row: Rect, buffer: &mut Buffer) {
        let character = Character::of(self.season.rival());
        let parts = self.parts();
        let mut text =
            format!(" {}: {}", character.name(), messages::car_with_parts(self.car(), &parts));
        if text.len() > row.width.into() {
            let key = self.ui.keymap.name(Action::Inspect);
            text = format!(" {} has {} parts. Press {key} to see.", character.name(), parts.len());
        }
        text.fg(character.color).render(row, buffer);
    }
}

impl Widget for &RivalCard<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let ui = self.ui;
        if area.height < MIN_SIZE.height || area.width < MIN_SIZE.width {
            return self.render_row(area, buffer);
        }
        let character = Character::of(self.season.rival());
        Panel::colored(character.name(), character.color, ui.theme).render(area, buffer);
        let inside = Panel::inner(area);
        let mut lines = wrap(&format!("\"{}\"", self.remark), inside.width, character.color);
        let details = self.details(inside.width);
        if to_u16(lines.len() + details.len()) + 10 <= inside.height {
            lines.push(Line::default());
            lines.extend(details);
        } else {
            lines.extend(wrap(&self.build(), inside.width, ui.theme.text.bold()));
        }
        let [face, text] = split_bottom(inside, to_u16(lines.len()));
        if face.height >= 3 {
            Portrait { rival: Some(character.rival()), ui }.render(face, buffer);
        }
        Paragraph::new(lines).centered().render(text, buffer);
    }
}
