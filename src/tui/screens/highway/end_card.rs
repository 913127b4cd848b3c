//! The end of a run: the score, its place in the records, and how to drive the road again.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::run::Run;
use crate::highway::GameOver;
use crate::plain::phrases;
use crate::tui::look::Camera;
use crate::tui::screens::verdict::verdict;
use crate::tui::session::Session;
use crate::tui::ui::Ui;
use crate::tui::widgets::ending::Ending;
use crate::tui::widgets::{BigText, Card, Dialog, wrap};
use crate::util::num::cells;

pub struct EndCard<'a> {
    pub run: &'a Run,
    pub reason: GameOver,
    pub ending: &'a Ending,
    /// Where a headline in large letters may go.
    pub sky: Rect,
    pub camera: Camera,
    pub session: &'a Session,
    pub ui: Ui<'a>,
}

impl Widget for &EndCard<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let EndCard { run, reason, ending, sky, camera, session, ui } = *self;
        let theme = ui.theme;
        let color = if reason == GameOver::Crashed { theme.danger } else { theme.accent };
        let headline = phrases::game_over(reason);
        if sky.height >= 7 {
            let place = Rect { height: 7, ..sky }.inner(Margin::new(1, 1));
            BigText::new(headline, &[theme.text, color], ui.look).render(place, buffer);
        }
        ending.confetti(theme).as_ref().render(area, buffer);

        // The dialog leaves the player's car in view, unless the command needs the room.
        let command = run.setup.command(run.seed);
        let spare = area.width.saturating_sub(cells(command.len()) + 4);
        let left = if camera == Camera::Side { (area.width / 3).min(spare) } else { 0 };
        let right = if area.width >= 140 { left.min(spare - left) } else { 0 };
        let area = Rect { x: area.x + left, width: area.width - left - right, ..area };
        let area = if camera == Camera::Chase && area.height >= 18 {
            let top = if sky.height >= 7 { 7 } else { 0 };
            Rect { y: area.y + top, height: (area.height * 2 / 3 - top).max(12), ..area }
        } else {
            area
        };

        let rank = match (run.rank(session), run.setup.daily) {
            (Some(_), Some(_)) => "New entry: #1 for the day".fg(theme.accent).bold(),
            (Some(rank), None) => {
                format!("New entry: #{rank} in the records").fg(theme.accent).bold()
            }
            _ if run.game.score() == 0 => "No points, so no record".fg(theme.muted),
            (None, Some(_)) => "Not the best of the day".fg(theme.muted),
            (None, None) => "Not in the top ten".fg(theme.muted),
        };
        let (headline, score) =
            (headline.fg(color).bold(), phrases::final_score(run.game.score()).bold());
        let mut lines = if area.height >= 9 {
            vec![headline.into(), score.into()]
        } else {
            vec![Line::from_iter([headline, " ".into(), score])]
        };
        if area.height >= 8 {
            lines.push(figures(run).into());
        }
        lines.extend([
            verdict(run.uncounted(session), &session.ledger, rank, theme),
            Line::default(),
        ]);
        if area.height >= 10 {
            lines.push("To drive this road again:".fg(theme.muted).into());
        }
        // Half a command would give another road.
        let command = wrap(&command, area.width - 4, theme.text);
        if cells(command.len()) + 3 + u16::from(area.height >= 8) <= area.height {
            lines.extend(command);
        } else {
            lines.push("A taller window shows this road's command.".fg(theme.muted).into());
        }
        lines.push(Line::default());
        Dialog { card: Card { lines, buttons: ending.buttons(ui) }, color, ui }
            .render(area, buffer);
    }
}

fn figures(run: &Run) -> String {
    let (score, plural) = (run.game.score(), if run.coins == 1 { "" } else { "s" });
    let gap = match run.earlier_best {
        Some(best) if score > best => format!(" · {} over the best", score - best),
        Some(best) if score < best => format!(" · {} short of the best", best - score),
        Some(_) => " · level with the best".to_owned(),
        None => String::new(),
    };
    format!("{} coin{plural} · top speed {:.0}{gap}", run.coins, run.top_speed)
}
