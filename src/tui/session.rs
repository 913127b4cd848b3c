//! What outlives a screen.

use jiff::civil::Date;

use super::keymap::Keymap;
use super::launch::Launch;
use super::ledger::Ledger;
use super::look::Look;
use crate::dice::Outcome;
use crate::highway::Settings;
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

pub struct Session {
    pub look: Look,
    pub keymap: Keymap,
    /// For one player, and for two.
    pub tallies: [Tally; 2],
    pub ledger: Ledger,
    pub today: Date,
    /// The settings for a run from the menu.
    pub highway: Settings,
    chosen_seed: Option<u64>,
    seeds: Generator,
}

impl Session {
    pub fn new(launch: &Launch, entropy: u64, today: Date) -> Self {
        Self {
            look: launch.look,
            highway: launch.highway.clone(),
            keymap: Keymap::default(),
            tallies: Default::default(),
            ledger: Ledger::new(),
            today,
            chosen_seed: launch.seed,
            seeds: Generator::new(entropy),
        }
    }

    /// The option by which the player has chosen the chance, if any.
    pub fn chosen_chance(&self) -> Option<&'static str> {
        self.chosen_seed.map(|_| "--seed")
    }

    /// The seed from the command line, or else a new one each time.
    pub fn next_seed(&mut self) -> u64 {
        self.chosen_seed.unwrap_or_else(|| self.seeds.seed())
    }
}
