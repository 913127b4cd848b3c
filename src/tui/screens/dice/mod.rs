//! The dice race: what each key does. [`view`] draws it.

mod backdrop;
mod cars;
mod coach;
mod crowd;
mod cup_race;
mod die;
mod glyph_die;
mod jumps;
mod lanes;
mod layout;
mod log;
mod moves;
mod playback;
mod racer;
mod reach;
mod result;
mod review;
mod ruler;
mod scale;
mod state;
mod view;
mod words;

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use super::help;
use crate::tui::action::{Action, Hint, PAGES, UP_DOWN};
use crate::tui::keymap::Keymap;
use crate::tui::screen::{FRAME, Screen, Transition};
use crate::tui::session::Session;
use crate::tui::ui::Ui;
use crate::tui::widgets::ending::Next;
use crate::tui::widgets::page::Entry;
use crate::tui::widgets::pause::{Pause, Unpause};
use review::Review;
pub use state::DiceScreen;
use state::Phase;

impl DiceScreen {
    /// `None` in the middle of a cup race, which cannot be thrown away.
    fn again(&self, session: &mut Session) -> Option<Transition> {
        let next = match (&self.cup, self.character().zip(self.exit)) {
            (Some(_), Some((character, exit))) => {
                self.game.outcome()?;
                Self::in_cup(character, exit, session)
            }
            _ => Self::new(self.setup.clone(), session).exiting_to(self.exit),
        };
        Some(Transition::to(next))
    }

    fn leave(&self, session: &Session) -> Transition {
        let has_won_match = self.cup.as_ref().is_some_and(|cup| cup.score.is_won());
        match self.exit.zip(self.host()) {
            Some((exit, host)) => Transition::To(exit(host.rival(), has_won_match, session)),
            None => Transition::Back,
        }
    }
}

impl Screen for DiceScreen {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        if let Phase::Showing(_) = self.phase {
            self.finish_showing(session);
            // The key was meant for a race that turns out to be over.
            if self.game.outcome().is_some() {
                return None;
            }
        }
        match (&mut self.phase, action) {
            (_, Action::PageUp | Action::PageDown | Action::Scroll(_)) => self.scroll.act(action),
            (Phase::Over(_, ending), _) => match ending.act(action)? {
                Next::Again => return self.again(session),
                Next::Menu => return Some(self.leave(session)),
                Next::Review => return Some(Transition::Page(Review::of(self)?.page())),
                Next::Onward | Next::Watch | Next::Share => {}
            },
            (Phase::Paused(pause), _) => match pause.act(action)? {
                Unpause::Resume => self.phase = Phase::Choosing,
                Unpause::Restart => return self.again(session),
                Unpause::Menu => return Some(self.leave(session)),
                Unpause::Quit => return Some(Transition::Quit),
            },
            (_, Action::Back | Action::Pause) => {
                self.phase =
                    Phase::Paused(if self.cup.is_some() { Pause::in_cup() } else { Pause::new() });
            }
            (_, Action::Restart) => return self.again(session),
            (_, Action::Coach) => self.toggle_coach(session),
            _ => {
                let choice = self.moves.act_numbered(action)?;
                self.choose(choice, session);
            }
        }
        None
    }

    fn advance(&mut self, elapsed: Duration, session: &mut Session) {
        let length = playback::round_length(self);
        match &mut self.phase {
            Phase::Showing(age) if *age + elapsed < length => *age += elapsed,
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
        matches!(self.phase, Phase::Over(..)) || self.game.rounds().is_empty()
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        view::draw(self, frame, area, session, ui);
    }

    fn hints(&self) -> Vec<Hint> {
        let mut hints = match &self.phase {
            Phase::Over(_, ending) => ending.hints(),
            Phase::Paused(_) => Pause::HINTS.to_vec(),
            Phase::Choosing | Phase::Showing(_) => {
                let mut hints = vec![
                    Hint::new(&[Action::Digit(1), Action::Digit(2)], "play"),
                    Hint::new(UP_DOWN, "choose"),
                    Hint::new(&[Action::Confirm], "roll"),
                ];
                hints.extend(self.odds.is_some().then_some(Hint::new(&[Action::Coach], "coach")));
                hints.extend([
                    Hint::new(&[Action::Pause], "pause"),
                    Hint::new(&[Action::Restart], "restart"),
                ]);
                hints
            }
        };
        hints.retain(|hint| self.cup.is_none() || hint.actions != [Action::Restart]);
        hints.push(Hint::new(PAGES, "log"));
        hints
    }

    fn help(&self, _keymap: &Keymap) -> Vec<Entry> {
        help::dice(&self.setup)
    }
}
