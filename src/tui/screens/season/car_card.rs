//! A car in the workshop, over its two rules.

use super::workshop::Workshop;
use crate::dice::rally::CarModel;
use crate::rival::Rival;
use crate::tui::pixels::parts::Build;
use crate::tui::prelude::*;
use crate::tui::style::Character;
use crate::tui::widgets::{Panel, middle, split_bottom, wrap};

/// Longer lines are hard to read.
const MAX_TEXT_WIDTH: u16 = 76;

pub struct CarCard<'a> {
    pub model: CarModel,
    /// Why the car cannot be driven yet.
    pub lock: Option<String>,
    pub ui: Ui<'a>,
}

impl CarCard<'_> {
    /// The room for the picture, and for the words.
    pub fn split(area: Rect) -> [Rect; 2] {
        split_bottom(area, if area.width >= 78 { 5 } else { 8 })
    }

    pub fn render_picture(&self, area: Rect, buffer: &mut Buffer) {
        let build = Build { model: self.model, parts: &[] };
        let outside = Character::of(Rival::Champion).place();
        Workshop { build, tried: None, outside, ui: self.ui }.render(area, buffer);
    }

    pub fn render_words(&self, area: Rect, buffer: &mut Buffer) {
        let Self { model, ui: Ui { theme, .. }, .. } = *self;
        Panel::colored(model.title(), theme.player, theme).render(area, buffer);
        let inside = Panel::inner(area);
        let width = inside.width.min(MAX_TEXT_WIDTH);
        let last = match &self.lock {
            Some(lock) => wrap(lock, width, theme.accent.bold()),
            None => wrap(&format!("Difficulty: {}", model.difficulty()), width, theme.text.bold()),
        };
        let lines = [
            wrap(&format!("Strength: {}", model.strength()), width, theme.good),
            wrap(&format!("Weakness: {}", model.weakness()), width, theme.warning),
            last,
        ];
        let lines = lines.concat();
        let place = middle(inside, width, to_u16(lines.len()));
        Paragraph::new(lines).render(place, buffer);
    }
}
