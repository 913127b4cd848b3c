//! The line at the end of a game on what it did to the records.

use super::prelude::*;
use crate::messages::counted;
use crate::profile::counting::Uncounted;
use crate::profile::records::Timing;

/// `saved` is what to say if the game counted, and was saved.
pub fn verdict(
    uncounted: Option<Uncounted>,
    saved: Span<'static>,
    session: &Session,
) -> Line<'static> {
    let theme = session.config.theme.load();
    Line::from(match uncounted {
        Some(reason) => format!("Did not count: {reason}").fg(theme.muted),
        None if session.saves.pending > 0 => "Saving…".fg(theme.muted),
        None if session.saves.have_records_failed => "Could not save the result".fg(theme.warning),
        None => saved,
    })
}

/// What a daily game did for the streak.
pub fn streak_note(timing: Timing, session: &Session) -> String {
    match timing {
        Timing::OnItsDay => {
            let streak = session.records.daily_streak(session.today);
            format!("Daily streak: {}", counted(streak.current, "day", "s"))
        }
        Timing::Late => "A past day adds nothing to the streak".to_owned(),
    }
}
