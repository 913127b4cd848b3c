//! The coach: each move's chances as a bar.

use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::dice::Move;
use crate::dice::odds::Advice;
use crate::num::{round, unsigned};
use crate::phrases;
use crate::tui::paint::palette::{BLUE, GOLD, MUTED, ORANGE, TEXT};
use crate::tui::paint::{Surface, wrap};
use crate::tui::widgets::dialog;

/// The columns beside a bar: the move, three percentages and the mark.
const TEXT_WIDTH: i32 = 8 + 15 + 5;

/// With no advice, there are two players, and it says why it has none.
pub fn draw(surface: &mut Surface, advice: Option<Advice>) {
    let Some(advice) = advice else {
        let lines = wrap(&format!("No coach here: {}.", phrases::NO_COACH), surface.width, MUTED);
        return dialog::write(surface, lines);
    };
    let spacing = if surface.height >= 5 { 2 } else { 1 };
    let mut area = surface.middle(surface.width, 2 * spacing + 1);
    let bar_width = area.width - TEXT_WIDTH;
    area.text(
        8 + bar_width,
        0,
        Line::from_iter(["  win".fg(BLUE), "  tie".fg(MUTED), " lose".fg(ORANGE)]),
    );
    for (choice, row) in Move::ALL.into_iter().zip(1..) {
        let [win, tie, lose] = advice.chances(choice).shares();
        let [after_win, after_tie] =
            [win, win + tie].map(|share| round(share * f64::from(bar_width)));
        let figure = |share: f64| format!("{:4.0}%", 100.0 * share);
        let is_best = choice == advice.best();
        let line = [
            format!("{:8}", phrases::move_name(choice)).fg(if is_best { GOLD } else { TEXT }),
            "█".repeat(unsigned(after_win)).fg(BLUE),
            "▒".repeat(unsigned(after_tie - after_win)).fg(MUTED),
            "░".repeat(unsigned(bar_width - after_tie)).fg(ORANGE),
            figure(win).fg(BLUE).bold(),
            figure(tie).fg(MUTED),
            figure(lose).fg(ORANGE),
            if is_best { " best" } else { "" }.fg(GOLD).bold(),
        ];
        area.text(0, row * spacing, Line::from_iter(line));
    }
}
