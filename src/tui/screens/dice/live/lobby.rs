//! Before the race: the host's invite, the guest's wait, or the reason why the two cannot meet.

use crossterm::event::KeyEvent;

use crate::live::{Command, Invite, Listening, Plan, Side, Snapshot, is_address, sentences};
use crate::setup::GameKind;
use crate::tui::input::UP_DOWN;
use crate::tui::prelude::*;
use crate::tui::route::Route;
use crate::tui::screen::{Keyboard, Mouse, Status, Transition};
use crate::tui::session::{Effect, LinkRequest, Session};
use crate::tui::widgets::bars::TopBar;
use crate::tui::widgets::menu::Choices;
use crate::tui::widgets::page::Entry;
use crate::tui::widgets::{BigText, Blank, Skyline, TextField, split_bottom, split_top, wrap};

/// Longer lines are hard to read.
const MAX_TEXT_WIDTH: u16 = 72;
const COPIED: &str = "Your terminal was asked to copy it. If it did not, select it with the mouse.";
const NO_NETWORK: &str =
    "This computer is on no network. Connect it to one, and then choose Refresh.";
const NO_ADDRESS: &str = "An address needs a name and a port, as in bore.pub:41234.";
const ASK_ADDRESS: &str =
    "Type the address of your tunnel or forwarded port, as in bore.pub:41234.";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Button {
    Copy,
    Internet,
    Address,
    Refresh,
}

const BUTTONS: [(Button, &str); 4] = [
    (Button::Copy, "Copy"),
    (Button::Internet, "Internet"),
    (Button::Address, "Address"),
    (Button::Refresh, "Refresh"),
];

pub struct Lobby {
    plan: Plan,
    buttons: Choices<Button>,
    /// Which of the host's invites is shown.
    selected: usize,
    has_copied: bool,
    public_address: Option<String>,
    /// A new public address, while it is being typed.
    field: Option<TextField>,
    /// Enter was pressed on a text that is no address.
    is_refused: bool,
}

impl Lobby {
    pub fn new(plan: Plan) -> Self {
        let public_address = match &plan.side {
            Side::Host(hosting) => hosting.public_address.clone(),
            Side::Guest(_) => None,
        };
        Self {
            plan,
            buttons: Choices::new(&BUTTONS),
            selected: 0,
            has_copied: false,
            public_address,
            field: None,
            is_refused: false,
        }
    }

    fn invites(&self, snapshot: &Snapshot) -> Vec<Invite> {
        let of_host = |listening: &Listening| listening.invites(self.public_address.as_deref());
        snapshot.listening.as_ref().map(of_host).unwrap_or_default()
    }

    /// A failure of the link hides the field.
    fn is_typing(&self, snapshot: &Snapshot) -> bool {
        self.field.is_some() && snapshot.ending().is_none()
    }

    pub fn type_key(&mut self, key: KeyEvent) {
        if let Some(field) = &mut self.field {
            field.edit(key);
        }
    }

    pub fn paste(&mut self, text: &str) {
        if let Some(field) = &mut self.field {
            field.append(text.trim());
        }
    }

    pub fn act(
        &mut self,
        action: Action,
        snapshot: &Snapshot,
        session: &mut Session,
    ) -> Option<Transition> {
        if self.is_typing(snapshot) {
            self.act_in_field(action);
            return None;
        }
        let invites = self.invites(snapshot);
        let button = match action {
            Action::Back => return Some(Transition::Pop),
            Action::Confirm if snapshot.ending().is_some() => {
                return Some(Transition::Replace(Route::Live(self.plan.clone().into())));
            }
            Action::Up | Action::Down => {
                let step = if action == Action::Down { 1 } else { invites.len().checked_sub(1)? };
                self.selected = (self.selected + step).checked_rem(invites.len())?;
                self.has_copied = false;
                return None;
            }
            Action::Share => Button::Copy,
            Action::Inspect => Button::Internet,
            Action::Restart => Button::Refresh,
            _ => self.buttons.act(action)?,
        };
        let listening = snapshot.listening.as_ref()?;
        match button {
            Button::Copy => {
                session.request(Effect::Copy(invites.get(self.selected)?.message()));
                self.has_copied = true;
            }
            Button::Internet => {
                return Some(Transition::Show("Across the internet", ways(listening)));
            }
            Button::Address => self.field = Some(TextField::default()),
            Button::Refresh => {
                session.request(Effect::Link(LinkRequest::Send(Command::ReadAddresses)));
                self.show_first();
            }
        }
        None
    }

    fn act_in_field(&mut self, action: Action) {
        let typed = self.field.as_ref().map_or("", |field| field.text().trim());
        self.is_refused = action == Action::Confirm && !is_address(typed);
        match action {
            Action::Confirm if !self.is_refused => {
                self.public_address = Some(typed.to_owned());
                self.field = None;
                self.show_first();
            }
            Action::Back => self.field = None,
            _ => {}
        }
    }

    fn show_first(&mut self) {
        self.selected = 0;
        self.has_copied = false;
        self.buttons = Choices::new(&BUTTONS);
    }

