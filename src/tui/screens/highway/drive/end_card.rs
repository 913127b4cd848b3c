//! The end of a run: its result, its place in the records, and what to do next.

use super::{DriveScreen, Next, summary};
use crate::highway::{GameOver, Road, RunResult};
use crate::messages;
use crate::tui::screens::prelude::*;
use crate::tui::widgets::end_menu::EndMenu;

/// The rows of the sky that a large headline takes.
const BANNER_ROWS: u16 = 7;

/// A headline in large letters.
struct Banner {
    text: String,
    rows: u16,
}

pub struct EndCard<'a> {
    pub screen: &'a DriveScreen,
    pub ending: &'a EndMenu<Next>,
    /// Where a headline in large letters may go.
    pub sky: Rect,
    pub session: &'a Session,
    pub ui: Ui<'a>,
}

impl EndCard<'_> {
    fn color(&self) -> Rgb {
        match self.screen.run.game.game_over() {
            Some(GameOver::Crashed) => self.ui.theme.danger,
            Some(GameOver::Finished) => self.ui.theme.medal(self.screen.run.game.medal()),
            _ => self.ui.theme.accent,
        }
    }

    /// A stage's time, or else why the run ended. `None` if the sky is too low.
    fn banner(&self) -> Option<Banner> {
        let game = &self.screen.run.game;
        match game.result() {
            RunResult::Time(time) if self.sky.height >= 5 => {
                Some(Banner { text: time.to_string(), rows: self.sky.height.min(12) })
            }
            _ if self.sky.height < BANNER_ROWS => None,
            _ => Some(Banner {
                text: game.game_over().map_or("", messages::game_over).to_owned(),
                rows: BANNER_ROWS,
            }),
        }
    }

    /// Returns the rows used.
    fn render_banner(&self, buffer: &mut Buffer) -> u16 {
        let Ui { theme, display, .. } = self.ui;
        let game = &self.screen.run.game;
        let Some(Banner { text, rows }) = self.banner() else { return 0 };
        let area = Rect { height: rows, ..self.sky };
        let place = area.inner(Margin::new(1, (area.height >= BANNER_ROWS).into()));
        if game.medal().is_some() && display.is_rich() && !self.screen.setup.is_practice() {
            // A digit is about five of the font's pixels wide, and each is a fifth of the height.
            let text_width = (5 * to_i32(text.len()) - 3) * (2 * i32::from(place.height) / 5);
            self.render_medals(text_width, area, buffer);
        }
        BigText::new(&text, &[theme.text, self.color()], display).render(place, buffer);
        area.height
    }

    /// A medal on each side of a centred text.
    fn render_medals(&self, text_width: i32, area: Rect, buffer: &mut Buffer) {
        let mut pixels = Pixels::over(area, buffer);
        let sprite = Sheet::Scenery.fitting("medal", pixels.width, pixels.height);
        let centred = (pixels.width - sprite.width()) / 2;
        let aside = (text_width / 2 + sprite.width() / 2 + 3).min(centred);
        for x in [centred - aside, centred + aside] {
            let rect = sprite.at(x, (pixels.height - sprite.height()) / 2);
            pixels.sprite(sprite, rect, &Palette::new(self.color(), self.ui.theme));
        }
        pixels.render(area, buffer);
    }

    /// Whether the card gives the command for the road, which no menu can lead back to.
    fn has_command(&self) -> bool {
        let setup = &self.screen.setup;
        let is_random = match &setup.road {
            Road::Classic { .. } => true,
            Road::Daily(_) => false,
            Road::Stage(stage) => stage.is_random(),
        };
        is_random && setup.rival().is_none() && !setup.is_practice()
    }

    /// Leaves the player's car in view, unless the dialog's content needs the room.
    fn dialog_area(&self, area: Rect, banner_rows: u16, content_width: u16) -> Rect {
        let camera = self.screen.camera.unwrap_or_default();
        let spare = area.width.saturating_sub(content_width + 4);
        let left = if camera == Camera::Side { (area.width / 3).min(spare) } else { 0 };
        let right = if area.width >= 140 { left.min(spare - left) } else { 0 };
        let area = Rect { x: area.x + left, width: area.width - left - right, ..area };
        if camera == Camera::Chase && area.height >= 18 {
            let height = (area.height * 2 / 3 - banner_rows).max(11);
            Rect { y: area.y + banner_rows, height, ..area }
        } else {
            area
        }
    }

    /// A truncated command would give another road, so it is shown whole or not at all.
    fn add_command(&self, lines: &mut Vec<Line>, command: &str, area: Rect) {
        let theme = self.ui.theme;
        let command = wrap(command, area.width - 4, theme.text);
        let spare = area.height.checked_sub(to_u16(lines.len() + command.len()) + 1);
        lines.push(Line::default());
        if spare >= Some(3) {
            lines.push("To drive this road again:".fg(theme.muted).into());
        }
        if spare.is_some() {
            lines.extend(command);
        } else {
            lines.push("A taller window shows this road's command.".fg(theme.muted).into());
        }
    }
}

impl Widget for &EndCard<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let EndCard { screen, ending, session, ui, .. } = *self;
        let banner_rows = self.render_banner(buffer);
        ending.confetti(ui.theme).as_ref().render(area, buffer);

        let buttons = ending.choices.buttons(ui);
        let command = screen.setup.road.command(&screen.setup.settings);
        let area = self.dialog_area(area, banner_rows, to_u16(command.len()).max(buttons.width()));
        let mut lines = summary::lines(screen, self.color(), area.height, session);
        if self.has_command() {
            self.add_command(&mut lines, &command, area);
        }
        lines.push(Line::default());
        Dialog { card: Card { lines, buttons }, color: self.color(), ui }.render(area, buffer);
    }
}
