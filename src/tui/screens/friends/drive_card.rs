//! A friend's drive, to race or to watch.

use std::rc::Rc;

use super::rows::shown;
use crate::highway::recording::Recording;
use crate::messages;
use crate::profile::records::FriendRun;
use crate::setup::HighwaySetup;
use crate::tui::prelude::*;
use crate::tui::route::Route;
use crate::tui::session::Session;
use crate::tui::widgets::menu::Choices;
use crate::tui::widgets::{Card, wrap};

const FILE_GONE: &str = "The file of this run is gone. Paste the message again to bring it back.";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Button {
    Race,
    Watch,
    Back,
    Delete,
}

pub enum Pressed {
    Open(Box<Route>),
    Delete(FriendRun),
    Back,
}

pub struct DriveCard {
    run: FriendRun,
    /// `None` if the file of a kept run is gone.
    recording: Option<Rc<Recording>>,
    buttons: Choices<Button>,
}

impl DriveCard {
    pub fn new(run: FriendRun, recording: Option<Recording>, session: &Session) -> Self {
        let mut buttons = Vec::new();
        if recording.is_some() {
            buttons.extend([(Button::Race, "Race"), (Button::Watch, "Watch")]);
        }
        buttons.push((Button::Back, "Back"));
        if session.records.friends.iter().any(|kept| kept.replay == run.replay) {
            buttons.push((Button::Delete, "Delete"));
        }
        Self { run, recording: recording.map(Rc::new), buttons: Choices::new(&buttons) }
    }

    pub fn act(&mut self, action: Action, session: &Session) -> Option<Pressed> {
        let route = match self.buttons.act(action)? {
            Button::Race => {
                let name = session.config.local_name();
                Route::Drive(
                    HighwaySetup::challenge(self.recording.clone()?, name, session.today),
                    None,
                )
            }
            Button::Watch => Route::Replay(self.recording.clone()?, None),
            Button::Back => return Some(Pressed::Back),
            Button::Delete => return Some(Pressed::Delete(self.run.clone())),
        };
        Some(Pressed::Open(route.into()))
    }

    pub fn card<'a>(&self, width: u16, session: &Session, ui: Ui<'a>) -> Card<'a> {
        let theme = ui.theme;
        let name = shown(&self.run.name);
        let theirs = messages::result(self.run.result);
        let own = session.records.own_result(&self.run);
        let is_beaten = own.is_some_and(|own| own.against(self.run.result).is_gt());
        let heading = match own.filter(|_| is_beaten) {
            Some(own) => messages::verdict(own, &name, self.run.result),
            None => format!("A challenge from {name}"),
        };
        let target =
            if is_beaten { format!("{name}: {theirs}") } else { format!("To beat: {theirs}") };
        let mut lines = vec![
            heading.fg(theme.accent).bold().into(),
            Line::default(),
            shown(&self.run.title).into(),
            target.bold().into(),
        ];
        lines.extend(
            own.map(|own| format!("Your best: {}", messages::result(own)).fg(theme.muted).into()),
        );
        let is_same_race =
            |kept: &&FriendRun| kept.name == self.run.name && kept.road == self.run.road;
        if let Some(kept) = session.records.friends.iter().find(is_same_race)
            && kept.replay != self.run.replay
        {
            let note = format!("{name}'s best run stands: {}", messages::result(kept.result));
            lines.extend(wrap(&note, width, theme.warning));
        }
        if self.recording.is_none() {
            lines.extend(wrap(FILE_GONE, width, theme.warning));
        }
        lines.push(Line::default());
        Card { lines, buttons: self.buttons.buttons(ui) }
    }
}
