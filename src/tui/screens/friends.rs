//! Friends' challenges: the list of those that are kept, a place to paste one, and its card.

use std::rc::Rc;

use crossterm::event::KeyCode;

use crate::highway::recording::Recording;
use crate::highway::{Road, RunResult};
use crate::messages;
use crate::profile::records::{FriendRun, GameResult};
use crate::setup::HighwaySetup;
use crate::tui::screens::prelude::*;
use crate::tui::widgets::TitleBackdrop;
use crate::tui::widgets::menu::{Choices, Menu, moved};
use crate::util::text;

const PASTE: &str = "Paste the whole message that your friend sent. Most terminals paste on Ctrl-Shift-V, Cmd-V or a right click.";
const FILE_GONE: &str = "The file of this run is gone. Paste the message again to bring it back.";
const NO_FRIENDS: &str = "To challenge a friend, choose Share at the end of a run, and send them the message. The runs that friends send to you are kept here.";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Button {
    Race,
    Watch,
    Delete,
    Back,
}

enum State {
    List,
    /// Holds what has been typed so far.
    Pasting(String),
    Card(Box<Challenge>),
}

struct Challenge {
    /// `None` if the file of a kept run is gone.
    recording: Option<Rc<Recording>>,
    run: FriendRun,
    buttons: Choices<Button>,
}

pub struct FriendsScreen {
    state: State,
    /// Row 0 is for pasting, and the kept runs follow.
    row: usize,
    error: Option<String>,
}

impl FriendsScreen {
    pub fn new(pasted: Option<String>, session: &mut Session) -> Self {
        let mut screen = Self { state: State::List, row: 0, error: None };
        if let Some(text) = pasted {
            screen.state = State::Pasting(String::new());
            screen.read(&text, session);
        }
        screen
    }

    /// Shows a pasted challenge, and keeps its run unless that is the player's own.
    fn read(&mut self, text: &str, session: &mut Session) {
        let recording = match Recording::from_text(text) {
            Ok(recording) => recording,
            Err(error) => {
                self.error = Some(format!("Sorry: {error}."));
                return;
            }
        };
        let run = FriendRun::of(&recording);
        // A run that is already kept is saved again, in case its file is gone.
        if recording.settings.name != session.config.highway.name {
            session.record(GameResult::Friend(run.clone(), recording.to_code().into()));
        }
        self.open(run, Some(recording), session);
    }

    fn open(&mut self, run: FriendRun, recording: Option<Recording>, session: &Session) {
        let mut buttons = Vec::new();
        if recording.is_some() {
            buttons.extend([(Button::Race, "Race"), (Button::Watch, "Watch")]);
        }
        buttons.push((Button::Back, "Back"));
        if session.records.friends.iter().any(|kept| kept.replay == run.replay) {
            buttons.push((Button::Delete, "Delete"));
        }
        let recording = recording.map(Rc::new);
        let buttons = Choices::new(&buttons);
        self.state = State::Card(Box::new(Challenge { recording, run, buttons }));
        self.error = None;
    }

    fn pick(&mut self, row: usize, session: &Session) {
        self.row = row.min(session.records.friends.len());
        match self.row.checked_sub(1) {
            Some(index) => {
                let run = session.records.friends[index].clone();
                let recording = session.records.recording(&run.replay);
                self.open(run, recording, session);
            }
            None => self.state = State::Pasting(String::new()),
        }
    }
}

impl Challenge {
    fn lines(&self, width: u16, session: &Session) -> Vec<Line<'static>> {
        let theme = session.config.theme.load();
        let shown = |text: &str| text::fitted(text, 40).trim_end().to_owned();
        let mut lines = vec![
            format!("A challenge from {}", shown(&self.run.name)).fg(theme.accent).bold().into(),
            Line::default(),
            shown(&self.run.title).into(),
            format!("To beat: {}", messages::result(self.run.result)).bold().into(),
        ];
        match self.recording.as_ref().map(|recording| &recording.road) {
            None => lines.extend(wrap(FILE_GONE, width, theme.warning)),
            Some(Road::Stage(stage)) => {
                if let Some(best) = session.records.stage(stage) {
                    let best = messages::result(RunResult::Time(best.time));
                    lines.push(format!("Your best: {best}").fg(theme.muted).into());
                }
            }
            Some(Road::Classic { .. } | Road::Daily(_)) => {}
        }
        lines.push(Line::default());
        lines
    }

    /// Returns where a button leads, unless it leads back to the list.
    fn press(&self, button: Button, session: &mut Session) -> Option<Route> {
        match button {
            Button::Race => {
                let name = &session.config.highway.name;
                let setup = HighwaySetup::challenge(self.recording.clone()?, name, session.today);
                Some(Route::Drive(setup, None))
            }
            Button::Watch => Some(Route::Replay(self.recording.clone()?, None)),
            Button::Delete => {
                session.record(GameResult::FriendDeleted(self.run.replay.clone()));
                None
            }
            Button::Back => None,
        }
    }
}

