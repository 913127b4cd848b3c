//! What outlives a screen.

use jiff::civil::Date;

use super::config::Config;
use super::launch::Launch;
use super::ledger::Ledger;
use super::look::{Colors, Glyphs, Look};
use crate::dice::Outcome;
use crate::highway::tour::Stage;
use crate::util::rng::Generator;

/// The results of the dice races since launch.
#[derive(Debug, Clone, Copy, Default)]
pub struct Tally {
    pub won: u32,
    pub tied: u32,
    pub lost: u32,
}

impl Tally {
    pub fn add(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Win => self.won += 1,
            Outcome::Tie => self.tied += 1,
            Outcome::Loss => self.lost += 1,
        }
    }
}

/// The challenge that the player last copied.
#[derive(Debug, Default)]
pub struct Clipboard {
    pub message: Option<String>,
    /// Whether it has yet to reach the terminal.
    pub is_due: bool,
}

pub struct Session {
    pub config: Config,
    /// Whether the terminal has shown that it reports the release of a key.
    pub has_releases: bool,
    /// For one player, and for two.
    pub tallies: [Tally; 2],
    pub ledger: Ledger,
    pub today: Date,
    pub clipboard: Clipboard,
    /// Whether a run has been driven to its end since launch.
    pub has_ended_a_run: bool,
    /// The stage that was last picked or driven.
    pub stage: Option<&'static Stage>,
    colors: Colors,
    glyphs: Glyphs,
    chosen_seed: Option<u64>,
    seeds: Generator,
}

impl Session {
    pub fn new(launch: &Launch, entropy: u64, today: Date) -> Self {
        let mut ledger = Ledger::new();
        if let Some(notice) = &launch.notice {
            ledger.tell(notice.clone());
        }
        Self {
            config: launch.config.clone(),
            has_releases: false,
            colors: launch.colors,
            glyphs: launch.glyphs,
            tallies: Default::default(),
            ledger,
            today,
            clipboard: Clipboard::default(),
            has_ended_a_run: false,
            stage: None,
            chosen_seed: launch.seed,
            seeds: Generator::new(entropy),
        }
    }

    pub fn look(&self) -> Look {
        let glyphs = if self.config.ascii { Glyphs::Ascii } else { self.glyphs };
        Look {
            graphics: self.config.graphics,
            colors: self.colors,
            glyphs,
            animated: self.config.animation,
        }
    }

    /// Changes the settings, and has the changes saved.
    pub fn configure(&mut self, change: impl FnOnce(&mut Config)) {
        let before = self.config.clone();
        change(&mut self.config);
        self.ledger.change_settings(self.config.changes_since(&before));
    }

    /// The option by which the player has chosen the chance, if any.
    pub fn chosen_chance(&self) -> Option<&'static str> {
        self.chosen_seed.map(|_| "--seed")
    }

    pub fn unchosen_seed(&mut self) -> u64 {
        self.seeds.seed()
    }

    /// The seed from the command line, or else a new one each time.
    pub fn next_seed(&mut self) -> u64 {
        self.chosen_seed.unwrap_or_else(|| self.unchosen_seed())
    }
}
