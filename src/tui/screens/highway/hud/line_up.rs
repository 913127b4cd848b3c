//! Introduces the three rivals of a stage during the countdown.

use crate::highway::CarGame;
use crate::highway::tour::{Medal, Stage};
use crate::rival::Rival;
use crate::tui::prelude::*;
use crate::tui::style::{Camera, Character};
use crate::tui::widgets::{Panel, Portrait, middle, split_bottom};

/// The panel goes this many ticks before the start, so that the player sees the road in time.
const CLEAR_TICKS: i64 = 24;
/// In ticks. The short countdown of a restart leaves no time to read the panel.
const MIN_COUNTDOWN: u32 = 80;
/// The columns beside a portrait, for the name and the time.
const TEXT_WIDTH: u16 = 9;
/// In a lower area, the panel would hide the count or the player's car.
const MIN_HEIGHT: u16 = 19;

pub struct LineUp<'a> {
    stage: &'a Stage,
    camera: Camera,
    ui: Ui<'a>,
}

impl<'a> LineUp<'a> {
    /// `None` unless the countdown of a stage has just begun.
    pub fn of(game: &'a CarGame, camera: Camera, ui: Ui<'a>) -> Option<Self> {
        let is_early = game.tick_number() < -CLEAR_TICKS;
        let is_shown = is_early && game.settings().countdown >= MIN_COUNTDOWN;
        is_shown.then_some(Self { stage: &game.tour()?.stage, camera, ui })
    }

    /// A place that leaves the count and the player's car in view.
    fn panel_area(&self, area: Rect, portrait: Size) -> Rect {
        let panel = middle(area, 3 * (portrait.width + TEXT_WIDTH) + 3, portrait.height + 2);
        let y = match self.camera {
            Camera::Chase => area.y + area.height * 2 / 7 + 1,
            Camera::Side => area.bottom() - panel.height,
        };
        Rect { y, ..panel }
    }

    /// The rival's name, and the rival's own time once the run has been simulated.
    fn caption(&self, rival: Rival, index: usize) -> Vec<Line<'static>> {
        let mut lines = vec![rival.driver().fg(Character::of(rival).color).bold().into()];
        if self.stage.are_rivals_ready() {
            lines.push(self.stage.rivals()[index].time.to_string().into());
        }
        lines
    }

    /// A generated stage has no medal times until its rivals have been simulated.
    fn medal_times(&self) -> Option<Line<'static>> {
        if self.stage.is_generated() && !self.stage.are_rivals_ready() {
            return None;
        }
        let times = Medal::ALL.map(|medal| {
            let seconds = self.stage.time_for(medal).seconds();
            format!(" {} {seconds:.1} s ", medal.name()).fg(self.ui.theme.medal(Some(medal)))
        });
        let mut line = Line::from(" Medals:".fg(self.ui.theme.text));
        line.extend(times);
        Some(line.centered())
    }
}

impl Widget for &LineUp<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.height < MIN_HEIGHT {
            return;
        }
        let ui = self.ui;
        let is_roomy = area.width >= 100 && area.height >= 36 && ui.display.is_rich();
        let portrait = if is_roomy { Size::new(16, 8) } else { Size::new(10, 4) };
        let panel = self.panel_area(area, portrait);
        Panel::colored("Your rivals and their times", ui.theme.accent, ui.theme)
            .render(panel, buffer);
        let [_, bottom_edge] = split_bottom(panel, 1);
        self.medal_times().render(bottom_edge, buffer);

        let inner = Panel::inner(panel);
        let places = (inner.x..).step_by((portrait.width + TEXT_WIDTH).into());
        for ((index, rival), x) in self.stage.rival_drivers().into_iter().enumerate().zip(places) {
            let face = Rect { x, width: portrait.width, ..inner };
            let beside = Rect { x: face.right() + 1, width: TEXT_WIDTH - 2, ..inner };
            Portrait { rival: Some(rival), ui }.render(face, buffer);
            Paragraph::new(self.caption(rival, index))
                .render(middle(beside, beside.width, 2), buffer);
        }
    }
}
