//! The dice race: what each key does. [`view`] draws it.

mod die_face;
mod log;
mod playback;
mod stands;
mod track;
mod view;

use std::time::Duration;

use super::rules;
use crate::dice::{Move, Outcome, RaceGame};
use crate::setup::DiceSetup;
use crate::tui::keys::{self, Action, Hint};
use crate::tui::paint::Surface;
use crate::tui::scene::{FRAME, Goto, Scene};
use crate::tui::session::Session;
use crate::tui::widgets::choices::Choices;
use crate::tui::widgets::ending::{Ending, Next};
use crate::tui::widgets::page::Entry;
use crate::tui::widgets::pause::{Pause, Unpause};

const MOVES: &[(Move, &str)] =
    &[(Move::Regular, "Regular move"), (Move::Double, "Double or nothing")];

#[derive(Clone)]
enum Phase {
    Choosing,
    /// The rules have played the round, and it has been showing for this long.
    Showing(Duration),
    Paused(Pause),
    Over(Outcome, Ending),
}

#[derive(Clone)]
pub struct Race {
    setup: DiceSetup,
    game: RaceGame,
    phase: Phase,
    moves: Choices<Move>,
    /// How many lines the log is scrolled back.
    scroll: i32,
}

impl Race {
    pub fn new(setup: DiceSetup, session: &mut Session) -> Self {
        Self {
            setup,
            game: RaceGame::new(setup.die.unwrap_or_default(), session.next_seed()),
            phase: Phase::Choosing,
            moves: Choices::new(MOVES),
            scroll: 0,
        }
    }

    fn play(&mut self, choice: Move, session: &mut Session) {
        self.game.play(choice);
        self.scroll = 0;
        self.phase = Phase::Showing(Duration::ZERO);
        if !session.look.animated {
            self.finish_showing(session);
        }
    }

    fn finish_showing(&mut self, session: &mut Session) {
        self.phase = match self.game.outcome() {
            None => Phase::Choosing,
            Some(outcome) => {
                session.tally.add(outcome);
                let mut ending = Ending::new();
                ending.celebrate(outcome == Outcome::Win && session.look.animated);
                Phase::Over(outcome, ending)
            }
        };
    }

    fn scroll_log(&mut self, pages: i32, session: &Session) {
        let window = view::log_window(session.size);
        let furthest = (log::length(self, window.width) - window.height).max(0);
        self.scroll = (self.scroll.min(furthest) + pages * window.height).clamp(0, furthest);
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
            },
            (Phase::Paused(pause), _) => match pause.act(action)? {
                Unpause::Resume => self.phase = Phase::Choosing,
                Unpause::Restart => return again,
                Unpause::Menu => return Some(Goto::Title),
            },
            (_, Action::Back | Action::Pause) => self.phase = Phase::Paused(Pause::new()),
            (_, Action::Restart) => return again,
            _ => {
                let choice = self.moves.act_numbered(action)?;
                self.play(choice, session);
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

    fn draw(&self, surface: &mut Surface, session: &Session) {
        view::draw(self, surface, session);
    }

    fn hints(&self) -> Vec<Hint> {
        let log = (keys::PAGES, "log");
        match self.phase {
            Phase::Over(..) => [&Ending::HINTS[..], &[log]].concat(),
            Phase::Paused(_) => Pause::HINTS.to_vec(),
            Phase::Choosing | Phase::Showing(_) => vec![
                (keys::ONE_TWO, "play"),
                (keys::UP_DOWN, "choose"),
                (keys::CONFIRM, "roll"),
                (keys::BACK, "pause"),
                (keys::RESTART, "restart"),
                log,
            ],
        }
    }

    fn rules(&self) -> Vec<Entry> {
        rules::dice()
    }
}
