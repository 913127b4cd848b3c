//! Asks for the player's name, before it first leaves this computer.

use super::name_input::NameInput;
use crate::tui::input::Keymap;
use crate::tui::prelude::*;
use crate::tui::route::Route;
use crate::tui::screen::{Keyboard, Screen, ScreenEvent, Status, Transition};
use crate::tui::screens::help;
use crate::tui::session::Session;
use crate::tui::widgets::page::Entry;
use crate::tui::widgets::{TitleBackdrop, render_centered, wrap};

const QUESTION: &str = "What name should your friends see?";

pub struct NameScreen {
    input: NameInput,
    /// The screen that needs the name.
    next: Route,
}

impl NameScreen {
    pub fn new(next: Route) -> Self {
        Self { input: NameInput::new(""), next }
    }
}

impl Screen for NameScreen {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        if action == Action::Confirm && self.input.is_empty() {
            session.configure(|config| config.name = Some(config.login.clone()));
        }
        match action {
            Action::Back => Some(Transition::Pop),
            Action::Confirm if session.config.name.is_some() => {
                Some(Transition::Replace(self.next.clone()))
            }
            _ => None,
        }
    }

    fn handle(&mut self, event: ScreenEvent, session: &mut Session) {
        if let ScreenEvent::Key(key) = event {
            _ = self.input.key(key, session);
        }
    }

    fn paste(&mut self, text: &str, _session: &mut Session) -> Option<Transition> {
        self.input.append(text.trim());
        None
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        let theme = ui.theme;
        frame.render_widget(&TitleBackdrop { title: "Your name", description: "", ui }, area);
        let inside = TitleBackdrop::inside(area);
        let width = inside.width.min(60);
        let advice = if self.input.is_empty() {
            format!("Type a name, or press Enter to be \"{}\".", session.config.login)
        } else {
            "You can change it later in Settings.".to_owned()
        };
        let mut lines = wrap(QUESTION, width, theme.text);
        lines.push(Line::default());
        lines.push(self.input.shown(width).fg(theme.accent).bold().into());
        lines.push(Line::default());
        lines.extend(match &self.input.refusal {
            Some(refusal) => wrap(refusal, width, theme.warning),
            None => wrap(&advice, width, theme.muted),
        });
        render_centered(frame, lines, inside);
    }

    fn status(&self) -> Status {
        let hints = [Hint::new(&[Action::Confirm], "go on"), Hint::BACK];
        Status { keyboard: Keyboard::Message, ..Status::new(hints) }
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        help::topic("Friends", keymap)
    }
}
