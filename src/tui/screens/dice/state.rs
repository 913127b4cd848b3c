//! A race on the screen, and how a choice moves it on.

use std::time::Duration;

use crate::dice::odds::{Advice, Odds};
use crate::dice::{Move, Outcome, RaceGame};
use crate::setup::{DiceSetup, Players};
use crate::store::records::GameResult;
use crate::tui::session::Session;
use crate::tui::widgets::Scroll;
use crate::tui::widgets::ending::Ending;
use crate::tui::widgets::menu::Choices;
use crate::tui::widgets::pause::Pause;

const MOVES: &[(Move, &str)] =
    &[(Move::Regular, "Regular move"), (Move::Double, "Double or nothing")];

pub enum Phase {
    Choosing,
    /// The rules have played the round, and it has been showing for this long.
    Showing(Duration),
    Paused(Pause),
    Over(Outcome, Ending),
}

pub struct DiceScreen {
    pub setup: DiceSetup,
    pub game: RaceGame,
    /// Only a race against the computer has them.
    pub odds: Option<Odds>,
    pub phase: Phase,
    pub moves: Choices<Move>,
    /// The choice of player 1, while player 2 makes theirs.
    first_choice: Option<Move>,
    /// Whether the coach has been on at any time in this round.
    coached: bool,
    /// For each move made without the coach, whether it was the best.
    own_calls: Vec<bool>,
    pub scroll: Scroll,
}

impl DiceScreen {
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
            scroll: Scroll::END,
        }
    }

    /// The seat whose choice is awaited.
    pub fn chooser(&self) -> usize {
        self.first_choice.is_some().into()
    }

    /// While a round is showing, the advice is still that for its start, so it gives nothing away.
    pub fn advice(&self) -> Option<Advice> {
        let odds = self.odds.as_ref()?;
        Some(match (&self.phase, self.game.rounds().last()) {
            (Phase::Showing(_) | Phase::Over(..), Some(round)) => odds.advice_before(round.turns()),
            _ => odds.advice(self.game.positions()),
        })
    }

    pub fn toggle_coach(&mut self) {
        self.setup.coach = !self.setup.coach;
        self.coached = true;
    }

    /// Why the race does not count for the records.
    pub fn uncounted(&self, session: &Session) -> Option<&'static str> {
        let two_players = (self.setup.players == Players::Two).then_some("two players");
        two_players
            .or(self.game.die().fixed_roll().map(|_| "fixed die"))
            .or(session.chosen_chance())
    }

    pub fn choose(&mut self, choice: Move, session: &mut Session) {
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
        self.scroll = Scroll::END;
        self.phase = Phase::Showing(Duration::ZERO);
        if !session.config.animation {
            self.finish_showing(session);
        }
    }

    pub fn record(&self, session: &mut Session) {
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

    pub fn finish_showing(&mut self, session: &mut Session) {
        self.phase = match self.game.outcome() {
            None => Phase::Choosing,
            Some(outcome) => {
                session.tallies[self.setup.players as usize].add(outcome);
                let someone_won = outcome == Outcome::Win
                    || outcome == Outcome::Loss && self.setup.players == Players::Two;
                let ending =
                    if self.odds.is_some() { Ending::with_review() } else { Ending::new() };
                Phase::Over(outcome, ending.celebrating(someone_won && session.config.animation))
            }
        };
    }
}
