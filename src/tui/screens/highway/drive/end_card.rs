//! The end of a run: its result, its place in the records, and what to do next.

use super::{DriveScreen, Next, summary};
use crate::highway::{GameOver, Road, RunResult};
use crate::messages;

use crate::tui::screens::prelude::*;
use crate::tui::widgets::end_menu::EndMenu;

/// The rows of the sky that a large headline takes.
const BANNER_ROWS: u16 = 7;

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

    /// Draws a stage's time between two medals, or else why the run ended. Returns the rows used.
    fn render_banner(&self, buffer: &mut Buffer) -> u16 {
        let Ui { theme, display, .. } = self.ui;
        let game = &self.screen.run.game;
        let (text, area) = match game.result() {
            RunResult::Time(time) if self.sky.height >= 5 => {
                (time.to_string(), Rect { height: self.sky.height.min(12), ..self.sky })
            }
            _ if self.sky.height < BANNER_ROWS => return 0,
            _ => (
                game.game_over().map_or("", messages::game_over).to_owned(),
                Rect { height: BANNER_ROWS, ..self.sky },
            ),
        };
        let place = area.inner(Margin::new(1, (area.height >= BANNER_ROWS).into()));
        if self.screen.run.game.medal().is_some()
            && display.is_rich()
            && !self.screen.setup.is_practice()
        {
            let mut pixels = Pixels::over(area, buffer);
            let sprite = Sheet::Scenery.fitting("medal", pixels.width, pixels.height);
            // A digit is about five of the font's pixels wide, and each is a fifth of the height.
            let half = (5 * to_i32(text.len()) - 3) * (2 * i32::from(place.height) / 5) / 2;
            let aside = (half + sprite.width() / 2 + 3).min((pixels.width - sprite.width()) / 2);
            for x in [-aside, aside].map(|aside| (pixels.width - sprite.width()) / 2 + aside) {
                let rect = sprite.at(x, (pixels.height - sprite.height()) / 2);
                pixels.sprite(sprite, rect, &Palette::new(self.color(), theme));
            }
            pixels.render(area, buffer);
        }
        BigText::new(&text, &[theme.text, self.color()], display).render(place, buffer);
        area.height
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
        let setup = &screen.setup;
        let camera = screen.camera.unwrap_or_default();
        let has_command = setup.rival().is_none()
            && match &setup.road {
                Road::Classic { .. } => true,
                Road::Daily(_) => false,
                Road::Stage(stage) => stage.is_generated() && stage.day().is_none(),
            };
        let top = self.render_banner(buffer);
        ending.confetti(ui.theme).as_ref().render(area, buffer);

        // The dialog leaves the player's car in view, unless it needs the room.
        let buttons = ending.choices.buttons(ui);
        let command = setup.road.command(&setup.settings);
        let spare = area.width.saturating_sub(to_u16(command.len()).max(buttons.width()) + 4);
        let left = if camera == Camera::Side { (area.width / 3).min(spare) } else { 0 };
        let right = if area.width >= 140 { left.min(spare - left) } else { 0 };
        let area = Rect { x: area.x + left, width: area.width - left - right, ..area };
        let area = if camera == Camera::Chase && area.height >= 18 {
            Rect { y: area.y + top, height: (area.height * 2 / 3 - top).max(11), ..area }
        } else {
            area
        };

        let mut lines = summary::lines(screen, self.color(), area.height, session);
        if has_command && !setup.is_practice() {
            self.add_command(&mut lines, &command, area);
        }
        lines.push(Line::default());
        Dialog { card: Card { lines, buttons }, color: self.color(), ui }.render(area, buffer);
    }
}
