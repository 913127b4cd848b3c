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
use crate::tui::widgets::menu::{Choices, Menu};
use crate::util::text;

const PASTE: &str = "Paste the whole message that your friend sent. Most terminals paste on Ctrl-Shift-V, Cmd-V or a right click.";
const NO_FRIENDS: &str = "To challenge a friend, choose Share at the end of a run, and send them the message. The runs that friends send to you are kept here.";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Button {
    Race,
    Watch,
    Delete,
    Back,
}

const BUTTONS: [(Button, &str); 4] = [
    (Button::Race, "Race"),
    (Button::Watch, "Watch"),
    (Button::Back, "Back"),
    (Button::Delete, "Delete"),
];

enum State {
    List,
    /// Holds the text so far, since some terminals send a paste as keys.
    Pasting(String),
    Card(Box<Challenge>),
}

struct Challenge {
    recording: Rc<Recording>,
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

    fn read(&mut self, text: &str, session: &mut Session) {
        match Recording::from_text(text) {
            Ok(recording) => self.open(recording, session),
            Err(error) => self.error = Some(format!("Sorry: {error}.")),
        }
    }

    /// Shows the card, and keeps the run unless it is the player's own.
    fn open(&mut self, recording: Recording, session: &mut Session) {
        let (run, is_own) =
            (FriendRun::of(&recording), recording.settings.name == session.config.highway.name);
        if !is_own && !session.records.friends.contains(&run) {
            session.record(GameResult::Friend(run.clone(), recording.to_code().into()));
        }
        let is_kept = session.records.friends.iter().any(|kept| kept.replay == run.replay);
        let buttons = Choices::new(&BUTTONS[..3 + usize::from(is_kept)]);
        (self.state, self.error) =
            (State::Card(Box::new(Challenge { recording: recording.into(), run, buttons })), None);
    }

    fn pick(&mut self, row: usize, session: &mut Session) {
        self.row = row.min(session.records.friends.len());
        let Some(index) = self.row.checked_sub(1) else {
            self.state = State::Pasting(String::new());
            return;
        };
        let id = session.records.friends[index].replay.clone();
        if let Some(recording) = session.records.recording(&id) {
            self.open(recording, session);
        } else {
            self.error = Some("The file of that run is missing, so it cannot be raced.".to_owned());
        }
    }
}

impl Challenge {
    fn lines(&self, session: &Session) -> Vec<Line<'static>> {
        let (theme, FriendRun { name, title, result, .. }) =
            (session.config.theme.load(), &self.run);
        let mut lines = vec![
            format!("A challenge from {name}").fg(theme.accent).bold().into(),
            Line::default(),
            title.clone().into(),
            format!("To beat: {}", messages::result(*result)).bold().into(),
        ];
        if let Road::Stage(stage) = &self.recording.road
            && let Some(best) = session.records.stage(stage)
        {
            lines.push(
                format!("Your best: {}", messages::result(RunResult::Time(best.time)))
                    .fg(theme.muted)
                    .into(),
            );
        }
        lines.push(Line::default());
        lines
    }
}

impl Screen for FriendsScreen {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        self.error = None;
        match (&mut self.state, action) {
            (State::List, Action::Back) => return Some(Transition::Pop),
            (State::List, Action::Up) => self.row = self.row.saturating_sub(1),
            (State::List, Action::Down) => self.row += 1,
            (State::List, Action::Scroll(lines)) => {
                self.row = self.row.saturating_add_signed(lines);
            }
            (State::List, Action::Confirm) => self.pick(self.row, session),
            (State::List, Action::Click(row)) => self.pick(row, session),
            (_, Action::Back) => self.state = State::List,
            (State::Pasting(_), Action::Confirm) => {
                self.handle(Event::Key(KeyCode::Enter.into()), session);
            }
            (State::Card(card), _) => {
                let (button, recording) = (card.buttons.act(action)?, Rc::clone(&card.recording));
                match button {
                    Button::Race => {
                        let setup = HighwaySetup::challenge(
                            recording,
                            &session.config.highway.name,
                            session.today,
                        );
                        return Some(Transition::Push(Route::Drive(setup, None)));
                    }
                    Button::Watch => return Some(Transition::Push(Route::Replay(recording, None))),
                    Button::Delete => {
                        session.record(GameResult::FriendDeleted(card.run.replay.clone()));
                    }
                    Button::Back => {}
                }
                self.state = State::List;
            }
            _ => {}
        }
        self.row = self.row.min(session.records.friends.len());
        None
    }

    fn handle(&mut self, event: Event, session: &mut Session) {
        let State::Pasting(typed) = &mut self.state else { return };
        match event {
            Event::Paste(text) => self.read(text, session),
            Event::Key(key) => match key.code {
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
                    &Card { lines: card.lines(session), buttons: card.buttons.buttons(ui) },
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
        match self.state {
            State::List => Status::new([Hint::SELECT, Hint::BACK, Hint::CHOOSE_ROW]),
            State::Card(_) => Status::new([Hint::SELECT, Hint::BACK, Hint::CHOOSE_COLUMN]),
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
