//! Where a move can end.

use std::collections::BTreeMap;

use crate::dice::{Move, RaceGame};

pub struct Reach {
    pub seat: usize,
    /// Each spot with the number of faces that lead there. All past the line count as the line.
    pub spots: BTreeMap<u32, usize>,
    pub faces: usize,
    /// Where the move lands before any jump.
    pub landings: Vec<u32>,
}

impl Reach {
    pub fn new(seat: usize, choice: Move, game: &RaceGame) -> Self {
        let (from, die, mut spots) = (game.positions()[seat], game.die(), BTreeMap::new());
        for end in game.track().ends(from, choice, die) {
            *spots.entry(end).or_default() += 1;
        }
        let landings = die.faces().map(|roll| from + choice.spaces(roll)).collect();
        Self { seat, spots, faces: die.faces().count(), landings }
    }
}
