//! Before the race: the host's invite, the guest's wait, or the reason why the two cannot meet.

use crate::live::{Ending, Invite, Plan, Side, Snapshot};
use crate::setup::GameKind;
use crate::tui::screens::prelude::*;
use crate::tui::session::Effect;
use crate::tui::widgets::Skyline;
use crate::tui::widgets::bars::TopBar;

/// Longer lines are hard to read.
const MAX_TEXT_WIDTH: u16 = 72;
const COPY: Hint = Hint::new(&[Action::Share], "copy");
const COPIED: &str = "Your terminal was asked to copy it. If it did not, select it with the mouse.";

pub struct Lobby {
    plan: Plan,
    /// Which of the host's invites is shown.
    selected: usize,
    has_copied: bool,
}

impl Lobby {
    pub fn new(plan: Plan) -> Self {
        Self { plan, selected: 0, has_copied: false }
    }

    pub fn act(
        &mut self,
        action: Action,
        snapshot: &Snapshot,
        session: &mut Session,
    ) -> Option<Transition> {
        let count = snapshot.invites.len();
        match action {
            Action::Back => return Some(Transition::Pop),
            Action::Confirm if snapshot.ending().is_some() => {
                return Some(Transition::Replace(Route::Live(self.plan.clone().into())));
            }
            Action::Confirm | Action::Share => {
                session.request(Effect::Copy(snapshot.invites.get(self.selected)?.message()));
                self.has_copied = true;
            }
            Action::Up | Action::Down if count > 1 => {
                let step = if action == Action::Down { 1 } else { count - 1 };
                self.selected = (self.selected + step) % count;
                self.has_copied = false;
            }
            _ => {}
        }
        None
    }

    pub fn status(snapshot: &Snapshot) -> Status {
        let mut hints = Vec::new();
        hints.extend(snapshot.ending().map(|_| Hint::new(&[Action::Confirm], "try again")));
        hints.extend(snapshot.invites.first().map(|_| COPY));
        hints.extend(snapshot.invites.get(1).map(|_| Hint::new(UP_DOWN, "other address")));
        hints.push(Hint::BACK);
        Status { mouse: Mouse::SelectsText, ..Status::new(hints) }
    }

    pub fn draw(&self, snapshot: &Snapshot, frame: &mut Frame, area: Rect, ui: Ui) {
        let theme = ui.theme;
        let [top, body] = split_top(area, 1);
        frame.render_widget(&TopBar::new(self.title(), theme), top);

        let invite = snapshot.invites.get(self.selected);
        let width = (area.width - 2).min(MAX_TEXT_WIDTH);
        let lines = match (snapshot.ending(), invite) {
            (Some(ending), _) => failure(ending, width, theme),
            (None, Some(invite)) => self.invitation(invite, snapshot.invites.len(), width, theme),
            (None, None) => wrap(&self.progress(), width, theme.text),
        };
        let [sky, text] = split_bottom(body, to_u16(lines.len()) + 2);
        frame.render_widget(&Skyline { city: sky.height / 5, scroll: 0, ui }, sky);
        if let Some(invite) = invite {
            render_large(invite, frame, sky, ui);
        }
        // The text has no frame at its sides, which would be selected along with it.
        frame.render_widget(&Blank(theme.on(theme.bar)), text);
        frame.render_widget(Paragraph::new(lines).centered(), text.inner(Margin::new(0, 1)));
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
        invite: &Invite,
        count: usize,
        width: u16,
        theme: &Theme,
    ) -> Vec<Line<'static>> {
        let note = if self.has_copied {
            COPIED.to_owned()
        } else if count > 1 {
            format!("This is address {} of {count} that this computer has.", self.selected + 1)
        } else {
            "The race starts as soon as your friend joins.".to_owned()
        };
        [
            wrap("Waiting for your friend. Send them this:", width, theme.text),
            wrap(&invite.message(), width, theme.accent.bold()),
            wrap(&note, width, theme.muted),
        ]
        .concat()
    }
}

fn failure(ending: &Ending, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    wrap(&ending.sentence(), width, theme.warning)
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
