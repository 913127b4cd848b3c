//! Friends: a place to paste a message, what is waiting for the player, and the score against each.

mod drive_card;
mod rows;

use crate::challenge::{Attempt, Challenge, ChallengeError, DiceChallenge};
use crate::highway::recording::Recording;
use crate::live::{Hosting, Invite, InviteError, Plan, Side};
use crate::profile::records::{FriendRun, FriendUpdate, Update};
use crate::profile::scoreboard::{Meeting, Scoreboard};
use crate::profile::season::SeasonRequest;
use crate::setup::GameKind;
use crate::tui::input::Keymap;
use crate::tui::prelude::*;
use crate::tui::route::Route;
use crate::tui::screen::{Keyboard, Screen, ScreenEvent, Status, Transition};
use crate::tui::screens::help;
use crate::tui::session::Session;
use crate::tui::widgets::menu::{Choices, Menu, in_view, moved};
use crate::tui::widgets::page::Entry;
use crate::tui::widgets::{Card, TextField, TitleBackdrop, render_centered, split_bottom, wrap};
use drive_card::{DriveCard, Pressed};
use rows::{Row, shown};

const PASTE: &str = "Paste the whole message that your friend sent, or type their invite. Most terminals paste on Ctrl-Shift-V, Cmd-V or a right click.";
const NOTHING_FOUND: &str =
    "that holds no challenge and no invite. An invite looks like 192.168.1.20:7223/K7QM-3XWD-9FTB";
/// A paste that is longer is no part of an invite.
const MAX_INVITE: usize = 300;
const NO_FRIENDS: &str = "To challenge a friend, choose Share at the end of a rally, the puzzles or a drive, and send them the message. Their replies are scored here.";

enum State {
    List,
    /// Takes a message or an invite. Nothing connects until the player presses Enter.
    Pasting(TextField),
    Drive(Box<DriveCard>),
    /// The choice is whether to delete.
    Deleting(Box<Meeting>, Choices<bool>),
}

pub struct FriendsScreen {
    state: State,
    /// The friend whose games are listed. With `None`, the list is that of all friends.
    friend: Option<String>,
    row: usize,
    /// The game that the player would host.
    hosted: GameKind,
    error: Option<String>,
}

impl FriendsScreen {
    pub fn new() -> Self {
        Self { state: State::List, friend: None, row: 0, hosted: GameKind::Rally, error: None }
    }

