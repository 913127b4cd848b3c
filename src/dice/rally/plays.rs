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
    /// Every way to play the roll, in the order of [`CarRules::plays`].
    pub all: Vec<IndexedPlay>,
}

/// A play, with its index into [`Plays::distinct`].
#[derive(Debug, Clone, Copy)]
pub struct IndexedPlay {
    pub play: Play,
    pub index: usize,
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

    /// `None` if the die has no such face.
    pub fn of_roll(&self, roll: Roll) -> Option<&RollPlays> {
        self.of_move(roll.choice).iter().find(|side| side.all[0].play.roll == roll)
    }

    fn add_move(&mut self, car: &CarRules, choice: Move) -> Vec<RollPlays> {
        car.die.iter().map(|&face| self.add_roll(car, Roll { choice, face })).collect()
    }

    fn add_roll(&mut self, car: &CarRules, roll: Roll) -> RollPlays {
        let indexed = |play| IndexedPlay { play, index: self.add(car, play) };
        let all: Vec<_> = car.plays(roll).into_iter().map(indexed).collect();
        let mut shifted: Vec<_> = all[1..].iter().map(|shifted| shifted.index).collect();
        shifted.sort_unstable();
        shifted.dedup();
        RollPlays { kept: all[0].index, shifted, all }
    }

    fn add(&mut self, car: &CarRules, play: Play) -> usize {
        let drive = car.drive(play);
        self.drives.iter().position(|&known| known == drive).unwrap_or_else(|| {
            self.distinct.push(play);
            self.drives.push(drive);
            self.drives.len() - 1
        })
    }
}
