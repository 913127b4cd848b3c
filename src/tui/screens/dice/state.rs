//! A race on the screen, and how a choice moves it on.

use super::cup_race::CupRace;
use crate::dice::solver::{Advice, Odds};
use crate::dice::{Move, Opponent, Outcome, RaceGame};
use crate::profile::records::GameResult;
use crate::setup::{DiceSetup, Players};
use crate::tui::screens::prelude::*;
use crate::tui::widgets::Scroll;
use crate::tui::widgets::end_menu::EndMenu;
use crate::tui::widgets::menu::Choices;
use crate::tui::widgets::pause::Pause;

const MOVES: &[(Move, &str)] =
    &[(Move::Regular, "Regular move"), (Move::Double, "Double or nothing")];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Again,
    Leave,
    Review,
}

pub enum Phase {
    Choosing,
    /// The rules have played the round, and it has been showing for this long.
    Showing(Duration),
    Paused(Pause),
    Over(Outcome, EndMenu<Next>),
}

pub struct DiceScreen {
    pub setup: DiceSetup,
    pub game: RaceGame,
    /// Only a race against the computer has them.
    pub odds: Option<Odds>,
    pub opponent: Opponent,
    pub cup: Option<CupRace>,

    pub phase: Phase,
    pub moves: Choices<Move>,
    /// The choice of player 1, while player 2 makes theirs.
    first_choice: Option<Move>,
    /// Whether the coach has been on at any time in this round.
    pub coached: bool,
    /// For each move made without the coach, whether it was the best.
    own_calls: Vec<bool>,
    pub scroll: Scroll,
}

impl DiceScreen {
    pub fn new(setup: DiceSetup, seed: u64) -> Self {
        let (die, track) = (setup.die.unwrap_or_default(), setup.track());
        let opponent = Opponent::new(setup.rival.unwrap_or_default(), &track);
        Self {
            odds: (setup.players == Players::One).then(|| Odds::solve(&track, die, &opponent)),
            game: RaceGame::on(track, die, seed),
            opponent,
            cup: None,

            phase: Phase::Choosing,
            moves: Choices::new(MOVES),
            first_choice: None,
            coached: setup.coach,
            own_calls: Vec::new(),
            scroll: Scroll::END,
            setup,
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

    pub fn toggle_coach(&mut self, session: &mut Session) {
        self.setup.coach = !self.setup.coach;
        self.coached = true;
        self.save_cup(session);
    }

    /// Who drives car 2, if it is one of the cup's rivals.
    pub fn character(&self) -> Option<&'static Character> {
        self.setup.rival.map(Character::of)
    }

    /// Whose home the track is.
    pub fn host(&self) -> Option<&'static Character> {
        self.setup.track.as_ref().and_then(Character::at_home_on)
    }

    /// Why the race does not count for the records.
    pub fn uncounted(&self, session: &Session) -> Option<&'static str> {
        let two_players = (self.setup.players == Players::Two).then_some("two players");
        two_players
            .or(self.game.die().fixed_roll().map(|_| "fixed die"))
            .or((!self.setup.is_classic()).then_some("track or rival"))
            .or(session.has_fixed_seed().then_some("--seed"))
    }

    pub fn choose(&mut self, choice: Move, session: &mut Session) {
        if let Some(advice) = self.advice() {
            let is_best = !advice.is_mistake(choice);
            self.own_calls.extend((!self.coached).then_some(is_best));
            if let Some(cup) = &mut self.cup {
                cup.score.grade.add(advice.decision(choice), self.coached);
            }
        }
        self.coached = self.setup.coach;
        if self.setup.players == Players::One {
            self.opponent.play_round(&mut self.game, choice);
            self.save_cup(session);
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
            session.record(GameResult::Race { outcome: self.game.outcome(), moves, best_moves });
        }
    }

    pub fn finish_showing(&mut self, session: &mut Session) {
        self.phase = match self.game.outcome() {
            None => Phase::Choosing,
            Some(outcome) => {
                if self.cup.is_none() {
                    session.tallies[self.setup.players as usize][outcome as usize] += 1;
                }
                let someone_won = outcome == Outcome::Win
                    || outcome == Outcome::Loss && self.setup.players == Players::Two;
                let (again, review) = ((Next::Again, "Play again"), (Next::Review, "Review"));
                let buttons: &[_] = match &self.cup {
                    Some(cup) if cup.score.is_over() => {
                        &[(Next::Leave, "Go on"), (Next::Again, "Rematch"), review]
                    }
                    Some(_) => &[(Next::Again, "Next race"), (Next::Leave, "Cup"), review],
                    None if self.odds.is_some() => &[again, (Next::Leave, "Menu"), review],
                    None => &[again, (Next::Leave, "Menu")],
                };
                Phase::Over(outcome, EndMenu::new(buttons, someone_won && session.config.animation))
            }
        };
    }
}
