//! Draws the current screen, and what all screens share around it.

use super::App;
use crate::tui::prelude::*;
use crate::tui::screen::{Keyboard, Status};
use crate::tui::style::glyphs;
use crate::tui::widgets::bars::{HintLine, Notice};
use crate::tui::widgets::page::{Entry, Page, PageView};
use crate::tui::widgets::{TooSmall, split_bottom};

const HELP: Hint = Hint::new(&[Action::Help], "help");
const SOUND: Hint = Hint::new(&[Action::Sound], "sound on or off");
const QUIT: Hint = Hint::new(&[Action::Quit], "quit");

impl App {
    pub fn draw(&mut self, frame: &mut Frame) {
        let session = &self.session;
        let theme = session.config.theme.load();
        let ui = Ui {
            theme,
            display: session.display(),
            keymap: &session.config.keymap,
            clicks: &self.clicks,
        };
        self.clicks.clear();
        for cell in &mut frame.buffer_mut().content {
            (cell.fg, cell.bg) = (theme.text.into(), theme.background.into());
        }
        let hint_rows = (frame.area().height > 1).into();
        let [body, hint_line] = split_bottom(frame.area(), hint_rows);

        let hints = if self.fits() {
            self.screen.draw(frame, body, session, ui);
            let Status { hints, keyboard, .. } = self.status();
            if let Some(message) = self.notice() {
                frame.render_widget(&Notice { message, ui }, body);
            }
            if let Some(page) = &mut self.page {
                frame.render_stateful_widget(&PageView { ui }, body, page);
                [&Page::HINTS[..], &[QUIT]].concat()
            } else if matches!(keyboard, Keyboard::Question | Keyboard::Text | Keyboard::Message) {
                hints
            } else {
                [&hints[..], &[HELP, QUIT]].concat()
            }
        } else {
            let min_size = self.status().min_size;
            frame.render_widget(
                &TooSmall { min_size, size: self.size, has_game: !self.is_idle() },
                body,
            );
            self.hints_while_too_small()
        };
        frame.render_widget(&HintLine { warning: self.warning(), hints: &hints, ui }, hint_line);
        glyphs::restrict(frame.buffer_mut(), session.display().glyphs);
    }

    fn hints_while_too_small(&self) -> Vec<Hint> {
        let mut hints = self.status().hints;
        // The other camera may fit.
        hints.retain(|hint| hint.actions == [Action::Camera]);
        if self.can_back_out() {
            hints.insert(0, Hint::new(&[Action::Back], "menu"));
        }
        hints.push(QUIT);
        hints
    }

    /// Stands in for a notice that would cover traffic, or be covered itself.
    fn warning(&self) -> Option<&'static str> {
        let can_show_notice = self.allows_notice() && self.is_screen_in_front();
        (self.session.notices.has_sound_just_failed() && !can_show_notice)
            .then_some("No sound device")
    }

    pub(super) fn help(&self) -> Page {
        let keymap = &self.session.config.keymap;
        let mut entries = self.screen.help(keymap);
        entries.push(Entry::Heading("Keys".into()));
        let hints = self
            .status()
            .hints
            .into_iter()
            .filter(|hint| hint.actions != SOUND.actions)
            .chain([SOUND, HELP, QUIT]);
        entries.extend(
            hints.map(|Hint { actions, meaning }| Entry::Key(keymap.full_label(actions), meaning)),
        );
        Page::new("Help", entries)
    }
}
