//! A race as part of a cup match. It is saved after every move, so leaving dodges nothing.

use super::state::DiceScreen;
use crate::dice::Rival;
use crate::setup::DiceSetup;
use crate::store::records::{GameResult, Match, SavedRace};
use crate::tui::cast::Character;
use crate::tui::screen::Screen;
use crate::tui::session::Session;

/// Makes the screen to go back to, given the rival and whether a match against them was just won.
pub type Exit = fn(Rival, bool, &Session) -> Box<dyn Screen>;

pub struct CupRace {
    pub score: Match,
    seed: u64,
}

impl DiceScreen {
    /// The next race of the match against a rival, or the one that was left.
    pub fn in_cup(character: &Character, exit: Exit, session: &mut Session) -> Self {
        let rival = character.rival();
        let mut score = session
            .ledger
            .records
            .cup(rival)
            .current
            .filter(|score| !score.is_over())
            .unwrap_or_default();
        let saved = score.race.take();
        let seed = saved.as_ref().map_or_else(|| session.unchosen_seed(), |race| race.seed);
        let setup = DiceSetup {
            track: Some(character.home().clone()),
            rival: Some(rival),
            ..DiceSetup::default()
        };
        let mut screen = Self::with_seed(setup, seed);
        for choice in saved.iter().flat_map(SavedRace::moves) {
            screen.play(choice);
        }
        screen.coached = saved.is_some_and(|race| race.coached);
        (screen.cup, screen.exit) = (Some(CupRace { score, seed }), Some(exit));
        // Only a file that was edited holds a race that is over.
        if screen.game.outcome().is_some() {
            screen.save_cup(session);
            screen.finish_showing(session);
        }
        screen
    }

    pub(super) fn save_cup(&mut self, session: &mut Session) {
        let (Some(CupRace { score, seed }), Some(rival)) = (&mut self.cup, self.setup.rival) else {
            return;
        };
        let moves = self.game.rounds().iter().map(|round| round.turns()[0].choice());
        match self.game.outcome() {
            Some(outcome) => score.end_race(outcome),
            None => score.race = Some(SavedRace::new(*seed, moves, self.coached)),
        }
        session.ledger.add(GameResult::Cup(rival, score.clone()));
    }
}