impl Screen for FriendsScreen {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        self.error = None;
        match (&mut self.state, action) {
            (State::List, Action::Back) => return Some(Transition::Pop),
            (State::List, Action::Confirm) => self.pick(self.row, session),
            (State::List, Action::Click(row)) => self.pick(row, session),
            (_, Action::Back) => self.state = State::List,
            (State::Pasting(_), Action::Confirm) => {
                self.handle(ScreenEvent::Key(KeyCode::Enter.into()), session);
            }
            (State::Card(card), _) => {
                let button = card.buttons.act(action)?;
                if let Some(route) = card.press(button, session) {
                    return Some(Transition::Push(route));
                }
                self.state = State::List;
            }
            (State::List, _) => {
                self.row = moved(self.row, 1 + session.records.friends.len(), action);
            }
            _ => {}
        }
        self.row = self.row.min(session.records.friends.len());
        None
    }

    fn handle(&mut self, event: ScreenEvent, session: &mut Session) {
        match (&mut self.state, event) {
            (State::Card(_), ScreenEvent::Paste(text)) => {
                self.state = State::List;
                self.read(text, session);
            }
            (_, ScreenEvent::Paste(text)) => self.read(text, session),
            (State::Pasting(typed), ScreenEvent::Key(key)) => match key.code {
                KeyCode::Esc => (self.state, self.error) = (State::List, None),
                KeyCode::Backspace => _ = typed.pop(),
                KeyCode::Char(letter) => {
                    typed.push(letter);
                    self.error = None;
                }
                // The text is kept, since this may be only the end of a line of the message.
                KeyCode::Enter => {
                    typed.push('\n');
                    let text = typed.clone();
                    self.read(&text, session);
                }
                _ => {}
            },
            _ => {}
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        frame.render_widget(&TitleBackdrop { title: "Friends", description: "", ui }, area);
        let (inside, theme, friends) =
            (TitleBackdrop::inside(area), ui.theme, &session.records.friends);
        let note = match &self.state {
            State::Card(card) => {
                return frame.render_widget(
                    &Card {
                        lines: card.lines(inside.width.min(60), session),
                        buttons: card.buttons.buttons(ui),
                    },
                    inside,
                );
            }
            State::Pasting(typed) if typed.is_empty() => PASTE.to_owned(),
            State::Pasting(typed) => format!(
                "{} so far. Press Enter at the end.",
                messages::counted(typed.chars().count(), "character", "s")
            ),
            State::List if friends.is_empty() => NO_FRIENDS.to_owned(),
            State::List => String::new(),
        };
        let width = inside.width.min(60);
        let mut lines = wrap(&note, width, theme.text);
        lines.extend(self.error.iter().flat_map(|error| wrap(error, width, theme.warning)));
        let mut rest = inside;
        if let State::List = self.state {
            let column = usize::from(inside.width - 16) / 2;
            let label = |run: &FriendRun| {
                format!(
                    "{} {} {:>11}",
                    text::fitted(&run.name, column),
                    text::fitted(&run.title, column),
                    messages::result(run.result)
                )
            };
            let labels =
                ["Paste a challenge...".to_owned()].into_iter().chain(friends.iter().map(label));
            let rows = if friends.is_empty() {
                inside.height - 1
            } else {
                2 * u16::from(self.error.is_some())
            };
            let list;
            [list, rest] = inside.layout(&Layout::vertical([Fill(1), Length(rows)]));
            frame.render_widget(&Menu::new(labels, self.row, ui), list);
        }
        let place = middle(rest, width, to_u16(lines.len()));
        frame.render_widget(Paragraph::new(lines).centered(), place);
    }

    fn status(&self) -> Status {
        let menu = |choose| Status {
            keyboard: Keyboard::TakesPastes,
            ..Status::new([Hint::SELECT, Hint::BACK, choose])
        };
        match self.state {
            State::List => menu(Hint::CHOOSE_ROW),
            State::Card(_) => menu(Hint::CHOOSE_COLUMN),
            State::Pasting(_) => Status {
                keyboard: Keyboard::Text,
                ..Status::new([Hint::new(&[Action::Confirm], "open"), Hint::BACK])
            },
        }
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        help::topic("Friends", keymap)
    }
}
