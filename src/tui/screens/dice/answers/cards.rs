//! A card for each face that a roll can be played as.

use super::{AnswerPanel, in_order};
use crate::dice::{Answer, Roll};
use crate::messages;
use crate::tui::prelude::*;
use crate::tui::widgets::{Blank, middle};

const CARD_WIDTH: u16 = 24;
const CARD_HEIGHT: u16 = 5;
/// A narrower card has shorter words.
const ROOMY: u16 = 12;

pub struct FaceCards<'a> {
    pub panel: &'a AnswerPanel<'a>,
    pub roll: Roll,
}

impl Widget for &FaceCards<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let AnswerPanel { rules, position, ui, .. } = *self.panel;
        let answers = in_order(rules.answers(position));
        let row = middle(area, CARD_WIDTH * to_u16(answers.len()), CARD_HEIGHT);
        let cards = Layout::horizontal(answers.iter().map(|_| Fill(1))).spacing(1).split(row);
        for (index, (&answer, &card)) in answers.iter().zip(cards.iter()).enumerate() {
            Blank(ui.theme.on(ui.theme.bar)).render(card, buffer);
            Paragraph::new(self.lines(answer, card)).centered().render(card, buffer);
            ui.clicks.add(card, Action::Click(index));
        }
    }
}

impl FaceCards<'_> {
    fn lines(&self, answer: Answer, card: Rect) -> Vec<Line<'static>> {
        let panel = self.panel;
        let theme = panel.ui.theme;
        let is_roomy = card.width >= ROOMY;
        let play = self.roll.played_as(answer.number());
        let preview = panel.preview(play);

        let name = messages::answer_name(panel.position.question, answer);
        let name = name.strip_prefix("shift ").filter(|_| !is_roomy).unwrap_or(&name);
        let mut label = panel.label(answer, &format!(" {name}"));
        label.content = label.content.trim_start().to_owned().into();
        let end = match preview.spot {
            Some(spot) if card.width >= 8 => format!("go to {spot}").into(),
            Some(spot) => format!("go {spot}").into(),
            None => "stay".fg(theme.muted),
        };
        let mut lines = vec![label.bold().into(), end.into()];
        for note in preview.notes {
            lines.push(note.word().fg(note.color(theme)).bold().into());
        }

        let cost = if play.is_shifted() { "costs ●" } else { "free" };
        let cost = (card.height > 3).then(|| cost.fg(theme.muted));
        if let Some(footer) = panel.chance(answer, card.width).or(cost) {
            // What happens matters more than the footer, so the footer never replaces a note.
            lines.resize(lines.len().max(usize::from(card.height.max(3)) - 1), Line::default());
            lines.push(footer.into());
        }
        lines
    }
}
