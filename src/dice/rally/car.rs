//! The rules of one car. The race, the solver, the move table, the tips and the help all read them
//! from here.

use std::ops::RangeInclusive;

use super::part::{Effect, Part, Trigger};
use crate::dice::{Move, Play, Roll};

/// The faces that a shift can make.
const FACES: RangeInclusive<u32> = 1..=6;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CarRules {
    pub parts: Vec<Part>,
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
    /// The part that earns a shift for this very roll.
    pub earning_part: Option<Part>,
}

impl Default for CarRules {
    fn default() -> Self {
        Self::PLAIN
    }
}

impl CarRules {
    pub const PLAIN: Self = Self {
        parts: Vec::new(),
        die: [1, 2, 3, 4, 5, 6],
        shift_range: 1,
        shunt_distance: 6,
        slipstream: 1..=3,
    };

    pub fn with(parts: &[Part]) -> Self {
        let mut car = Self { parts: parts.to_vec(), ..Self::PLAIN };
        for part in parts {
            match part.effect() {
                Effect::Die(die) => car.die = die,
                Effect::ShiftRange(range) => car.shift_range = range,
                Effect::ShuntDistance(distance) => car.shunt_distance = distance,
                // These act in the course of a turn.
                Effect::ShiftBonus(_)
                | Effect::RegularBonus(_)
                | Effect::IgnoresOil
                | Effect::StealsShift
                | Effect::EarnsShift(_) => {}
            }
        }
        car
    }

    /// The part that has this effect, if the car has it.
    pub fn part(&self, effect: Effect) -> Option<Part> {
        self.parts.iter().copied().find(|part| part.effect() == effect)
    }

    /// The ways to play a roll with a shift in hand: keeping it, and then each other face in order.
    pub fn plays(&self, roll: Roll) -> Vec<Play> {
        let is_in_range = |face: &u32| (1..=self.shift_range).contains(&face.abs_diff(roll.face));
        let shifted = FACES.filter(is_in_range).map(|face| roll.played_as(face));
        [roll.kept()].into_iter().chain(shifted).collect()
    }

    pub fn drive(&self, play: Play) -> Drive {
        let bonus: u32 = self.parts.iter().map(|&part| bonus(part, play)).sum();
        let is_kept_regular = play.roll.choice == Move::Regular && !play.is_shifted();
        let earns = |part: &Part| {
            is_kept_regular
                && matches!(part.effect(), Effect::EarnsShift(Trigger::LowRoll(most)) if play.face <= most)
        };
        let earning_part = self.parts.iter().copied().find(earns);
        Drive { spaces: play.roll.choice.spaces(play.face) + bonus, earning_part }
    }

    /// The spots that the car's parts add to a shifted roll.
    pub fn shift_bonus(&self) -> u32 {
        let spots =
            |part: &Part| if let Effect::ShiftBonus(spots) = part.effect() { spots } else { 0 };
        self.parts.iter().map(spots).sum()
    }

    /// The parts that make this play possible, or make it go further.
    pub(super) fn parts_used(&self, play: Play) -> impl Iterator<Item = Part> {
        let is_wide = play.face.abs_diff(play.roll.face) > Self::PLAIN.shift_range;
        let is_used = move |&part: &Part| {
            bonus(part, play) > 0 || is_wide && matches!(part.effect(), Effect::ShiftRange(_))
        };
        self.parts.iter().copied().filter(is_used)
    }
}

/// The spots that a part adds to a play.
fn bonus(part: Part, play: Play) -> u32 {
    let choice = play.roll.choice;
    match part.effect() {
        Effect::ShiftBonus(spots) if play.is_shifted() && choice.spaces(play.face) > 0 => spots,
        Effect::RegularBonus(spots) if choice == Move::Regular => spots,
        _ => 0,
    }
}
