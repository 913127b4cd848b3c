//! The rules of one car. The race, the solver, the move table, the tips and the help all read them
//! from here.

use std::ops::RangeInclusive;

use crate::dice::{Play, Roll};

/// The faces that a shift can make.
const FACES: RangeInclusive<u32> = 1..=6;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CarRules {
    /// The face on each side of its die.
    pub die: [u32; 6],
    /// By how much one shift may change a roll.
    pub shift_range: u32,
    /// How far back its shunt sends the other car.
    pub shunt_distance: u32,
    /// How far behind the other car it gains a shift.
    pub slipstream: RangeInclusive<u32>,
}

/// What a play does wherever the car is. Two plays with the same drive have the same result.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Drive {
    pub spaces: u32,
}

impl CarRules {
    pub const PLAIN: Self =
        Self { die: [1, 2, 3, 4, 5, 6], shift_range: 1, shunt_distance: 6, slipstream: 1..=3 };

    /// The ways to play a roll with a shift in hand: keeping it, and then each other face in order.
    pub fn plays(&self, roll: Roll) -> Vec<Play> {
        let is_in_range = |face: &u32| (1..=self.shift_range).contains(&face.abs_diff(roll.face));
        let shifted = FACES.filter(is_in_range).map(|face| roll.played_as(face));
        [roll.kept()].into_iter().chain(shifted).collect()
    }

    #[expect(clippy::unused_self, reason = "every car goes equally far")]
    pub fn drive(&self, play: Play) -> Drive {
        Drive { spaces: play.roll.choice.spaces(play.face) }
    }
}
