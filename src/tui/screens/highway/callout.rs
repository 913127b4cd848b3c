//! What the game calls out: the countdown, and what a coin gave. It goes in the sky, where
//! it covers no traffic, or else at the end of the status line.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::phase::{Phase, RESUME_BEAT};
use super::run::Run;
use crate::highway::TICKS_PER_SECOND;
use crate::tui::theme::Rgb;
use crate::tui::ui::Ui;
use crate::tui::widgets::{BigText, middle};
use crate::util::num::ceil;

const GO_TICKS: i64 = 20;
const PICKUP_TICKS: u32 = 50;

pub struct Callout<'a> {
    text: String,
    color: Rgb,
    is_large: bool,
    /// Where it goes if there is no sky.
    status: Rect,
    ui: Ui<'a>,
}

impl<'a> Callout<'a> {
    pub fn new(run: &Run, phase: &Phase, status: Rect, ui: Ui<'a>) -> Option<Self> {
        let (theme, tick) = (ui.theme, run.game.tick_number());
        let (text, color, is_large) = match phase {
            Phase::Driving(_) if tick < 0 => (
                tick.unsigned_abs().div_ceil(TICKS_PER_SECOND.into()).to_string(),
                theme.accent,
                true,
            ),
            Phase::Driving(_) if tick < GO_TICKS => ("GO!".to_owned(), theme.good, true),
            Phase::Resuming(left) => {
                (ceil(left.div_duration_f64(RESUME_BEAT)).to_string(), theme.accent, true)
            }
            Phase::Driving(_) => {
                let (coin, _) = run
                    .pickup
                    .as_ref()
                    .filter(|(_, at)| run.game.ticks_played() - at < PICKUP_TICKS)?;
                (format!("+{} +{:.1}s", coin.score_bonus(), coin.time_bonus()), theme.coin, false)
            }
            _ => return None,
        };
        Some(Self { text, color, is_large, status, ui })
    }
}

impl Widget for &Callout<'_> {
    fn render(self, sky: Rect, buffer: &mut Buffer) {
        let (colors, place) =
            ([self.ui.theme.text, self.color, self.color], middle(sky, sky.width, 11));
        let big = BigText::new(&self.text, &colors, self.ui.look);
        let small = Line::from(
            format!("  {}  ", self.text)
                .fg(self.color)
                .bg(self.ui.theme.background)
                .bold()
                .reversed(),
        );
        // At the least size, a digit is more outline than digit.
        if self.is_large && place.height >= 5 && big.fits(place) {
            big.render(place, buffer);
        } else if sky.is_empty() {
            small.right_aligned().render(self.status, buffer);
        } else {
            small.centered().render(middle(sky, sky.width, 1), buffer);
        }
    }
}
