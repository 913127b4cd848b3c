//! A live race on the usual display: it sends this player's answers, and follows the link.

use std::time::Duration;

use crate::dice::{Answer, Help, Question, Seat};
use crate::live::{Command, Connection, LiveRace, Snapshot, sentences};
use crate::messages;
use crate::races::{Coach, FriendsRace, Next, Race};
use crate::tui::input::{LEFT_RIGHT, PAGES};
use crate::tui::prelude::*;
use crate::tui::screen::{Keyboard, Status, Transition};
use crate::tui::screens::dice::display::{RaceDisplay, Request, Waiting};
use crate::tui::session::{Effect, LinkRequest, Session};
use crate::tui::widgets::end_menu::EndMenu;
use crate::tui::widgets::menu::Choices;
use crate::tui::widgets::{Card, Dialog, wrap};

const MAX_DIALOG_WIDTH: u16 = 56;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Leaving {
    Stay,
    ToMenu,
    Quit,
}

/// What covers the race.
enum Cover {
    /// The question whether to leave.
    Leaving(Choices<Leaving>),
    /// The link has ended before the race did. A key that was meant for the race does not close it.
    Abandoned(EndMenu<()>),
}

pub struct ShownRace {
    pub live: LiveRace,
    display: RaceDisplay,
    cover: Option<Cover>,
    /// The turn that this player has answered. The link confirms that a moment later.
    answered: Option<usize>,
    /// The latest that the link has said.
    link: Snapshot,
}

impl ShownRace {
    pub fn new(live: LiveRace, link: &Snapshot, session: &mut Session) -> Self {
        session.ring_if_away();
        let kind = Box::new(FriendsRace::default());
        let race = Race {
            kind,
            setup: live.setup.clone(),
            seed: live.scenery(),
            contest: live.contest.clone(),
            help: Help::None,
        };
        let mut shown = Self {
            live,
            display: RaceDisplay::new(race),
            cover: None,
            answered: None,
            link: link.clone(),
        };
        shown.refresh(session);
        shown.display.catch_up(session);
        shown
    }

    fn is_open(&self) -> bool {
        self.link.ending().is_none()
    }

    /// The question that this player can answer now.
    fn question(&self) -> Option<Question> {
        self.live.question().filter(|_| self.is_open() && self.answered != Some(self.live.turn()))
    }

    pub fn update(&mut self, live: LiveRace, link: &Snapshot, session: &mut Session) {
        let was_open = self.is_open();
        let before = std::mem::replace(&mut self.live, live);
        let has_moved = before.turn() != self.live.turn();
        self.link = link.clone();
        let is_players_turn = self.question() == Some(Question::of_move(Seat::One));
        if has_moved && (is_players_turn || self.live.is_over()) {
            session.ring_if_away();
        }
        if self.live.is_over() {
            self.cover = None;
        }
        if was_open && !self.is_open() {
            session.ring_if_away();
            self.display.message = None;
            let abandoned = Cover::Abandoned(EndMenu::new(&[((), "Back")], false));
            self.cover = (!self.live.is_over()).then_some(abandoned);
        }
        if let Some(answer) = self.question().and(self.live.contest.game.winning_roll()) {
            self.answer(answer, session);
        }
        self.refresh(session);
        if has_moved {
            self.display.show_change(before.contest, session);
        }
    }

    /// Hands the display all that the link has said. None of it waits for an animation.
    fn refresh(&mut self, session: &Session) {
        let live = &self.live;
        let chosen = live.contest.game.question().and_then(|question| live.chosen(question.seat));
        let notice = self.is_waiting_for_friend().then(|| sentences::waiting(live));
        self.display.waiting = self.question().is_none().then_some(Waiting { chosen, notice });
        self.display.race.contest = live.contest.clone();
        let kind = FriendsRace {
            turn: self.turn(),
            score: sentences::score(live, &session.records),
            news: self.rematch_news(),
            is_link_open: self.is_open(),
        };
        self.display.set_kind(kind, session);
    }

    fn turn(&self) -> Option<String> {
        if self.live.is_over() || !self.is_open() {
            None
        } else if self.question().is_some() {
            Some("Your turn".to_owned())
        } else if self.is_waiting_for_friend() {
            Some(format!("{} turn", messages::possessive(&self.live.friend_label())))
        } else {
            Some("Rolling".to_owned())
        }
    }

    fn is_waiting_for_friend(&self) -> bool {
        let asked = self.live.contest.game.question().map(|question| question.seat);
        let has_chosen_first = !self.live.setup.is_rally() && self.question().is_none();
        self.is_open() && (asked == Some(Seat::Two) || asked.is_some() && has_chosen_first)
    }

