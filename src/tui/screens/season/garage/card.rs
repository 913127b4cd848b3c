//! The cards of the parts on offer.

use crate::dice::rally::Part;
use crate::dice::season::OFFERED;
use crate::tui::pixels::parts::{self, PICTURE_SIZE};
use crate::tui::pixels::{Pixels, Sheet};
use crate::tui::prelude::*;
use crate::tui::style::Rgb;
use crate::tui::widgets::{Panel, Surface, middle, split_bottom, split_top, wrap};

/// With fewer rows, the parts are a list.
const MIN_CARD_ROWS: u16 = 7;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CardState {
    Offered,
    Tried,
    Fitted,
    Declined,
}

/// What a part adds to the chance to win.
#[derive(Debug, Clone, Copy)]
pub struct Worth {
    points: i32,
    /// Parts that show the same number of points are equally good.
    pub is_best: bool,
}

impl Worth {
    pub fn among(shares: [f64; OFFERED], index: usize) -> Self {
        let all = shares.map(|share| round(100.0 * share));
        Self { points: all[index], is_best: all.iter().all(|&other| other <= all[index]) }
    }

    fn label(self, theme: &Theme) -> Span<'static> {
        let points = self.points;
        if self.is_best {
            format!(" {points:+}% to win ★ best ").fg(theme.good).bold()
        } else {
            format!(" {points:+}% to win ").fg(theme.text).bold()
        }
    }
}

pub struct PartCard<'a> {
    pub index: usize,
    pub part: Part,
    pub state: CardState,
    pub worth: Option<Worth>,
    pub ui: Ui<'a>,
}

/// Side by side, or else as a list over the rule of the selected part.
pub fn render_all(cards: &[PartCard; OFFERED], area: Rect, buffer: &mut Buffer) {
    if area.height >= MIN_CARD_ROWS {
        let places: [Rect; OFFERED] = area.layout(&Layout::horizontal([Fill(1); OFFERED]));
        for (card, place) in cards.iter().zip(places) {
            card.render(place, buffer);
        }
        return;
    }
    let [list, rule] = split_top(area.inner(Margin::new(1, 0)), to_u16(OFFERED));
    for (card, row) in cards.iter().zip(list.rows()) {
        card.render_row(row, buffer);
        if card.is_selected() {
            Paragraph::new(wrap(card.part.rule(), rule.width, card.ui.theme.text))
                .render(rule, buffer);
        }
    }
}

impl PartCard<'_> {
    fn is_selected(&self) -> bool {
        matches!(self.state, CardState::Tried | CardState::Fitted)
    }

    fn color(&self) -> Rgb {
        let theme = self.ui.theme;
        match self.state {
            CardState::Tried => theme.accent,
            CardState::Fitted => theme.good,
            CardState::Offered | CardState::Declined => theme.muted,
        }
    }

    fn title(&self) -> Span<'static> {
        let name = self.part.name();
        let number = self.index + 1;
        let text = match self.state {
            CardState::Tried => format!("▸ {number} {name} "),
            CardState::Fitted => format!(" Fitted: {name} "),
            CardState::Offered | CardState::Declined => format!("  {number} {name} "),
        };
        let title = text.fg(self.color()).bold();
        if self.is_selected() { title.reversed() } else { title }
    }

    /// The first click tries the part on, and the second fits it.
    fn add_click(&self, area: Rect) {
        let action = if self.is_selected() { Action::Click } else { Action::Select };
        self.ui.clicks.add(area, action(self.index));
    }

    fn render_row(&self, row: Rect, buffer: &mut Buffer) {
        self.title().render(row, buffer);
        if let Some(worth) = self.worth {
            let mut label = worth.label(self.ui.theme);
            label.content = label.content.replace(" best ", "").into();
            label.into_right_aligned_line().render(row, buffer);
        }
        self.add_click(row);
    }

    fn paint_picture(&self, area: Rect) -> Pixels {
        let theme = self.ui.theme;
        let mut pixels = Pixels::new(area, theme.background);
        let glow =
            if self.is_selected() { theme.border.mix(self.color(), 0.15) } else { theme.bar };
        for y in 0..pixels.height {
            let share = 0.35 + 0.65 * f64::from(y) / f64::from(pixels.height);
            pixels.row(0..pixels.width, y, theme.background.mix(glow, share));
        }
        let fade = if self.state == CardState::Declined { 0.5 } else { 0.0 };
        let palette = parts::palette(theme).hazed(theme.background, fade);
        let scale = pixels.height / PICTURE_SIZE;
        let x = (pixels.width - PICTURE_SIZE * scale) / 2;
        pixels.enlarged(parts::picture(self.part), (x, 0), scale, &palette);
        pixels
    }

    /// Returns the room that is left beside the picture.
    fn render_picture(&self, inside: Rect, buffer: &mut Buffer) -> Rect {
        let is_rich = self.ui.display.is_rich();
        let margin = if inside.width >= 30 { 4 } else { 0 };
        let width = margin + if is_rich { 2 * inside.height } else { 7 };
        let [picture, rest] =
            inside.layout(&Layout::horizontal([Length(width), Fill(1)]).spacing(1 + margin / 4));
        if is_rich {
            self.paint_picture(picture).render(picture, buffer);
        } else {
            let sprite = Sheet::Glyphs.nearest(self.part.id(), 0);
            Surface::new(middle(picture, 5, 3), buffer).sprite(0, 3, sprite, self.color());
        }
        rest
    }
}

impl Widget for &PartCard<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.ui.theme;
        let border = if self.is_selected() { self.color() } else { theme.border };
        Panel::colored("", border, theme).render(area, buffer);
        let edges = area.inner(Margin::new(1, 0));
        self.title().into_centered_line().render(edges, buffer);
        if let Some(worth) = self.worth {
            worth.label(theme).into_centered_line().render(split_bottom(edges, 1)[1], buffer);
        }
        let text = self.render_picture(area.inner(Margin::new(1, 1)), buffer);
        let ink = if self.is_selected() { theme.text } else { theme.muted };
        let rule = wrap(self.part.rule(), text.width, ink);
        let place = middle(text, text.width, to_u16(rule.len()));
        Paragraph::new(rule).render(place, buffer);
        self.add_click(area);
    }
}
