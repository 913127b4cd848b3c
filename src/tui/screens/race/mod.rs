//! The dice race: what each key does. [`view`] draws it.

mod coach;
mod desk;
mod die_face;
mod log;
mod plan;
mod playback;
mod review;
mod stands;
mod state;
mod track;
mod view;

use std::time::Duration;

use super::rules;
use crate::tui::keys::{self, Action, Hint};
use crate::tui::paint::Surface;
use crate::tui::scene::{FRAME, Goto, Scene};
use crate::tui::session::Session;
use crate::tui::widgets::ending::Next;
use crate::tui::widgets::page::Entry;
use crate::tui::widgets::pause::{Pause, Unpause};
use plan::Plan;
use review::Review;
use state::Phase;
pub use state::Race;

impl Race {
    fn scroll_log(&mut self, pages: i32, session: &Session) {
        let (width, height) =
            Plan::new(self, session.size.width.into(), i32::from(session.size.height) - 1)
                .log_window();
        let furthest = (log::length(self, width) - height).max(0);
        self.scroll = (self.scroll.min(furthest) + pages * height).clamp(0, furthest);
    }
}

impl Scene for Race {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Goto> {
        if let Phase::Showing(_) = self.phase {
            self.finish_showing(session);
            // The key was meant for a race that turns out to be over.
            if self.game.outcome().is_some() {
                return None;
            }
        }
        let again = Some(Goto::Race(self.setup));
        match (&mut self.phase, action) {
            (_, Action::PageUp) => self.scroll_log(1, session),
            (_, Action::PageDown) => self.scroll_log(-1, session),
            (Phase::Over(_, ending), _) => match ending.act(action)? {
                Next::Again => return again,
                Next::Menu => return Some(Goto::Title),
                Next::Review => return Some(Goto::Page(Review::of(self)?.page())),
            },
            (Phase::Paused(pause), _) => match pause.act(action)? {
                Unpause::Resume => self.phase = Phase::Choosing,
                Unpause::Restart => return again,
                Unpause::Menu => return Some(Goto::Title),
            },
            (_, Action::Back | Action::Pause) => self.phase = Phase::Paused(Pause::new()),
            (_, Action::Restart) => return again,
            (_, Action::Coach) => self.toggle_coach(),
            _ => {
                let choice = self.moves.act_numbered(action)?;
                self.choose(choice, session);
            }
        }
        None
    }

    fn advance(&mut self, elapsed: Duration, session: &mut Session) {
        match &mut self.phase {
            Phase::Showing(age) if *age + elapsed < playback::ROUND => *age += elapsed,
            Phase::Showing(_) => self.finish_showing(session),
            Phase::Over(_, ending) => ending.advance(elapsed),
            Phase::Choosing | Phase::Paused(_) => {}
        }
    }

    fn next_wake(&self) -> Option<Duration> {
        match &self.phase {
            Phase::Showing(_) => Some(FRAME),
            Phase::Over(_, ending) => ending.next_wake(),
            Phase::Choosing | Phase::Paused(_) => None,
        }
    }

    fn interrupt(&mut self, session: &mut Session) {
        if let Phase::Showing(_) = self.phase {
            self.finish_showing(session);
        }
    }

    fn has_game_under_way(&self) -> bool {
        self.game.outcome().is_none() && !self.game.rounds().is_empty()
    }

    fn abandon(&mut self, session: &mut Session) {
        self.record(session);
    }

    fn is_between_games(&self) -> bool {
        matches!(self.phase, Phase::Over(..))
    }

    fn draw(&self, surface: &mut Surface, session: &Session) {
        view::draw(self, surface, session);
    }

    fn hints(&self) -> Vec<Hint> {
        let mut hints = match &self.phase {
            Phase::Over(_, ending) => ending.hints(),
            Phase::Paused(_) => Pause::HINTS.to_vec(),
            Phase::Choosing | Phase::Showing(_) => {
                let mut hints = vec![
                    (keys::ONE_TWO, "play"),
                    (keys::UP_DOWN, "choose"),
                    (keys::CONFIRM, "roll"),
                ];
                hints.extend(self.odds.is_some().then_some((keys::COACH, "coach")));
                hints.extend([(keys::PAUSE, "pause"), (keys::RESTART, "restart")]);
                hints
            }
        };
        hints.push((keys::PAGES, "log"));
        hints
    }

    fn rules(&self) -> Vec<Entry> {
        rules::dice(self.setup.players)
    }
}