    fn rematch_news(&self) -> Option<String> {
        let friend = self.live.friend_label();
        if !self.is_open() {
            Some(format!("{friend} has left."))
        } else if self.link.lost_notice().is_some() {
            Some("The connection is lost.".to_owned())
        } else if self.live.wants_rematch[Seat::One] {
            Some(sentences::waiting(&self.live))
        } else {
            self.live.wants_rematch[Seat::Two].then(|| format!("{friend} wants a rematch!"))
        }
    }

    pub fn advance(&mut self, elapsed: Duration, session: &mut Session) {
        self.display.advance(elapsed, session);
        if let Some(Cover::Abandoned(menu)) = &mut self.cover {
            menu.advance(elapsed);
        }
    }

    pub fn act(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        match &mut self.cover {
            Some(Cover::Abandoned(_)) if action == Action::Back => return Some(Transition::Pop),
            Some(Cover::Abandoned(menu)) => return menu.act(action).map(|()| Transition::Pop),
            Some(Cover::Leaving(buttons)) => {
                match buttons.act(action).or((action == Action::Back).then_some(Leaving::Stay))? {
                    Leaving::Stay => self.cover = None,
                    Leaving::ToMenu => return Some(Transition::Pop),
                    Leaving::Quit => return Some(Transition::Quit),
                }
            }
            None if action == Action::Quit => self.ask_to_leave((Leaving::Quit, "Quit")),
            None => {
                return self
                    .display
                    .act(action, session)
                    .and_then(|request| self.follow(&request, session));
            }
        }
        None
    }

    fn follow(&mut self, request: &Request, session: &mut Session) -> Option<Transition> {
        match *request {
            Request::Answer(answer) => {
                self.answer(answer, session);
                self.refresh(session);
            }
            Request::Follow(Next::Again) if self.live.is_over() => send(Command::Rematch, session),
            Request::Follow(Next::Again) => {}
            Request::Follow(_) => return Some(Transition::Pop),
            Request::Practise(_) => self.display.close_review(),
            Request::Pause => self.ask_to_leave((Leaving::ToMenu, "Leave")),
            Request::Coach => {
                if let Coach::Refused(refusal) = self.display.race.terms().coach {
                    self.display.message = Some(refusal.to_owned());
                }
            }
        }
        None
    }

    fn cost_of_leaving(&self) -> String {
        let friend = self.live.friend_label();
        match (self.live.is_under_way(), &self.link.connection) {
            (true, Connection::Up) => format!("If you leave now, you lose this race to {friend}."),
            (true, _) => "If you leave now, this race is listed as unfinished.".to_owned(),
            (false, _) => format!("Leaving ends the race for {friend} too."),
        }
    }

    fn ask_to_leave(&mut self, button: (Leaving, &'static str)) {
        self.cover = Some(Cover::Leaving(Choices::new(&[(Leaving::Stay, "Race on"), button])));
    }

    fn answer(&mut self, answer: Answer, session: &mut Session) {
        let turn = self.live.turn();
        self.answered = Some(turn);
        self.display.message = None;
        send(Command::Answer { turn, answer }, session);
    }

    pub fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        self.display.draw(self.link.lost_notice(), frame, area, session, ui);
        let (text, buttons) = match (&self.cover, self.link.ending()) {
            (Some(Cover::Leaving(buttons)), _) => (self.cost_of_leaving(), buttons.buttons(ui)),
            (Some(Cover::Abandoned(menu)), Some(ending)) => {
                (ending.sentence(), menu.choices.buttons(ui))
            }
            _ => return,
        };
        let mut lines = wrap(&text, (area.width - 8).min(MAX_DIALOG_WIDTH), ui.theme.text);
        lines.push(Line::default());
        frame.render_widget(
            &Dialog { card: Card { lines, buttons }, color: ui.theme.warning, ui },
            area,
        );
    }

    pub fn status(&self) -> Status {
        let mut hints = self.display.hints();
        let mut keyboard = Keyboard::Actions;
        match self.cover {
            Some(Cover::Leaving(_)) => {
                hints = vec![Hint::SELECT, Hint::CHOOSE_COLUMN, Hint::BACK];
                keyboard = Keyboard::Question;
            }
            Some(Cover::Abandoned(_)) => hints = vec![Hint::BACK],
            None if self.display.is_reviewing() => {
                hints = vec![Hint::new(LEFT_RIGHT, "next"), Hint::BACK];
            }
            None if self.display.is_racing() => {
                hints.extend([Hint::new(&[Action::Back], "leave"), Hint::new(PAGES, "log")]);
                if !self.live.is_over() {
                    keyboard = Keyboard::GuardsQuit;
                }
            }
            None => hints.retain(|hint| self.is_open() || hint.actions != [Action::Restart]),
        }
        Status { keyboard, next_wake: self.display.next_wake(), ..Status::new(hints) }
    }
}

fn send(command: Command, session: &mut Session) {
    session.request(Effect::Link(LinkRequest::Send(command)));
}
