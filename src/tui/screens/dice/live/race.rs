//! What each key does in a live race, and how the screen catches up with the link.

use super::super::animation::Animation;
use super::super::choices::{self, Pick};
use super::super::ending::{self, Next};
use super::super::review::Review;
use super::super::{scene, tips};
use crate::dice::{Answer, Contest, Help, Move, Question, Seat};
use crate::live::{Command, LiveRace};
use crate::profile::counting::Uncounted;
use crate::profile::stakes::Stakes;
use crate::tui::screens::prelude::*;
use crate::tui::session::{Effect, LinkRequest};
use crate::tui::widgets::Scroll;
use crate::tui::widgets::end_menu::{self, EndMenu};
use crate::tui::widgets::menu::Choices;

pub enum Phase {
    /// Either player is choosing.
    Choosing,
    /// What the friend plays meanwhile makes the animation longer.
    Animating(Animation),
    Over(EndMenu<Next>),
    Reviewing(Review),
    /// The link has ended before the race did. A key that was meant for the race does not close it.
    Abandoned(EndMenu<Next>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Leaving {
    Stay,
    ToMenu,
    Quit,
}

pub struct ShownRace {
    pub live: LiveRace,
    pub phase: Phase,
    /// The answer that Enter gives.
    pub selected: Answer,
    /// A tip or a warning, until the next answer.
    pub message: Option<String>,
    pub log: Scroll,
    /// The question whether to leave, while it covers the race.
    pub leaving: Option<Choices<Leaving>>,
    /// The turn that this player has answered. The link confirms that a moment later.
    answered: Option<usize>,
    /// Whether the link has yet to end.
    is_open: bool,
}

impl ShownRace {
    pub fn new(live: LiveRace, session: &mut Session) -> Self {
        session.record_all(live.result());
        session.ring_if_away();
        let mut race = Self {
            live,
            phase: Phase::Choosing,
            selected: Answer::Move(Move::Regular),
            message: None,
            log: Scroll::END,
            leaving: None,
            answered: None,
            is_open: true,
        };
        race.settle(session);
        race
    }

    /// The race in the form that the board's ending takes.
    pub fn as_race(&self) -> Race {
        Race {
            setup: self.live.setup.clone(),
            seed: self.live.scenery(),
            contest: self.live.contest.clone(),
            stakes: Stakes::Uncounted(Uncounted::TwoPlayers),
            help: Help::None,
        }
    }

    /// The question that this player can answer now.
    pub fn question(&self) -> Option<Question> {
        self.live.question().filter(|_| self.is_open && self.answered != Some(self.live.turn()))
    }

    pub fn is_abandoned(&self) -> bool {
        matches!(self.phase, Phase::Abandoned(_))
    }

    pub fn update(&mut self, live: LiveRace, is_open: bool, session: &mut Session) {
        let before = std::mem::replace(&mut self.live, live);
        let has_closed = std::mem::replace(&mut self.is_open, is_open) && !is_open;
        if before.turn() != self.live.turn() {
            // Saved now, and not after the animation, so that quitting cannot dodge a loss.
            session.record_all(self.live.result());
            if self.live.is_over() || self.question() == Some(Question::of_move(Seat::One)) {
                session.ring_if_away();
            }
            self.animate(before.contest, session);
        }
        if has_closed {
            session.ring_if_away();
            self.leaving = None;
            if !self.live.is_over() {
                self.phase = Phase::Abandoned(EndMenu::new(&[(Next::Leave, "Back")], false));
            } else if let Phase::Over(_) = self.phase {
                self.phase = Phase::Over(EndMenu::new(&self.buttons(), false));
            }
        }
    }

    fn animate(&mut self, before: Contest, session: &mut Session) {
        self.log = Scroll::END;
        self.message = None;
        let game = &self.live.contest.game;
        if let Phase::Animating(_) = self.phase {
            return;
        }
        let is_animated = session.config.animation;
        session.play(scene::first_sounds(&before.game, game, is_animated));
        if is_animated {
            self.phase = Phase::Animating(Animation::new(before));
        } else {
            self.settle(session);
        }
    }

    pub fn advance(&mut self, elapsed: Duration, session: &mut Session) {
        let game = &self.live.contest.game;
        match &mut self.phase {
            Phase::Animating(animation) if animation.ends_within(elapsed, game) => {
                self.settle(session);
            }
            Phase::Animating(animation) => animation.advance(elapsed, game, session),
            Phase::Over(menu) | Phase::Abandoned(menu) => menu.advance(elapsed),
            Phase::Choosing | Phase::Reviewing(_) => {}
        }
    }

    /// Shows the race as it now stands.
    fn settle(&mut self, session: &mut Session) {
        if self.live.is_over() {
            let is_celebrating = ending::cheer(&self.as_race(), session);
            self.phase = Phase::Over(EndMenu::new(&self.buttons(), is_celebrating));
            self.leaving = None;
            return;
        }
        self.phase = Phase::Choosing;
        let game = &self.live.contest.game;
        if self.question().is_none() {
            return;
        }
        if let Some(answer) = game.winning_roll() {
            return self.answer(answer, session);
        }
        self.selected = game.answers()[0];
        self.message = tips::first_unseen(game, session);
    }

    fn buttons(&self) -> Vec<(Next, &'static str)> {
        let rematch = self.is_open.then_some((Next::Again, "Rematch"));
        rematch.into_iter().chain([(Next::Review, "Review"), (Next::Leave, "Leave")]).collect()
    }

    pub fn act(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        if let Some(leaving) = &mut self.leaving {
            let choice =
                if action == Action::Back { Leaving::Stay } else { leaving.act(action)? };
            self.leaving = None;
            return match choice {
                Leaving::Stay => None,
                Leaving::ToMenu => Some(Transition::Pop),
                Leaving::Quit => Some(Transition::Quit),
            };
        }
        if let Phase::Animating(_) = self.phase {
            self.settle(session);
            let is_over = self.live.contest.game.question().is_none();
            if is_over {
                // The key was meant for the race, and must not press a button of its ending.
                return None;
            }
        }
        match (&mut self.phase, action) {
            (Phase::Reviewing(_), Action::Back | Action::Review | Action::Confirm) => {
                self.phase = Phase::Over(EndMenu::new(&self.buttons(), false));
            }
            (Phase::Reviewing(review), _) => _ = review.act(action),
            _ if Scroll::is_paging(action) => self.log.act(action),
            (Phase::Over(_), Action::Restart) => return self.follow(Next::Again, session),
            (Phase::Over(menu) | Phase::Abandoned(menu), _) => {
                let next = ending::choose(menu, action)?;
                return self.follow(next, session);
            }
            (_, Action::Back | Action::Pause) => self.ask_to_leave((Leaving::ToMenu, "Leave")),
            (_, Action::Quit) => self.ask_to_leave((Leaving::Quit, "Quit")),
            (_, Action::Coach) => self.message = Some("A live race has no coach.".to_owned()),
            _ => self.choose(action, session),
        }
        None
    }

    fn ask_to_leave(&mut self, button: (Leaving, &'static str)) {
        self.leaving = Some(Choices::new(&[(Leaving::Stay, "Race on"), button]));
    }

    fn choose(&mut self, action: Action, session: &mut Session) {
        let game = &self.live.contest.game;
        match self.question().and_then(|_| choices::pick(action, game, self.selected)) {
            Some(Pick::Select(answer)) => self.selected = answer,
            Some(Pick::Confirm(answer)) => self.answer(answer, session),
            Some(Pick::WrongKey) => {
                self.message = Some(choices::how_to_shift(&session.config.keymap));
            }
            None => {}
        }
    }

    fn answer(&mut self, answer: Answer, session: &mut Session) {
        let turn = self.live.turn();
        self.selected = answer;
        self.answered = Some(turn);
        self.message = None;
        send(Command::Answer { turn, answer }, session);
    }

    fn follow(&mut self, next: Next, session: &mut Session) -> Option<Transition> {
        match next {
            Next::Again => send(Command::Rematch, session),
            Next::Review => self.phase = Phase::Reviewing(Review::new(&self.live.contest)?),
            _ => return Some(Transition::Pop),
        }
        None
    }

    pub fn status(&self) -> Status {
        if self.leaving.is_some() {
            let hints = [Hint::SELECT, Hint::CHOOSE_COLUMN, Hint::BACK];
            return Status { keyboard: Keyboard::Question, ..self.status_with(hints.to_vec()) };
        }
        match &self.phase {
            Phase::Abandoned(_) => Status::new([Hint::BACK]),
            Phase::Reviewing(_) => Status::new([Hint::new(LEFT_RIGHT, "next"), Hint::BACK]),
            Phase::Over(menu) => {
                let mut hints = [&end_menu::HINTS[..], &ending::hints(menu)].concat();
                hints.retain(|hint| self.is_open || hint.actions != [Action::Restart]);
                self.status_with(hints)
            }
            Phase::Choosing | Phase::Animating(_) => {
                let mut hints = self.question().map(Some).map(choices::hints).unwrap_or_default();
                hints.extend([Hint::new(&[Action::Back], "leave"), Hint::new(PAGES, "log")]);
                Status { keyboard: Keyboard::GuardsQuit, ..self.status_with(hints) }
            }
        }
    }

    fn status_with(&self, hints: Vec<Hint>) -> Status {
        let next_wake = match &self.phase {
            Phase::Animating(_) => Some(FRAME),
            Phase::Over(menu) => menu.next_wake(),
            Phase::Choosing | Phase::Reviewing(_) | Phase::Abandoned(_) => None,
        };
        Status { next_wake, ..Status::new(hints) }
    }
}

fn send(command: Command, session: &mut Session) {
    session.effects.push(Effect::Link(LinkRequest::Send(command)));
}