    fn rows<'a>(&self, board: &'a Scoreboard) -> Vec<Row<'a>> {
        let games = self.friend.as_ref().and_then(|name| rows::of_friend(board, name));
        games.unwrap_or_else(|| rows::overview(board, self.hosted))
    }

    fn forget_friend_without_games(&mut self, session: &Session) {
        let board = session.scoreboard();
        self.friend.take_if(|name| rows::of_friend(&board, name).is_none());
    }

    fn act_in_list(&mut self, action: Action, session: &Session) -> Option<Transition> {
        let board = session.scoreboard();
        let rows = self.rows(&board);
        self.forget_friend_without_games(session);
        self.row =
            moved(if let Action::Click(row) = action { row } else { self.row }, rows.len(), action);
        match (action, rows[self.row]) {
            (Action::Back, _) if self.friend.take().is_none() => return Some(Transition::Pop),
            (Action::Back, _) => self.row = 0,
            (Action::Confirm | Action::Click(_), row) => return self.open(row, session),
            (Action::Left | Action::Right, Row::Host(GameKind::Rally)) => {
                self.hosted = GameKind::Classic;
            }
            (Action::Left | Action::Right, Row::Host(GameKind::Classic)) => {
                self.hosted = GameKind::Rally;
            }
            (Action::Erase, Row::Waiting(meeting) | Row::Game(meeting)) => {
                self.ask_to_delete(meeting.clone());
            }
            _ => {}
        }
        None
    }

    fn open(&mut self, row: Row, session: &Session) -> Option<Transition> {
        let meeting = match row {
            Row::Paste => {
                self.state = State::Pasting(TextField::default());
                return None;
            }
            Row::Host(game) => return Some(host(game, session)),
            Row::Friend(friend) => {
                self.friend = Some(friend.name.clone());
                self.row = 0;
                return None;
            }
            Row::Waiting(meeting) | Row::Game(meeting) => meeting.clone(),
        };
        match meeting {
            Meeting::Live { .. } => Some(host(GameKind::Rally, session)),
            Meeting::Drive { run, .. } => {
                let recording = session.records.recording(&run.replay);
                self.state = State::Drive(DriveCard::new(run, recording, session).into());
                None
            }
            Meeting::Dice { game, attempt, .. } => {
                let attempt =
                    Some(Attempt { name: shown(&attempt.name), answers: attempt.answers.to_vec() });
                Some(Transition::Push(Route::DiceChallenge(DiceChallenge { game, attempt })))
            }
        }
    }

    /// Opens a challenge, or puts an invite into the field.
    fn open_message(&mut self, text: &str, session: &mut Session) -> Option<Transition> {
        if !matches!(self.state, State::Pasting(_)) {
            self.state = State::List;
        }
        self.error = None;
        match (Challenge::all_in(text, session.today), Invite::find(text)) {
            (Ok(challenges), _) => {
                self.state = State::List;
                let challenge = session.records.newest(challenges, session.config.local_name())?;
                return self.open_challenge(challenge, session);
            }
            (Err(_), Ok(invite)) => {
                let mut field = TextField::default();
                field.append(&invite.to_string());
                self.state = State::Pasting(field);
            }
            (Err(code), Err(invite)) => {
                self.error = Some(format!("Sorry: {}.", cause(&code, &invite)));
            }
        }
        None
    }

    fn open_challenge(
        &mut self,
        challenge: Challenge,
        session: &mut Session,
    ) -> Option<Transition> {
        let route = match challenge {
            Challenge::Drive(recording) => {
                self.open_drive(recording, session);
                return None;
            }
            Challenge::Season { league, seed, car } => Route::Season(SeasonRequest {
                league: Some(league),
                seed: Some(seed),
                car: Some(car),
            }),
            Challenge::Dice(challenge) => Route::DiceChallenge(challenge),
        };
        Some(Transition::Push(route))
    }

    /// Shows a pasted drive, and keeps its run unless that is the player's own.
    fn open_drive(&mut self, recording: Recording, session: &mut Session) {
        let run = FriendRun::of(&recording);
        // A run that is already kept is saved again, in case its file is gone.
        if !session
            .records
            .is_own(&Challenge::Drive(recording.clone()), session.config.local_name())
        {
            session
                .record(Update::Friend(FriendUpdate::Run(run.clone(), recording.to_code().into())));
        }
        self.state = State::Drive(DriveCard::new(run, Some(recording), session).into());
    }

    fn ask_to_delete(&mut self, meeting: Meeting) {
        self.state =
            State::Deleting(meeting.into(), Choices::new(&[(false, "Keep"), (true, "Delete")]));
    }

    fn render_list(&self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        let board = session.scoreboard();
        let rows = self.rows(&board);
        let has_friends = rows.iter().any(|row| matches!(row, Row::Friend(_) | Row::Game(_)));
        let notes = self.notes(if has_friends { "" } else { NO_FRIENDS }, area.width, ui.theme);
        let note_rows = if has_friends {
            to_u16(notes.len())
        } else {
            area.height.saturating_sub(to_u16(rows.len()))
        };
        let [list, below] = split_bottom(area, note_rows);
        let selected = self.row.min(rows.len() - 1);
        // There may be thousands of rows, so only those in view get their words.
        let shown = in_view(rows.len(), selected, list.height);
        let label = |index: usize| {
            if shown.contains(&index) { rows[index].label(area.width - 2) } else { String::new() }
        };
        frame.render_widget(&Menu::new((0..rows.len()).map(label), selected, ui), list);
        render_centered(frame, notes, below);
    }

    /// A note, and under it any error.
    fn notes(&self, note: &str, width: u16, theme: &Theme) -> Vec<Line<'static>> {
        let width = width.min(60);
        let mut lines = if note.is_empty() { Vec::new() } else { wrap(note, width, theme.text) };
        lines.extend(self.error.iter().flat_map(|error| wrap(error, width, theme.warning)));
        lines
    }
}

/// Why a text opens nothing.
fn cause(code: &ChallengeError, invite: &InviteError) -> String {
    match invite {
        InviteError::NotFound if code.is_absent() => NOTHING_FOUND.to_owned(),
        InviteError::NotFound => code.to_string(),
        mistyped => mistyped.to_string(),
    }
}

fn host(game: GameKind, session: &Session) -> Transition {
    let hosting = Hosting { game, seed: session.launch.seed, ..Hosting::default() };
    Transition::Push(Route::Live(Plan::new(Side::Host(hosting)).into()))
}

