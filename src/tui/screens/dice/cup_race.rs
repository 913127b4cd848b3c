//! A race as part of a cup match. It is saved after every move, so leaving dodges nothing.

use super::state::DiceScreen;
use crate::dice::{Match, Rival};
use crate::profile::records::{GameResult, SavedMatch, SavedRace};
use crate::setup::DiceSetup;
use crate::tui::screens::prelude::*;

pub struct CupRace {
    pub rival: Rival,
    pub score: Match,
    /// It holds the fields of later releases.
    saved: SavedMatch,
    seed: u64,
}

impl DiceScreen {
    /// The next race of the match against a rival, or the one that was left.
    pub fn in_cup(rival: Rival, session: &mut Session) -> Self {
        let mut saved = session
            .records
            .cup(rival)
            .current
            .filter(|saved| !saved.score().is_over())
            .unwrap_or_default();
        let race = saved.race.take();
        let seed = race.as_ref().map_or_else(|| session.random_seed(), |race| race.seed);
        let track = Some(Character::of(rival).home().clone());
        let mut screen =
            Self::new(DiceSetup { track, rival: Some(rival), ..DiceSetup::default() }, seed);
        for choice in race.iter().flat_map(SavedRace::moves) {
            screen.opponent.play_round(&mut screen.game, choice);
        }
        screen.coached = race.is_some_and(|race| race.coached);
        screen.cup = Some(CupRace { rival, score: saved.score(), saved, seed });
        // Only a file that was edited holds a race that is over.
        if screen.game.outcome().is_some() {
            screen.save_cup(session);
            screen.finish_showing(session);
        }
        screen
    }

    pub(super) fn save_cup(&mut self, session: &mut Session) {
        let Some(CupRace { rival, score, saved, seed }) = &mut self.cup else {
            return;
        };
        let moves = self.game.rounds().iter().map(|round| round.turns()[0].choice());
        saved.race = Some(SavedRace::new(*seed, moves, self.coached));
        if let Some(outcome) = self.game.outcome() {
            score.add_race(outcome);
            saved.race = None;
        }
        saved.set_score(*score);
        session.record(GameResult::Cup(*rival, saved.clone()));
    }
}
