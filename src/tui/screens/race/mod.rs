//! The dice race: what each key does. [`view`] draws it.

mod coach;
mod desk;
mod die_face;
mod log;
mod plan;
mod playback;
mod review;
mod stands;
mod track;
mod view;

use std::time::Duration;

use super::rules;
use crate::dice::odds::{Advice, Odds};
use crate::dice::{Move, Outcome, RaceGame};
use crate::records::GameResult;
use crate::setup::{DiceSetup, Players};
use crate::tui::keys::{self, Action, Hint};
use crate::tui::paint::Surface;
use crate::tui::scene::{FRAME, Goto, Scene};
use crate::tui::session::Session;
use crate::tui::widgets::choices::Choices;
use crate::tui::widgets::ending::{Ending, Next};
use crate::tui::widgets::page::Entry;
use crate::tui::widgets::pause::{Pause, Unpause};
use plan::Plan;
use review::Review;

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
    /// Only a race against the computer has them.
    odds: Option<Odds>,
    phase: Phase,
    moves: Choices<Move>,
    /// The choice of player 1, while player 2 makes theirs.
    first_choice: Option<Move>,
    /// Whether the coach has been on at any time in this round.
    coached: bool,
    /// For each move made without the coach, whether it was the best.
    own_calls: Vec<bool>,
    /// How many lines the log is scrolled back.
    scroll: i32,
}

impl Race {
    pub fn new(setup: DiceSetup, session: &mut Session) -> Self {
        let die = setup.die.unwrap_or_default();
        Self {
            setup,
            game: RaceGame::new(die, session.next_seed()),
            odds: (setup.players == Players::One).then(|| Odds::solve(die)),
            phase: Phase::Choosing,
            moves: Choices::new(MOVES),
            first_choice: None,
            coached: setup.coach,
            own_calls: Vec::new(),
            scroll: 0,
        }
    }

    /// The seat whose choice is awaited.
    fn chooser(&self) -> usize {
        self.first_choice.is_some().into()
    }

    /// While a round is showing, the advice is still that for its start, so it gives nothing away.
    fn advice(&self) -> Option<Advice> {
        let odds = self.odds.as_ref()?;
        Some(match (&self.phase, self.game.rounds().last()) {
            (Phase::Showing(_) | Phase::Over(..), Some(round)) => odds.advice_before(round.turns()),
            _ => odds.advice(self.game.positions()),
        })
    }

    fn review(&self) -> Option<Review> {
        self.odds.as_ref().map(|odds| Review::new(&self.game, odds))
    }

    /// Why the race does not count for the records.
    fn uncounted(&self, session: &Session) -> Option<&'static str> {
        let two_players = (self.setup.players == Players::Two).then_some("two players");
        two_players
            .or(self.game.die().fixed_roll().map(|_| "fixed die"))
            .or(session.chosen_chance())
    }

    fn choose(&mut self, choice: Move, session: &mut Session) {
        if let Some(advice) = self.advice().filter(|_| !self.coached) {
            self.own_calls.push(!advice.is_mistake(choice));
        }
        self.coached = self.setup.coach;
        if self.setup.players == Players::One {
            self.game.play(choice);
        } else {
            // Neither player is shown the other's choice.
            self.moves = Choices::new(MOVES);
            let Some(first) = self.first_choice.take() else {
                self.first_choice = Some(choice);
                return;
            };
            self.game.play_both([first, choice]);
        }
        // Now, and not after the animation, so that quitting cannot dodge a loss.
        if self.game.outcome().is_some() {
            self.record(session);
        }
        self.scroll = 0;
        self.phase = Phase::Showing(Duration::ZERO);
        if !session.look.animated {
            self.finish_showing(session);
        }
    }

    fn record(&self, session: &mut Session) {
        if self.uncounted(session).is_none() {
            let (moves, best_moves) = self
                .own_calls
                .iter()
                .fold((0, 0), |(moves, best), &is_best| (moves + 1, best + u32::from(is_best)));
            session.ledger.add(GameResult::Race {
                outcome: self.game.outcome(),
                moves,
                best_moves,
            });
        }
    }

    fn finish_showing(&mut self, session: &mut Session) {
        self.phase = match self.game.outcome() {
            None => Phase::Choosing,
            Some(outcome) => {
                session.tallies[self.setup.players as usize].add(outcome);
                let someone_won = outcome == Outcome::Win
                    || outcome == Outcome::Loss && self.setup.players == Players::Two;
                let ending =
                    if self.odds.is_some() { Ending::with_review() } else { Ending::new() };
                Phase::Over(outcome, ending.celebrating(someone_won && session.look.animated))
            }
        };
    }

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
                Next::Review => return Some(Goto::Page(self.review()?.page())),
            },
            (Phase::Paused(pause), _) => match pause.act(action)? {
                Unpause::Resume => self.phase = Phase::Choosing,
                Unpause::Restart => return again,
                Unpause::Menu => return Some(Goto::Title),
            },
            (_, Action::Back | Action::Pause) => self.phase = Phase::Paused(Pause::new()),
            (_, Action::Restart) => return again,
            (_, Action::Coach) => {
                self.setup.coach = !self.setup.coach;
                self.coached = true;
            }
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

    fn leave(&mut self, session: &mut Session) {
        if self.game.outcome().is_none() && !self.game.rounds().is_empty() {
            self.record(session);
        }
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
