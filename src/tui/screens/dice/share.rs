//! A rally's result for a friend.

use crate::challenge::{Score, SharedGame, SolvedGame};
use crate::messages::share::{self, Sender};
use crate::profile::counting::Uncounted;
use crate::profile::records::{Answers, GameResult, SavedAttempt};
use crate::tui::screens::prelude::*;

pub fn sender(session: &Session) -> Sender<'_> {
    Sender { name: &session.config.highway.name, symbols: session.symbols() }
}

/// Also keeps the player's answers, so that a friend's reply can be compared with them.
pub fn message(Race { setup, seed, contest, stakes, .. }: &Race, session: &mut Session) -> String {
    let uncounted = stakes.uncounted(&session.records);
    let is_first_attempt = !matches!(uncounted, Some(Uncounted::Practice | Uncounted::OtherWindow))
        && !contest.was_coached();
    if let Some(game @ SharedGame::Rally(_)) =
        SharedGame::of_race(setup, *seed).filter(|_| is_first_attempt)
    {
        let now = SavedAttempt::new("", &contest.answer_numbers(), Score::of_race(contest));
        let solved = SolvedGame::Rally(contest.restarted().into());
        session.record_all(session.records.regrading(&game, &solved));
        session.record(GameResult::OwnAttempt {
            game,
            before: Answers::default(),
            now,
            counted: None,
        });
    }
    share::rally(setup, *seed, contest, is_first_attempt, sender(session))
}
