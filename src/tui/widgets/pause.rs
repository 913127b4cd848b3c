//! The menu of a paused game.

use ratatui::style::Stylize;
use ratatui::text::Line;

use super::choices::Choices;
use super::dialog;
use crate::tui::keys::{self, Action, Hint};
use crate::tui::paint::Surface;
use crate::tui::paint::palette::GOLD;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unpause {
    Resume,
    Restart,
    Menu,
}

#[derive(Debug, Clone)]
pub struct Pause(Choices<Unpause>);

impl Pause {
    pub const HINTS: [Hint; 4] = [
        (keys::PAUSE, "resume"),
        (keys::LEFT_RIGHT, "choose"),
        (keys::CONFIRM, "select"),
        (keys::RESTART, "restart"),
    ];

    pub fn new() -> Self {
        Self(Choices::new(&[
            (Unpause::Resume, "Resume"),
            (Unpause::Restart, "Restart"),
            (Unpause::Menu, "Menu"),
        ]))
    }

    pub fn act(&mut self, action: Action) -> Option<Unpause> {
        match action {
            Action::Pause | Action::Back => Some(Unpause::Resume),
            Action::Restart => Some(Unpause::Restart),
            _ => self.0.act(action),
        }
    }

    pub fn draw(&self, surface: &mut Surface) {
        dialog::draw(
            surface,
            GOLD,
            vec!["PAUSED".fg(GOLD).bold().into(), Line::default(), self.0.buttons()],
        );
    }
}
