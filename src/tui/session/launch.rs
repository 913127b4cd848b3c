//! What the command line tells the full screen.

use std::path::PathBuf;

use crate::tui::config::Config;
use crate::tui::route::Route;
use crate::tui::style::{Colors, Glyphs};

#[derive(Debug, Clone)]
pub struct Launch {
    pub start: Route,
    /// The seed from the command line, which every game then uses.
    pub seed: Option<u64>,
    /// Seeds the games when the command line gives no seed.
    pub entropy: u64,
    /// What the terminal can show.
    pub colors: Colors,
    pub glyphs: Glyphs,
    pub is_in_tmux: bool,
    /// The settings from the file, overridden by the flags.
    pub config: Config,
    /// Where each run's recording also goes.
    pub record: Option<PathBuf>,
    /// A friend's message from the command line. It acts as if it were pasted.
    pub pasted: Option<String>,
    /// What to tell the player first.
    pub notice: Option<String>,
}