fn deletion(meeting: &Meeting) -> Update {
    match meeting {
        Meeting::Live { friend, .. } => {
            Update::Friend(FriendUpdate::LiveScoreDeleted(friend.clone()))
        }
        Meeting::Drive { run, .. } => Update::Friend(FriendUpdate::RunDeleted(run.replay.clone())),
        Meeting::Dice { game, attempt, .. } => {
            Update::Friend(FriendUpdate::AttemptDeleted(game.clone(), attempt.name.clone()))
        }
    }
}

impl Screen for FriendsScreen {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        self.error = None;
        match (&mut self.state, action) {
            (State::List, _) => return self.act_in_list(action, session),
            (_, Action::Back) => self.state = State::List,
            (State::Pasting(typed), Action::Confirm) => {
                let text = typed.text().to_owned();
                let Ok(invite) = Invite::find(&text) else {
                    return self.open_message(&text, session);
                };
                self.state = State::List;
                return Some(Transition::Push(Route::Live(Plan::new(Side::Guest(invite)).into())));
            }
            (State::Pasting(_), _) => {}
            (State::Drive(card), _) => match card.act(action, session)? {
                Pressed::Open(route) => return Some(Transition::Push(*route)),
                Pressed::Delete(run) => self.ask_to_delete(Meeting::Drive { run, own: None }),
                Pressed::Back => self.state = State::List,
            },
            (State::Deleting(meeting, buttons), _) => {
                if buttons.act(action)? {
                    session.record(deletion(meeting));
                    self.forget_friend_without_games(session);
                }
                self.state = State::List;
            }
        }
        None
    }

    fn handle(&mut self, event: ScreenEvent, _session: &mut Session) {
        let (State::Pasting(typed), ScreenEvent::Key(key)) = (&mut self.state, event) else {
            return;
        };
        if typed.edit(key) {
            self.error = None;
        }
    }

    fn paste(&mut self, text: &str, session: &mut Session) -> Option<Transition> {
        let has_no_code =
            Challenge::all_in(text, session.today).is_err_and(|error| error.is_absent());
        if let State::Pasting(typed) = &mut self.state
            && has_no_code
            && !Invite::is_in(text)
            && text.len() <= MAX_INVITE
        {
            typed.append(text.trim());
            self.error = None;
            return None;
        }
        self.open_message(text, session)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        let title = self
            .friend
            .as_deref()
            .map_or("Friends".to_owned(), |name| format!("You and {}", shown(name)));
        frame.render_widget(&TitleBackdrop { title: &title, description: "", ui }, area);
        let inside = TitleBackdrop::inside(area);
        match &self.state {
            State::List => self.render_list(frame, inside, session, ui),
            State::Pasting(typed) => {
                let join = format!("Press {} to join this race.", ui.keymap.name(Action::Confirm));
                let note = if Invite::find(typed.text()).is_ok() { &join } else { PASTE };
                let mut lines = self.notes(
                    if self.error.is_some() { "" } else { note },
                    inside.width,
                    ui.theme,
                );
                lines.extend([Line::default(), typed.line(inside.width.min(60), ui.theme)]);
                render_centered(frame, lines, inside);
            }
            State::Drive(card) => {
                frame.render_widget(&card.card(inside.width.min(60), session, ui), inside);
            }
            State::Deleting(meeting, buttons) => {
                let question = format!("Delete this result of {}?", shown(meeting.friend()));
                let lines = vec![
                    question.fg(ui.theme.warning).bold().into(),
                    shown(&meeting.title()).into(),
                    Line::default(),
                ];
                frame.render_widget(&Card { lines, buttons: buttons.buttons(ui) }, inside);
            }
        }
    }

    fn status(&self) -> Status {
        let (keyboard, hints) = match self.state {
            State::List => (
                Keyboard::TakesPastes,
                vec![
                    Hint::SELECT,
                    Hint::BACK,
                    Hint::CHOOSE_ROW,
                    Hint::new(&[Action::Erase], "delete"),
                ],
            ),
            State::Drive(_) | State::Deleting(..) => {
                (Keyboard::TakesPastes, vec![Hint::SELECT, Hint::BACK, Hint::CHOOSE_COLUMN])
            }
            State::Pasting(_) => {
                (Keyboard::Message, vec![Hint::new(&[Action::Confirm], "open"), Hint::BACK])
            }
        };
        Status { keyboard, ..Status::new(hints) }
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        help::topic("Friends", keymap)
    }
}
