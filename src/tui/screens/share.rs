//! A message for a friend. No terminal says whether it has copied, so the text can be selected too.

use crate::messages::share::{Draft, Sender};
use crate::profile::records::Update;
use crate::tui::input::Keymap;
use crate::tui::prelude::*;
use crate::tui::screen::{Mouse, Screen, Status, Transition};
use crate::tui::screens::help;
use crate::tui::session::{Effect, Session};
use crate::tui::widgets::bars::TopBar;
use crate::tui::widgets::page::Entry;
use crate::tui::widgets::{Blank, Scroll, Skyline, split_bottom, split_top, wrap};

const ADVICE: &str = "The game has asked your terminal to copy this message. If pasting gives \
    nothing, select the message with the mouse and copy it.";
const TMUX_ADVICE: &str = "tmux copies only after: set -s set-clipboard on";
const LONG_ADVICE: &str = "The whole message is also printed when you quit.";

pub struct ShareScreen {
    message: String,
    scroll: Scroll,
}

impl ShareScreen {
    pub fn new(draft: &Draft, session: &mut Session) -> Self {
        let name = &session.config.name.clone().unwrap_or_default();
        let message = draft.signed(Sender { name, symbols: session.symbols() });
        session.record_all(Update::sent(&message, name));
        session.request(Effect::Copy(message.clone()));
        Self { message, scroll: Scroll::default() }
    }
}

impl Screen for ShareScreen {
    fn act(&mut self, action: Action, _session: &mut Session) -> Option<Transition> {
        self.scroll.act(action);
        matches!(action, Action::Back | Action::Confirm).then_some(Transition::Pop)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        let theme = ui.theme;
        let [top, body] = split_top(area, 1);
        frame.render_widget(&TopBar::new("Send this to a friend", theme), top);

        let message = wrap(&self.message, area.width, theme.text.bold());
        let mut advice = wrap(ADVICE, area.width - 2, theme.muted);
        if session.launch.is_in_tmux {
            advice.extend(wrap(TMUX_ADVICE, area.width - 2, theme.muted));
        }
        if to_u16(message.len() + advice.len()) + 2 > body.height {
            advice.extend(wrap(LONG_ADVICE, area.width - 2, theme.warning));
        }
        let [rest, advice_area] = split_bottom(body, to_u16(advice.len()));
        let [sky, message_area] = split_bottom(rest, to_u16(message.len()).saturating_add(2));
        frame.render_widget(&Skyline { city: sky.height / 3, scroll: 0, ui }, sky);
        frame.render_widget(Paragraph::new(advice), advice_area.inner(Margin::new(1, 0)));

        // The message has no frame at its sides, which would be selected along with it.
        frame.render_widget(&Blank(theme.on(theme.bar)), message_area);
        let text_area = message_area.inner(Margin::new(0, 1));
        let shown = self.scroll.settle(message.len(), text_area.height);
        frame.render_widget(Paragraph::new(message[shown].to_vec()), text_area);
    }

    fn status(&self) -> Status {
        Status { mouse: Mouse::SelectsText, ..Status::new([Hint::BACK]) }
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        help::topic("Friends", keymap)
    }
}
