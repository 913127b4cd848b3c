//! Where the rolls of a race come from.

use std::collections::VecDeque;

use super::Seat;
use crate::util::rng::Generator;

pub const SIDES: u8 = 6;

/// A source of throws. A throw is a side of the die, from 0 to 5, and the rules say which face
/// is on that side.
#[derive(Debug, Clone)]
pub struct Rolls {
    /// Each car's throws that were decided elsewhere. They come before those of the seed.
    given: [VecDeque<u8>; 2],
    seeded: Generators,
}

#[derive(Debug, Clone)]
enum Generators {
    Shared(Generator),
    PerCar([Generator; 2]),
}

impl Rolls {
    /// For the classic race, where both cars throw once in every round.
    pub fn shared(seed: u64) -> Self {
        Self { given: Default::default(), seeded: Generators::Shared(Generator::new(seed)) }
    }

    /// For the rally. Each car has its own series, so a choice changes no later roll.
    pub fn per_car(seed: u64) -> Self {
        // The seed itself makes the track.
        let generator = |seat: Seat| Generator::new(seed ^ (u64::from(seat.number()) << 62));
        Self { given: Default::default(), seeded: Generators::PerCar(Seat::BOTH.map(generator)) }
    }

    /// Decides a throw of this car, after any that are already decided.
    pub fn give(&mut self, seat: Seat, side: u8) {
        self.given[seat].push_back(side % SIDES);
    }

    pub(super) fn throw(&mut self, seat: Seat) -> usize {
        if let Some(side) = self.given[seat].pop_front() {
            return side.into();
        }
        let generator = match &mut self.seeded {
            Generators::Shared(generator) => generator,
            Generators::PerCar(generators) => &mut generators[seat],
        };
        generator.below(SIDES.into()) as usize
    }
}
