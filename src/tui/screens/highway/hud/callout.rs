//! Short announcements: the countdown, a pass, what a coin gave. They go in the sky, where
//! they cover no traffic, or else at the end of the status line.

use crate::highway::tour::STALL_TICKS;
use crate::highway::{Event, TICKS_PER_SECOND};
use crate::tui::prelude::*;
use crate::tui::screens::highway::run::{Note, Run};
use crate::tui::style::{Camera, Rgb};
use crate::tui::widgets::{BigText, middle};

const GO_TICKS: i64 = 20;
/// Shorter than the stop after a crash, so that the signs are back before the car moves.
const CRASH_TICKS: u32 = 56;
const NOTE_TICKS: u32 = 60;

pub struct Callout<'a> {
    text: String,
    color: Rgb,
    /// The maximum height of large letters. 0 means a line of plain text.
    rows: u16,
    /// Where the text goes if there is no sky.
    status: Rect,
    ui: Ui<'a>,
}

impl<'a> Callout<'a> {
    pub fn count(number: u64, status: Rect, ui: Ui<'a>) -> Self {
        Self { text: number.to_string(), color: ui.theme.accent, rows: 11, status, ui }
    }

    pub fn of(run: &Run, camera: Camera, status: Rect, ui: Ui<'a>) -> Option<Self> {
        let theme = ui.theme;
        let tick = run.game.tick_number();
        if tick < 0 {
            // A short countdown still goes 3, 2, 1.
            let beat = run.game.settings().countdown.div_ceil(3).min(TICKS_PER_SECOND);
            Some(Self::count(tick.unsigned_abs().div_ceil(beat.into()), status, ui))
        } else if tick < GO_TICKS {
            Some(Self { text: "GO!".to_owned(), color: theme.good, rows: 11, status, ui })
        } else if run.game.tour().is_some_and(|tour| tour.stall > STALL_TICKS - CRASH_TICKS) {
            Some(Self { text: "CRASH!".to_owned(), color: theme.danger, rows: 9, status, ui })
        } else {
            Self::of_recent_note(run, camera, status, ui)
        }
    }

    pub fn is_large(&self) -> bool {
        self.rows > 0
    }

    /// A pass, a coin or a near miss, as a line of plain text.
    fn of_recent_note(run: &Run, camera: Camera, status: Rect, ui: Ui<'a>) -> Option<Self> {
        let theme = ui.theme;
        let plain = |text, color| Self { text, color, rows: 0, status, ui };
        let note = run.recent(NOTE_TICKS).find_map(|entry| match &entry.note {
            Note::Passed(name) => {
                Some(plain(format!("{} passed {name}!", run.driver_name()), theme.good))
            }
            Note::PassedBy(name) => {
                let driver = run.driver.as_deref().unwrap_or("you");
                Some(plain(format!("{name} passed {driver}"), theme.warning))
            }
            Note::Event(Event::CoinTaken(coin)) if run.game.tour().is_none() => {
                let text = format!("+{} +{:.1}s", coin.score_bonus(), coin.time_bonus());
                Some(plain(text, theme.coin))
            }
            _ => None,
        });
        // The chase camera shows a reward beside the car.
        let reward = run.reward().filter(|_| camera == Camera::Side);
        note.or(reward.map(|reward| plain(reward.text, theme.good)))
    }
}

impl Widget for &Callout<'_> {
    fn render(self, sky: Rect, buffer: &mut Buffer) {
        let colors = [self.ui.theme.text, self.color, self.color];
        let place = middle(sky, sky.width, self.rows);
        let big =
            BigText::new(&self.text, &colors, self.ui.display).on_plate(self.ui.theme.background);
        let small = Line::from(
            format!("  {}  ", self.text)
                .fg(self.color)
                .bg(self.ui.theme.background)
                .bold()
                .reversed(),
        );
        if big.fits(place) {
            big.render(place, buffer);
        } else if sky.is_empty() {
            small.right_aligned().render(self.status, buffer);
        } else {
            small.centered().render(middle(sky, sky.width, 1), buffer);
        }
    }
}
