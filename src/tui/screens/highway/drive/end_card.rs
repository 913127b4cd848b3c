//! The end of a run: its result, its place in the records, and what to do next.

use super::finish::Finish;
use super::{DriveScreen, Next, summary};
use crate::highway::{GameOver, Road, RunResult};
use crate::messages;
use crate::tui::pixels::{Palette, PixelRect, Pixels, Sheet};
use crate::tui::prelude::*;
use crate::tui::session::Session;
use crate::tui::style::{Camera, Rgb};
use crate::tui::widgets::end_menu::EndMenu;
use crate::tui::widgets::{BigText, Blank, Card, Dialog, split_top, wrap};

/// The rows of the sky that a large headline takes.
const BANNER_ROWS: u16 = 6;
/// The rows that a stage's finish card needs for four drivers.
const FINISH_ROWS: u16 = 10;
/// The columns of its longest verdict.
const FINISH_COLUMNS: u16 = 50;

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

    /// A stage's time, or else why the run ended. `None` if there is no room for it.
    fn banner(&self, area: Rect) -> Option<Banner> {
        let game = &self.screen.run.game;
        match game.result() {
            RunResult::Time(time) => {
                let spare = self.above_car(area).height.saturating_sub(FINISH_ROWS);
                let rows = self.sky.height.min(spare).min(12);
                (rows >= 5).then(|| Banner { text: time.to_string(), rows })
            }
            _ if self.sky.height <= BANNER_ROWS => None,
            _ => Some(Banner {
                text: game.game_over().map_or("", messages::game_over).to_owned(),
                rows: BANNER_ROWS,
            }),
        }
    }

    /// Returns the rows that the banner takes from the top of `area`.
    fn render_banner(&self, area: Rect, buffer: &mut Buffer) -> u16 {
        let Ui { theme, display, .. } = self.ui;
        let Some(Banner { text, rows }) = self.banner(area) else { return 0 };
        let mut place = Rect { height: rows, ..self.sky };
        if self.screen.run.game.tour().is_some() {
            // At 80x24 the card fits above the car only if the banner takes the progress bar's row.
            place.y = area.y;
            Blank(theme.on(theme.background)).render(Rect { height: 1, ..area }, buffer);
        }
        let colors = [theme.text, self.color()];
        let big = BigText::new(&text, &colors, display).on_plate(theme.background);
        let has_medal = self.screen.run.game.medal().is_some() && !self.screen.setup.is_practice();
        if has_medal && display.is_rich() {
            let digits = big.plate_area(place);
            self.render_medals(
                digits.width.into(),
                Rect { x: place.x, width: place.width, ..digits },
                buffer,
            );
        }
        big.render(place, buffer);
        place.bottom() - area.y
    }

    /// A medal on each side of a centred text, on the same plate as the text.
    fn render_medals(&self, text_width: i32, area: Rect, buffer: &mut Buffer) {
        let mut pixels = Pixels::over(area, buffer);
        let sprite = Sheet::Scenery.fitting("medal", pixels.width, pixels.height);
        let centred = (pixels.width - sprite.width()) / 2;
        let aside = (text_width / 2 + sprite.width() / 2).min(centred);
        let width = 2 * aside + sprite.width() + 4;
        let plate = PixelRect::new(centred - aside - 2, 0, width, pixels.height);
        pixels.fill(plate, self.ui.theme.background);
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
        let has_finished = matches!(self.screen.run.game.result(), RunResult::Time(_));
        let lost_time = self.screen.lost_time.as_ref().map_or(0, |text| to_u16(text.len()));
        let content_width =
            content_width.max(if has_finished { FINISH_COLUMNS.max(lost_time) } else { 0 });
        let spare = area.width.saturating_sub(content_width + 4);
        let left = if camera == Camera::Side { (area.width / 3).min(spare) } else { 0 };
        let right = if area.width >= 140 { left.min(spare - left) } else { 0 };
        let area = Rect { x: area.x + left, width: area.width - left - right, ..area };
        if has_finished {
            let [_, below_banner] = split_top(self.above_car(area), banner_rows);
            Rect { height: below_banner.height.min(20), ..below_banner }
        } else if camera == Camera::Chase && area.height >= 18 {
            let height = (area.height * 2 / 3 - banner_rows).max(11);
            Rect { y: area.y + banner_rows, height, ..area }
        } else {
            area
        }
    }

    /// The room for the card. It leaves the chase camera's car in view, unless the window is too low.
    fn above_car(&self, area: Rect) -> Rect {
        let is_from_behind = self.screen.camera == Some(Camera::Chase);
        let height =
            if is_from_behind { (area.height * 7 / 10).max(FINISH_ROWS + 1) } else { area.height };
        Rect { height: height.min(area.height), ..area }
    }

    fn lines(&self, rows: u16) -> Vec<Line<'static>> {
        let EndCard { screen, session, ui, .. } = *self;
        match (screen.setup.road.stage(), screen.run.game.result()) {
            (Some(stage), RunResult::Time(time)) => {
                let next =
                    if self.ending.choices.offers(Next::Stage) { Next::Stage } else { Next::Again };
                Finish { screen, stage, time, next, session, theme: ui.theme }.lines(rows)
            }
            _ => summary::lines(screen, self.color(), rows, session),
        }
    }

    /// A truncated command would give another road, so it is shown whole or not at all.
    fn add_command(&self, lines: &mut Vec<Line>, command: &str, area: Rect) {
        let theme = self.ui.theme;
        let command = wrap(command, area.width - 4, theme.text);
        let filled = lines.iter().filter(|line| line.width() > 0).count();
        let spare = area.height.checked_sub(to_u16(filled + command.len()) + 1);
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
        let EndCard { screen, ending, ui, .. } = *self;
        let banner_rows = self.render_banner(area, buffer);
        ending.confetti(ui.theme).as_ref().render(area, buffer);

        let buttons = ending.choices.buttons(ui);
        let command = screen.setup.road.command(&screen.setup.settings);
        let area = self.dialog_area(area, banner_rows, to_u16(command.len()).max(buttons.width()));
        let command_rows = u16::from(self.has_command() && screen.run.game.tour().is_some());
        let mut lines = self.lines(area.height - command_rows);
        if self.has_command() {
            self.add_command(&mut lines, &command, area);
        }
        lines.push(Line::default());
        Dialog { card: Card { lines, buttons }, color: self.color(), ui }.render(area, buffer);
    }
}