    pub fn status(&self, snapshot: &Snapshot) -> Status {
        if self.is_typing(snapshot) {
            return Status {
                keyboard: Keyboard::Message,
                ..Status::new([Hint::new(&[Action::Confirm], "use it"), Hint::BACK])
            };
        }
        let mut hints = Vec::new();
        if snapshot.ending().is_some() {
            hints.push(Hint::new(&[Action::Confirm], "try again"));
        } else if snapshot.listening.is_some() {
            hints.extend([Hint::new(&[Action::Share], "copy"), Hint::SELECT, Hint::CHOOSE_COLUMN]);
            hints.extend(
                (self.invites(snapshot).len() > 1).then_some(Hint::new(UP_DOWN, "other address")),
            );
            hints.push(Hint::new(&[Action::Inspect], "across the internet"));
        }
        hints.push(Hint::BACK);
        Status { mouse: Mouse::SelectsText, ..Status::new(hints) }
    }

    pub fn draw(&self, snapshot: &Snapshot, frame: &mut Frame, area: Rect, ui: Ui) {
        let theme = ui.theme;
        let [top, body] = split_top(area, 1);
        frame.render_widget(&TopBar::new(self.title(), theme), top);

        let invites = self.invites(snapshot);
        let width = (area.width - 2).min(MAX_TEXT_WIDTH);
        let lines = match (snapshot.ending(), &self.field, &snapshot.listening) {
            (Some(ending), ..) => wrap(&ending.sentence(), width, theme.warning),
            (None, Some(field), _) => {
                let mut lines = wrap(ASK_ADDRESS, width, theme.text);
                lines.push(field.line(width, theme));
                if self.is_refused {
                    lines.extend(wrap(NO_ADDRESS, width, theme.warning));
                }
                lines
            }
            (None, None, Some(listening)) => self.invitation(&invites, listening, width, theme),
            (None, None, None) => wrap(&self.progress(), width, theme.text),
        };
        let has_buttons =
            snapshot.listening.is_some() && snapshot.ending().is_none() && self.field.is_none();
        let [sky, below] = split_bottom(body, to_u16(lines.len()) + 2 + u16::from(has_buttons));
        frame.render_widget(&Skyline { city: sky.height / 5, scroll: 0, ui }, sky);
        if let Some(invite) = invites.get(self.selected).filter(|_| has_buttons) {
            render_large(invite, frame, sky, ui);
        }
        // The text has no frame at its sides, which would be selected along with it.
        frame.render_widget(&Blank(theme.on(theme.bar)), below);
        frame.render_widget(Paragraph::new(lines).centered(), below.inner(Margin::new(0, 1)));
        if has_buttons {
            let [_, row] = split_bottom(below, 1);
            frame.render_widget(&self.buttons.buttons(ui), row);
        }
    }

    fn title(&self) -> &'static str {
        match &self.plan.side {
            Side::Host(hosting) if hosting.game == GameKind::Classic => "Host a classic race",
            Side::Host(_) => "Host a rally",
            Side::Guest(_) => "Join a race",
        }
    }

    fn progress(&self) -> String {
        match &self.plan.side {
            Side::Host(_) => "Opening a port…".to_owned(),
            Side::Guest(invite) => format!("Connecting to {}…", invite.address),
        }
    }

    fn invitation(
        &self,
        invites: &[Invite],
        listening: &Listening,
        width: u16,
        theme: &Theme,
    ) -> Vec<Line<'static>> {
        let Some(invite) = invites.get(self.selected) else {
            return wrap(NO_NETWORK, width, theme.warning);
        };
        let note = if self.has_copied {
            COPIED
        } else if self.public_address.as_ref() == Some(&invite.address) {
            "This invite has the address that you gave."
        } else {
            sentences::reach(listening)
        };
        let place = match invites.len() {
            1 => String::new(),
            count => format!(" (address {} of {count})", self.selected + 1),
        };
        [
            wrap(&format!("Waiting for your friend. Send them this{place}:"), width, theme.text),
            wrap(&invite.command(), width, theme.accent.bold()),
            wrap(note, width, theme.muted),
        ]
        .concat()
    }
}

fn ways(listening: &Listening) -> Vec<Entry> {
    let mut entries = vec![Entry::Text("The race is encrypted, so no tunnel can read it. To give an address, choose Address in the lobby.".to_owned())];
    for (way, command) in sentences::ways_across_the_internet(listening.port) {
        entries.push(Entry::Point(way));
        entries.extend(command.map(Entry::Command));
    }
    entries
}

/// For reading across a room. A line that does not fit is left out.
fn render_large(invite: &Invite, frame: &mut Frame, sky: Rect, ui: Ui) {
    let [letters, _] = split_bottom(sky, sky.height / 5);
    let areas = split_top(letters, letters.height / 2);
    let lines = [format!("{}/", invite.address.to_uppercase()), invite.key.to_string()];
    for (line, area) in lines.iter().zip(areas) {
        let text = BigText::new(line, &ui.theme.title, ui.display);
        if text.fits(area) {
            frame.render_widget(&text, area);
        }
    }
}
