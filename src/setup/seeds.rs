//! The seeds of the games that one launch plays.

use crate::util::rng::Generator;

#[derive(Debug, Clone)]
pub struct Seeds {
    /// The seed from the command line, which every game then uses.
    fixed: Option<u64>,
    generator: Generator,
}

impl Seeds {
    pub fn new(fixed: Option<u64>, entropy: u64) -> Self {
        Self { fixed, generator: Generator::new(entropy) }
    }

    pub fn fixed(&self) -> Option<u64> {
        self.fixed
    }

    pub fn is_fixed(&self) -> bool {
        self.fixed.is_some()
    }

    /// The seed from the command line, or else a new one each time.
    pub fn draw(&mut self) -> u64 {
        self.fixed.unwrap_or_else(|| self.draw_random())
    }

    pub fn draw_random(&mut self) -> u64 {
        self.generator.seed()
    }
}
