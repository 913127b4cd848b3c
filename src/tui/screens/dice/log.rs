//! The move log.

use ratatui::widgets::StatefulWidget;

use super::playback::Luck;
use super::racer::Racer;
use super::state::DiceScreen;
use super::{jumps, words};
use crate::dice::{Move, Turn};
use crate::messages;
use crate::tui::widgets::Scroll;
use crate::tui::widgets::prelude::*;

/// The columns for a round's number.
const MARGIN: u16 = 3;
/// Narrower than this, the numbers would push a sentence onto a second line.
const NUMBERED_WIDTH: u16 = 35 + MARGIN;

/// One turn.
pub struct Entry {
    round: usize,
    seat: usize,
    turn: Turn,
    sentence: String,
    color: Rgb,
    jump: Option<String>,
}

/// The turns that the player has seen, oldest first.
pub fn entries(race: &DiceScreen, racers: &[Racer; 2]) -> Vec<Entry> {
    let rounds = race.game.rounds();
    let turns = (1..).zip(rounds).flat_map(|(round, played)| {
        played.turns().into_iter().enumerate().map(move |(seat, turn)| (round, seat, turn))
    });
    turns
        .filter(|&(round, seat, _)| {
            round < rounds.len() || racers[seat].playback.landed().is_some()
        })
        .map(|(round, seat, turn)| Entry {
            round,
            seat,
            turn,
            sentence: words::sentence(race.setup.players, seat, racers[seat].name, turn),
            color: racers[seat].color,
            jump: messages::jump(racers[seat].name, turn),
        })
        .collect()
}

pub struct Log<'a> {
    pub entries: Vec<Entry>,
    pub rival: Option<&'a Character>,
    pub framed: bool,
    pub ui: Ui<'a>,
}

impl Log<'_> {
    fn lines(&self, width: u16) -> Vec<Line<'static>> {
        let theme = self.ui.theme;
        if self.entries.is_empty() {
            let Some(rival) = self.rival else {
                return vec!["The cars are on the start line.".fg(theme.muted).into()];
            };
            let greeting = format!("{}: \"{}\"", rival.name, rival.before);
            return [wrap(&greeting, width, rival.color), wrap(&rival.habit(), width, theme.muted)]
                .concat();
        }
        let margin = if width >= NUMBERED_WIDTH { MARGIN } else { 0 };
        let mut lines = Vec::new();
        for Entry { round, seat, turn, sentence, color, jump } in &self.entries {
            let color = match Luck::of(*turn) {
                Luck::Regular => *color,
                Luck::Doubled => theme.accent,
                Luck::Lost => theme.danger,
            };
            let mut parts = wrap(sentence, width - margin, color);
            // A regular move explains itself, so it takes no line more.
            let reason = format!(" ({})", words::reason(*turn)).fg(theme.muted);
            match parts.last_mut() {
                Some(last) if last.width() + reason.width() <= (width - margin).into() => {
                    last.push_span(reason);
                }
                _ if turn.choice() == Move::Double => parts.push(reason.into()),
                _ => {}
            }
            if let Some(jump) = jump {
                parts.extend(wrap(
                    jump,
                    width - margin,
                    jumps::color([turn.landing(), turn.end()], theme),
                ));
            }
            for (part, mut line) in parts.into_iter().enumerate() {
                if margin > 0 {
                    let label = if seat + part == 0 { round.to_string() } else { String::new() };
                    line.spans.insert(0, format!("{label:>2} ").fg(theme.muted));
                }
                lines.push(line);
            }
        }
        lines
    }
}

impl StatefulWidget for &Log<'_> {
    type State = Scroll;

    fn render(self, area: Rect, buffer: &mut Buffer, scroll: &mut Scroll) {
        let Ui { theme, keymap, .. } = self.ui;
        let inside = if self.framed { Panel::inner(area) } else { area.inner(Margin::new(1, 0)) };
        let lines = self.lines(inside.width);
        let shown = scroll.settle(lines.len(), inside.height);
        let above = (shown.start > 0).then(|| keymap.name(Action::PageUp));
        let below = (shown.end < lines.len()).then(|| keymap.name(Action::PageDown));
        if self.framed {
            Panel::new("Moves", theme)
                .with_more(above.as_deref(), below.as_deref())
                .render(area, buffer);
        } else {
            let ends = [(above, "↑", area.rows().next()), (below, "↓", area.rows().next_back())];
            for (more, arrow, row) in ends {
                if let Some(row) = more.and(row) {
                    Line::from(arrow.fg(theme.muted)).right_aligned().render(row, buffer);
                }
            }
        }
        Paragraph::new(lines[shown].to_vec()).render(inside, buffer);
    }
}
