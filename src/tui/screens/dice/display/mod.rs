//! The part that shows a race and yields the player's answers. The screens of the local race and of
//! the live race both hold one, and decide only what becomes of an answer.

mod animation;
mod draw;
mod ending;
mod summary;

use std::time::Duration;

use super::answers::{self, Pick};
use super::review::Review;
use super::{scene, tips};
use crate::dice::{Answer, Contest, Move};
use crate::races::{Next, Race, RaceKind, Terms};
use crate::setup::Players;
use crate::tui::prelude::*;
use crate::tui::session::Session;
use crate::tui::widgets::end_menu::{self, EndMenu};
use crate::tui::widgets::{FRAME, Scroll};
use animation::Animation;

enum Phase {
    Asking,
    /// The coach says why its advice is best.
    Explaining,
    /// The rules have played an answer, and the picture is catching up.
    Animating(Animation),
    Over(EndMenu<Next>),
    /// Holds the menu to go back to.
    Reviewing(Review, EndMenu<Next>),
}

/// What the player asks of the screen that holds the display.
pub enum Request {
    Answer(Answer),
    Follow(Next),
    /// From the review: play on after the answers that have these numbers.
    Practise(Vec<u32>),
    Pause,
    Coach,
}

/// Nobody at this keyboard can answer now.
#[derive(Default)]
pub struct Waiting {
    /// An answer that has been given, and is not played yet.
    pub chosen: Option<Answer>,
    /// Says whom the race waits for, where the top bar has no room to.
    pub notice: Option<String>,
}

pub struct RaceDisplay {
    pub race: Race,
    pub waiting: Option<Waiting>,
    /// A tip or a warning, until the next answer.
    pub message: Option<String>,
    /// As they were at the latest question that the player has seen, so that they give nothing away.
    terms: Terms,
    phase: Phase,
    /// The answer that Enter gives.
    selected: Answer,
    log: Scroll,
}

impl RaceDisplay {
    /// Call [`catch_up`](Self::catch_up) or [`show_change`](Self::show_change) next.
    pub fn new(race: Race) -> Self {
        Self {
            terms: race.terms(),
            race,
            waiting: None,
            message: None,
            phase: Phase::Asking,
            selected: Answer::Move(Move::Regular),
            log: Scroll::END,
        }
    }

    /// For a kind that changes between answers. The change shows at once.
    pub fn set_kind(&mut self, kind: impl RaceKind + 'static, session: &Session) {
        let buttons = |race: &Race| race.kind.ending(race, &session.records, session.today).buttons;
        let before = buttons(&self.race);
        self.race.kind = Box::new(kind);
        self.terms = self.race.terms();
        let now = buttons(&self.race);
        if let Phase::Over(menu) | Phase::Reviewing(_, menu) = &mut self.phase
            && now != before
        {
            *menu = EndMenu::new(&now, false);
        }
    }

    /// Shows what has been played since `before`. An animation that is running just gets longer.
    pub fn show_change(&mut self, before: Contest, session: &mut Session) {
        self.log = Scroll::END;
        self.message = None;
        if let Phase::Animating(_) = self.phase {
            return;
        }
        let game = &self.race.contest.game;
        session.play(scene::first_sounds(&before.game, game, session.config.animation));
        if session.config.animation && game.events().len() > before.game.events().len() {
            self.phase = Phase::Animating(Animation::new(before));
        } else {
            self.catch_up(session);
        }
    }

    /// Shows the race as it now stands: its next question, or its end.
    pub fn catch_up(&mut self, session: &mut Session) {
        self.terms = self.race.terms();
        let Race { setup, contest, .. } = &self.race;
        if contest.game.outcome().is_some() {
            self.phase = Phase::Over(ending::begin(&self.race, session));
            return;
        }
        self.phase = Phase::Asking;
        // A second player must not see what the first one chose.
        if setup.is_rally() || setup.players != Players::One {
            self.selected = contest.game.obvious_answer().unwrap_or(self.selected);
        }
        if self.waiting.is_none() {
            self.message = tips::first_unseen(&contest.game, session);
        }
    }

