//! The dice, and the two moves to choose from.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::die::{self, DieFace};
use super::state::DiceScreen;
use super::track::{self, Racer};
use crate::dice::Move;
use crate::tui::ui::Ui;
use crate::tui::widgets::middle;

pub struct Moves<'a> {
    pub race: &'a DiceScreen,
    pub racers: &'a [Racer; 2],
    pub ui: Ui<'a>,
}

impl Widget for &Moves<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (ui, theme) = (self.ui, self.ui.theme);
        let menu = self.race.moves.numbered(ui).color(self.racers[self.race.chooser()].color);
        let size = match area.height {
            13.. if area.width >= 40 => die::LARGE,
            8.. => die::NORMAL,
            _ => {
                let columns = Layout::horizontal([Length(22), Fill(1)]);
                let [list, rolls] = middle(area, area.width, 2).layout(&columns);
                menu.render(list, buffer);
                return self.render_rolls(rolls, buffer);
            }
        };
        let gap = u16::from(area.height >= size.height + 4);
        let spacing = u16::from(size == die::LARGE && area.height >= size.height + 5);
        let rows = Layout::vertical([size.height, 1, gap, 2 + spacing]);
        let [dice, captions, _, list] =
            middle(area, 2 * size.width + 12, size.height + 3 + gap + spacing).layout(&rows);
        let halves = Layout::horizontal([Fill(1); 2]);
        let (dice, captions) = (halves.split(dice), halves.split(captions));
        for (seat, racer) in self.racers.iter().enumerate() {
            DieFace { size, racer, ui }.render(dice[seat], buffer);
            let gain = racer.playback.landed().map(|turn| track::gain(turn, theme));
            let caption = gain.unwrap_or(racer.name.fg(theme.muted));
            Line::from(caption).centered().render(captions[seat], buffer);
        }
        menu.gap(spacing).render(list, buffer);
    }
}

impl Moves<'_> {
    /// Each car's roll as a number, for a screen with no room for dice.
    fn render_rolls(&self, area: Rect, buffer: &mut Buffer) {
        let theme = self.ui.theme;
        for (racer, row) in self.racers.iter().zip(area.rows()) {
            let gamble = racer.playback.landed().filter(|turn| turn.choice() == Move::Double);
            let caption =
                gamble.map_or(racer.name.fg(theme.muted), |turn| track::gain(turn, theme));
            let mut line = Line::from_iter([caption, " ".into(), die::number(racer)]);
            if line.width() >= row.width.into() {
                line.spans.remove(0);
            }
            line.right_aligned().render(row, buffer);
        }
    }
}
