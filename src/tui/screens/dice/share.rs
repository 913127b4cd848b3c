//! A rally's result for a friend.

use crate::messages::share;
use crate::tui::screens::prelude::*;

pub fn message(race: &Race, session: &Session) -> String {
    let has_counted = race.stakes.uncounted(&session.records).is_none();
    share::rally(&race.setup, race.seed, &race.contest, has_counted, session.symbols())
}
