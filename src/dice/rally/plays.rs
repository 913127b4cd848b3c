//! The plays of one car, grouped so that the solvers work out each result only once.

use super::CarRules;
use super::car::Drive;
use crate::dice::{Move, Play, Roll};

#[derive(Debug)]
pub struct Plays {
    /// One play for each different drive.
    pub distinct: Vec<Play>,
    drives: Vec<Drive>,
    regular: Vec<RollPlays>,
    double: Vec<RollPlays>,
}

/// What one side of the die can become, as indexes into [`Plays::distinct`].
#[derive(Debug)]
pub struct RollPlays {
    pub kept: usize,
    pub shifted: Vec<usize>,
}

impl Plays {
    pub fn new(car: &CarRules) -> Self {
        let mut plays = Self {
            distinct: Vec::new(),
            drives: Vec::new(),
            regular: Vec::new(),
            double: Vec::new(),
        };
        plays.regular = plays.add_move(car, Move::Regular);
        plays.double = plays.add_move(car, Move::Double);
        plays
    }

    /// An entry for each side of the die.
    pub fn of_move(&self, choice: Move) -> &[RollPlays] {
        match choice {
            Move::Regular => &self.regular,
            Move::Double => &self.double,
        }
    }

    /// The index of the distinct play that has this drive.
    pub fn index_of(&self, drive: Drive) -> Option<usize> {
        self.drives.iter().position(|&known| known == drive)
    }

    fn add_move(&mut self, car: &CarRules, choice: Move) -> Vec<RollPlays> {
        car.die.iter().map(|&face| self.add_roll(car, Roll { choice, face })).collect()
    }

    fn add_roll(&mut self, car: &CarRules, roll: Roll) -> RollPlays {
        let kept = self.add(car, roll.kept());
        let others = car.plays(roll).into_iter().filter(|play| play.is_shifted());
        let mut shifted: Vec<_> = others.map(|play| self.add(car, play)).collect();
        shifted.sort_unstable();
        shifted.dedup();
        RollPlays { kept, shifted }
    }

    fn add(&mut self, car: &CarRules, play: Play) -> usize {
        let drive = car.drive(play);
        self.index_of(drive).unwrap_or_else(|| {
            self.distinct.push(play);
            self.drives.push(drive);
            self.drives.len() - 1
        })
    }
}
