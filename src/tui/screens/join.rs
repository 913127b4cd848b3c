//! Where an invite is typed or pasted. Nothing connects until the player presses Enter.

use crossterm::event::{KeyCode, KeyEvent};

use crate::live::{Invite, Plan, Side};
use crate::tui::input::typed_char;
use crate::tui::screens::prelude::*;
use crate::tui::widgets::TitleBackdrop;

const ASK: &str = "Type or paste the invite that your friend's screen shows.";
/// Room for the longest name of a host.
const MAX_TYPED: usize = 300;

pub struct JoinScreen {
    typed: String,
    error: Option<String>,
}

impl JoinScreen {
    pub fn new(pasted: &str) -> Self {
        let mut screen = Self { typed: String::new(), error: None };
        if !pasted.is_empty() {
            screen.take_invite_from(pasted);
        }
        screen
    }

    /// Keeps only the invite of a message, or else says what is wrong with it.
    fn take_invite_from(&mut self, message: &str) -> Option<Invite> {
        let found = Invite::find(message);
        self.error = found.as_ref().err().map(|error| format!("Sorry: {error}."));
        let invite = found.ok()?;
        self.typed = invite.to_string();
        Some(invite)
    }

    fn edit(&mut self, key: KeyEvent) {
        if key.code == KeyCode::Backspace {
            self.typed.pop();
        } else if let Some(letter) = typed_char(key).filter(|c| c.is_ascii_graphic() || *c == ' ') {
            self.typed.extend((self.typed.len() < MAX_TYPED).then_some(letter));
        } else {
            return;
        }
        self.error = None;
    }

    fn lines(&self, width: u16, ui: Ui) -> Vec<Line<'static>> {
        let theme = ui.theme;
        let question = match Invite::find(&self.typed) {
            Ok(_) => format!("Press {} to join this race.", ui.keymap.name(Action::Confirm)),
            Err(_) => ASK.to_owned(),
        };
        let mut lines = wrap(&question, width, theme.text);
        let end = &self.typed[self.typed.len().saturating_sub(usize::from(width) - 1)..];
        lines.extend([Line::default(), format!("{end}_").fg(theme.accent).bold().into()]);
        lines.push(Line::default());
        lines.extend(self.error.iter().flat_map(|error| wrap(error, width, theme.warning)));
        lines
    }
}

impl Screen for JoinScreen {
    fn act(&mut self, action: Action, _session: &mut Session) -> Option<Transition> {
        match action {
            Action::Back => Some(Transition::Pop),
            Action::Confirm => {
                let invite = self.take_invite_from(&self.typed.clone())?;
                let plan = Plan::new(Side::Guest(invite));
                Some(Transition::Replace(Route::Live(plan.into())))
            }
            _ => None,
        }
    }

    fn handle(&mut self, event: ScreenEvent, _session: &mut Session) {
        if let ScreenEvent::Key(key) = event {
            self.edit(key);
        }
    }

    fn paste(&mut self, text: &str, _session: &mut Session) -> Option<Transition> {
        self.take_invite_from(text);
        None
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _session: &Session, ui: Ui) {
        frame.render_widget(&TitleBackdrop { title: "Join a race", description: "", ui }, area);
        let inside = TitleBackdrop::inside(area);
        let lines = self.lines(inside.width.min(60), ui);
        let place = middle(inside, inside.width, to_u16(lines.len()));
        frame.render_widget(Paragraph::new(lines).centered(), place);
    }

    fn status(&self) -> Status {
        let hints = [Hint::new(&[Action::Confirm], "join"), Hint::BACK];
        Status { keyboard: Keyboard::Message, ..Status::new(hints) }
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        help::topic("Live race", keymap)
    }
}
