//! A rally's result for a friend.

use crate::messages::share::{self, Symbols};
use crate::tui::screens::prelude::*;
use crate::tui::style::Glyphs;

pub fn symbols(session: &Session) -> Symbols {
    if session.display().glyphs == Glyphs::Unicode { Symbols::Emoji } else { Symbols::Ascii }
}

pub fn message(race: &Race, session: &Session) -> String {
    let has_counted = race.stakes.uncounted(&session.records).is_none();
    share::rally(&race.setup, race.seed, &race.contest, has_counted, symbols(session))
}
