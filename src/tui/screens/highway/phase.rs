//! What the highway screen is doing.

use std::time::Duration;

use crate::tui::widgets::ending::Ending;
use crate::tui::widgets::page::Page;
use crate::tui::widgets::pause::Pause;

/// Each of the three counts after a pause.
pub const RESUME_BEAT: Duration = Duration::from_millis(300);
pub const CRASH: Duration = Duration::from_millis(800);

pub enum Phase {
    /// Holds the time that has passed since the last tick was due.
    Driving(Duration),
    Paused(Pause),
    /// Paused, with the state as text on top.
    Inspecting(Page),
    /// Holds the time until the game goes on.
    Resuming(Duration),
    /// Holds the time since the impact.
    Crashing(Duration),
    Over(Ending),
}
