//! The line at the end of a game on what it did to the records.

use crate::profile::counting::Uncounted;
use crate::tui::prelude::*;
use crate::tui::session::{SaveState, Session};

/// `saved` is what to say if the game counted, and was saved.
pub fn verdict(
    uncounted: Option<Uncounted>,
    saved: Span<'static>,
    session: &Session,
) -> Line<'static> {
    let theme = session.config.theme.load();
    Line::from(match (uncounted, session.save_state()) {
        (Some(reason), _) => format!("Did not count: {reason}").fg(theme.muted),
        (None, SaveState::Saving) => "Saving…".fg(theme.muted),
        (None, SaveState::Failed) => "Could not save the result".fg(theme.warning),
        (None, SaveState::Saved) => saved,
    })
}
