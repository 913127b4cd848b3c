//! What outlives a screen.

use jiff::civil::Date;

use super::config::Config;
use super::launch::Launch;
use super::ledger::Ledger;
use super::look::{Colors, Glyphs, Look};
use crate::dice::Outcome;
use crate::highway::tour::Stage;
use crate::util::rng::Generator;

const FEW_COLORS: &str = "Pixel art is off, because this terminal claims to have only 16 colours. \
    Most have more. To turn it on, start the game with: TERM=xterm-256color racegame";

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

    /// For one player, and for two.
    pub tallies: [Tally; 2],
    pub ledger: Ledger,
    pub today: Date,
    pub clipboard: Clipboard,

    /// The stage that was last picked or driven.
    pub stage: Option<&'static Stage>,
    pub is_in_tmux: bool,
    colors: Colors,
    glyphs: Glyphs,
    chosen_seed: Option<u64>,
    seeds: Generator,
}

impl Session {
    pub fn new(launch: &Launch, entropy: u64, today: Date) -> Self {
        let mut ledger = Ledger::new();
        let look = Look {
            graphics: launch.config.graphics,
            colors: Colors::Ansi256,
            glyphs: launch.glyphs,
            animated: false,
        };
        if launch.colors == Colors::Ansi16 && look.is_rich() && !launch.config.ascii {
            ledger.tip = Some(("colors", FEW_COLORS));
        }
        if let Some(notice) = &launch.notice {
            ledger.tell(notice.clone());
        }
        Self {
            config: launch.config.clone(),

            is_in_tmux: launch.is_in_tmux,
            colors: launch.colors,
            glyphs: launch.glyphs,
            tallies: Default::default(),
            ledger,
            today,
            clipboard: Clipboard::default(),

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
