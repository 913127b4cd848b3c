//! A race against a friend who is elsewhere. One screen holds the link from the invite to the last
//! rematch, and shows the lobby until there is a race.

mod lobby;
mod race;

use crate::live::{Plan, Snapshot};
use crate::tui::input::Keymap;
use crate::tui::prelude::*;
use crate::tui::screen::{Activity, Screen, ScreenEvent, Status, Transition};
use crate::tui::screens::help;
use crate::tui::session::{Effect, LinkRequest, Session};
use crate::tui::widgets::page::Entry;
use lobby::Lobby;
use race::ShownRace;

pub struct LiveScreen {
    lobby: Lobby,
    snapshot: Snapshot,
    race: Option<ShownRace>,
}

impl LiveScreen {
    pub fn new(mut plan: Box<Plan>, session: &mut Session) -> Self {
        plan.name = session.config.name.clone().unwrap_or_default();
        session.request(Effect::Link(LinkRequest::Open(plan.clone())));
        Self { lobby: Lobby::new(*plan), snapshot: Snapshot::default(), race: None }
    }

    fn update(&mut self, snapshot: &Snapshot, session: &mut Session) {
        self.snapshot = snapshot.clone();
        let Some(race) = &snapshot.race else {
            return;
        };
        self.race.take_if(|shown| shown.live.id() != race.id());
        let shown =
            self.race.get_or_insert_with(|| ShownRace::new(race.clone(), snapshot, session));
        shown.update(race.clone(), snapshot, session);
    }
}

impl Screen for LiveScreen {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        match &mut self.race {
            Some(race) => race.act(action, session),
            None => self.lobby.act(action, &self.snapshot, session),
        }
    }

    fn handle(&mut self, event: ScreenEvent, session: &mut Session) {
        match (event, &mut self.race) {
            (ScreenEvent::Link(snapshot), _) => self.update(snapshot, session),
            (ScreenEvent::Closing, _) => session.request(Effect::Link(LinkRequest::Leave)),
            (ScreenEvent::Key(key), None) => self.lobby.type_key(key),
            (ScreenEvent::Elapsed(elapsed), Some(race)) => race.advance(elapsed, session),
            _ => {}
        }
    }

    fn paste(&mut self, text: &str, _session: &mut Session) -> Option<Transition> {
        self.lobby.paste(text);
        None
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        match &mut self.race {
            Some(race) => race.draw(frame, area, session, ui),
            None => self.lobby.draw(&self.snapshot, frame, area, ui),
        }
    }

    /// Never a menu, where a paste would open another screen on top of this one.
    fn status(&self) -> Status {
        let status =
            self.race.as_ref().map_or_else(|| self.lobby.status(&self.snapshot), ShownRace::status);
        Status { activity: Activity::Turns, ..status }
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        let mut entries = help::topic("Live race", keymap);
        if let Some(ShownRace { live, .. }) = &self.race {
            entries.extend(super::race_help(&live.setup, live.contest.game.rules(), keymap));
        }
        entries
    }
}