    /// Returns whether there was an animation to skip.
    pub fn skip_animation(&mut self, session: &mut Session) -> bool {
        let is_animating = matches!(self.phase, Phase::Animating(_));
        if is_animating {
            self.catch_up(session);
        }
        is_animating
    }

    pub fn advance(&mut self, elapsed: Duration, session: &mut Session) {
        let game = &self.race.contest.game;
        match &mut self.phase {
            Phase::Animating(animation) if animation.ends_within(elapsed, game) => {
                self.catch_up(session);
            }
            Phase::Animating(animation) => animation.advance(elapsed, game, session),
            Phase::Over(menu) | Phase::Reviewing(_, menu) => menu.advance(elapsed),
            Phase::Asking | Phase::Explaining => {}
        }
    }

    pub fn act(&mut self, action: Action, session: &mut Session) -> Option<Request> {
        if self.skip_animation(session) && !self.is_racing() {
            // The key was meant for the race, and must not press a button of its ending.
            return None;
        }
        match (&mut self.phase, action) {
            (Phase::Reviewing(..), Action::Back | Action::Review) => self.close_review(),
            (Phase::Reviewing(review, _), _) => return review.act(action).map(Request::Practise),
            _ if Scroll::is_paging(action) => self.log.act(action),
            (_, Action::Restart) => return Some(Request::Follow(Next::Again)),
            (Phase::Over(_), Action::Back) => {
                let ending = self.race.kind.ending(&self.race, &session.records, session.today);
                return Some(Request::Follow(ending.back));
            }
            (Phase::Over(menu), _) => match ending::choose(menu, action)? {
                Next::Review => {
                    self.phase = Phase::Reviewing(Review::new(&self.race.contest)?, menu.clone());
                }
                next => return Some(Request::Follow(next)),
            },
            (Phase::Explaining, Action::Back | Action::Review) => self.phase = Phase::Asking,
            (_, Action::Review) if self.race.setup.coach => self.phase = Phase::Explaining,
            (_, Action::Back | Action::Pause) => {
                return Some(self.leave_explanation(Request::Pause));
            }
            (_, Action::Coach) => return Some(self.leave_explanation(Request::Coach)),
            _ => return self.choose(action, session).map(Request::Answer),
        }
        None
    }

    fn leave_explanation(&mut self, request: Request) -> Request {
        self.phase = Phase::Asking;
        request
    }

    pub fn close_review(&mut self) {
        if let Phase::Reviewing(_, menu) = &self.phase {
            self.phase = Phase::Over(menu.clone());
        }
    }

    fn choose(&mut self, action: Action, session: &Session) -> Option<Answer> {
        let pick = answers::pick(action, &self.race.contest.game, self.selected);
        match pick.filter(|_| self.waiting.is_none())? {
            Pick::Select(answer) => self.selected = answer,
            Pick::Confirm(answer) => {
                self.selected = answer;
                return Some(answer);
            }
            Pick::WrongKey => self.message = Some(answers::how_to_shift(&session.config.keymap)),
        }
        None
    }

    /// Whether the player has yet to see the end.
    pub fn is_racing(&self) -> bool {
        matches!(self.phase, Phase::Asking | Phase::Explaining | Phase::Animating(_))
    }

    pub fn is_reviewing(&self) -> bool {
        matches!(self.phase, Phase::Reviewing(..))
    }

    /// The keys of the question or of the ending. The screen adds its own.
    pub fn hints(&self) -> Vec<Hint> {
        match &self.phase {
            Phase::Reviewing(..) => Review::HINTS.to_vec(),
            Phase::Over(menu) => [&end_menu::HINTS[..], &ending::hints(menu)].concat(),
            _ if self.waiting.is_some() => Vec::new(),
            Phase::Animating(_) => answers::hints(None),
            Phase::Asking | Phase::Explaining => answers::hints(self.race.contest.game.question()),
        }
    }

    pub fn next_wake(&self) -> Option<Duration> {
        match &self.phase {
            Phase::Animating(_) => Some(FRAME),
            Phase::Over(menu) => menu.next_wake(),
            Phase::Asking | Phase::Explaining | Phase::Reviewing(..) => None,
        }
    }
}
