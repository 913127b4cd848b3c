//! The end of the cup.

use super::total_stars;
use crate::tui::input::Keymap;
use crate::tui::prelude::*;
use crate::tui::screen::{Screen, ScreenEvent, Status, Transition};
use crate::tui::screens::help;
use crate::tui::session::Session;
use crate::tui::widgets::Podium;
use crate::tui::widgets::end_menu::EndMenu;
use crate::tui::widgets::page::Entry;

pub struct PodiumScreen {
    ending: EndMenu<()>,
}

impl PodiumScreen {
    pub fn new(session: &Session) -> Self {
        Self { ending: EndMenu::new(&[((), "")], session.config.animation) }
    }
}

impl Screen for PodiumScreen {
    fn act(&mut self, action: Action, _session: &mut Session) -> Option<Transition> {
        (action == Action::Back || self.ending.act(action).is_some()).then_some(Transition::Pop)
    }

    fn handle(&mut self, event: ScreenEvent, _session: &mut Session) {
        if let ScreenEvent::Elapsed(elapsed) = event {
            self.ending.advance(elapsed);
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        let caption = &format!("The cup is yours, with {}.", total_stars(&session.records));
        frame
            .render_widget(&Podium { caption, confetti: self.ending.confetti(ui.theme), ui }, area);
    }

    fn status(&self) -> Status {
        Status {
            next_wake: self.ending.next_wake(),
            ..Status::new([Hint::new(&[Action::Confirm], "back")])
        }
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        help::topic("The cup", keymap)
    }
}
