//! The end of a run: the score, its place in the records, and how to drive the road again.

use ratatui::style::Stylize;
use ratatui::text::Line;

use super::run::Run;
use crate::highway::GameOver;
use crate::num::signed;
use crate::phrases;
use crate::tui::paint::palette::{GOLD, MUTED, RED, TEXT};
use crate::tui::paint::{Surface, wrap};
use crate::tui::session::Session;
use crate::tui::widgets::big_text::BigText;
use crate::tui::widgets::dialog;
use crate::tui::widgets::ending::{self, Ending};

pub fn draw(
    surface: &mut Surface,
    sky: i32,
    run: &Run,
    reason: GameOver,
    ending: &Ending,
    session: &Session,
) {
    let color = if reason == GameOver::Crashed { RED } else { GOLD };
    let headline = phrases::game_over(reason);
    if sky >= 7 {
        BigText::new(headline).draw(&mut surface.part(1, 1, surface.width - 2, 5), &[TEXT, color]);
    }
    ending.draw_confetti(surface);

    // The dialog leaves the player's car in view, unless the command needs the room.
    let command = run.setup.command(run.seed);
    let spare = (surface.width - signed(command.len()) - 4).max(0);
    let left = (surface.width / 3).min(spare);
    let right = if surface.width >= 140 { left.min(spare - left) } else { 0 };
    let mut area = surface.part(left, 0, surface.width - left - right, surface.height);

    let rank = match (run.rank(session), run.setup.daily) {
        (Some(_), Some(_)) => "New entry: #1 for the day".fg(GOLD).bold(),
        (Some(rank), None) => format!("New entry: #{rank} in the records").fg(GOLD).bold(),
        (None, Some(_)) => "Not the best of the day".fg(MUTED),
        (None, None) => "Not in the top ten".fg(MUTED),
    };
    let (headline, score) =
        (headline.fg(color).bold(), phrases::final_score(run.game.score()).bold());
    let mut lines = if area.height >= 9 {
        vec![headline.into(), score.into()]
    } else {
        vec![Line::from_iter([headline, " ".into(), score])]
    };
    lines
        .extend([ending::standing(run.uncounted(session), &session.ledger, rank), Line::default()]);
    if area.height >= 9 {
        lines.push("To drive this road again:".fg(MUTED).into());
    }
    // Half a command would give another road.
    let command = wrap(&command, area.width - 4, TEXT);
    if signed(command.len()) + 3 <= area.height {
        lines.extend(command);
    } else {
        lines.push("A taller window shows this road's command.".fg(MUTED).into());
    }
    lines.extend([Line::default(), ending.buttons()]);
    dialog::draw(&mut area, color, lines);
}
