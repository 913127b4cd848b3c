//! The line at the end of a game on what it did to the records.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::tui::ledger::Ledger;
use crate::tui::theme::Theme;

/// `saved` is what to say if the game counted, and was saved.
pub fn verdict(
    uncounted: Option<&str>,
    ledger: &Ledger,
    saved: Span<'static>,
    theme: &Theme,
) -> Line<'static> {
    match uncounted {
        Some(reason) => format!("Did not count: {reason}").fg(theme.muted).into(),
        None if ledger.is_saved() => saved.into(),
        None if ledger.has_failed() => "Could not save the result".fg(theme.warning).into(),
        None => "Saving…".fg(theme.muted).into(),
    }
}
