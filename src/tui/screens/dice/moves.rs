//! The dice, and the two moves to choose from.

use super::die::Die;
use super::glyph_die::{self, GlyphDie};
use super::racer::Racer;
use super::state::DiceScreen;
use super::words;
use crate::dice::Move;
use crate::tui::widgets::prelude::*;

/// The columns that a move and what it does take.
const LIST_WIDTH: u16 = 34;

pub struct Moves<'a> {
    pub race: &'a DiceScreen,
    pub racers: &'a [Racer; 2],
    pub ui: Ui<'a>,
}

impl Widget for &Moves<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.height < 8 {
            return self.render_compact(area, buffer);
        }
        let halves = Layout::horizontal([Fill(1); 2]);
        let places = if area.width >= LIST_WIDTH + 32 {
            let [dice, list] = area.layout(&Layout::horizontal([Fill(1), Length(LIST_WIDTH)]));
            self.render_list(middle(list, LIST_WIDTH, 5), 2, buffer);
            dice.layout(&halves).map(|side: Rect| {
                let [face, caption] =
                    middle(side, 14, 9).layout(&Layout::vertical([Length(7), Fill(1)]));
                (face, caption, true)
            })
        } else {
            let [dice, list] = middle(area, 40, 8).layout(&Layout::vertical([4, 4]));
            self.render_list(list, 1, buffer);
            dice.layout(&halves).map(|side: Rect| {
                let [face, caption] =
                    side.layout(&Layout::horizontal([Length(8), Fill(1)]).spacing(1));
                (face, middle(caption, caption.width, 2), false)
            })
        };
        let (theme, places): (_, [_; 2]) = (self.ui.theme, places);
        for (racer, (_, caption, is_centered)) in self.racers.iter().zip(places) {
            let gain = racer.playback.landed().map(|turn| words::gain(turn, theme));
            let text = Paragraph::new(vec![
                Line::from(racer.name.fg(racer.color)),
                gain.into_iter().collect(),
            ]);
            if is_centered { text.centered() } else { text }.render(caption, buffer);
        }
        // A die in flight passes over what is to its right.
        for (racer, (area, ..)) in self.racers.iter().zip(places).rev() {
            if self.ui.display.is_rich() {
                Die { racer, theme }.render(area, buffer);
            } else {
                GlyphDie { racer, theme }.render(area, buffer);
            }
        }
    }
}

impl Moves<'_> {
    /// With a `gap` between the moves, each says under its name what it does.
    fn render_list(&self, area: Rect, gap: u16, buffer: &mut Buffer) {
        let color = self.racers[self.race.chooser()].color;
        let menu = self.race.moves.numbered(self.ui).color(color).gap(gap);
        menu.render(area, buffer);
        for (index, row) in menu.rows(area).filter(|_| gap > 0) {
            let below = Rect { y: row.y + 1, ..row };
            self.effect(Move::ALL[index]).render(below, buffer);
            self.ui.clicks.add(below, Action::Click(index));
        }
    }

    fn effect(&self, choice: Move) -> Line<'static> {
        format!("    {}", words::effect(choice, self.race.game.die()))
            .fg(self.ui.theme.muted)
            .into()
    }

    /// Each car's roll as a number, and what only the selected move does.
    fn render_compact(&self, area: Rect, buffer: &mut Buffer) {
        let theme = self.ui.theme;
        let [top, effect] =
            middle(area, area.width, 3).layout(&Layout::vertical([Length(2), Fill(1)]));
        let [list, rolls] = top.layout(&Layout::horizontal([Length(22), Fill(1)]));
        self.render_list(list, 0, buffer);
        self.effect(self.race.moves.selected()).render(effect, buffer);
        for (racer, row) in self.racers.iter().zip(rolls.rows()) {
            let mut line =
                Line::from_iter([racer.name.fg(theme.muted), " ".into(), glyph_die::number(racer)]);
            if line.width() >= row.width.into() {
                line.spans.remove(0);
            }
            line.right_aligned().render(row, buffer);
        }
    }
}
