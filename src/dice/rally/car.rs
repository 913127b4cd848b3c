//! The rules of one car. The race, the solver, the move table, the tips and the help all read them
//! from here.

use std::ops::RangeInclusive;

use super::{CarModel, Detour, Effect, MAX_SHIFTS, Part, Trigger};
use crate::dice::{Move, Play, Roll, ShiftSource, Step};
use crate::util::named::Named;

/// The faces that a shift can make.
const FACES: RangeInclusive<u32> = 1..=6;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CarRules {
    pub model: CarModel,
    pub parts: Vec<Part>,
    /// Both cars of a race have the same.
    pub detour: Option<Detour>,
    /// The face on each side of its die.
    pub die: [u32; 6],
    /// How much less far a double goes than twice the roll.
    pub double_loss: u32,
    pub start_shifts: usize,
    pub max_shifts: usize,
    /// By how much one shift may change a roll.
    pub shift_range: u32,
    /// How far from the other car it may stop, and still shunt it.
    pub shunt_reach: u32,
    /// How far back its shunt sends the other car.
    pub shunt_distance: u32,
    /// How far behind the other car it gains a shift.
    pub slipstream: RangeInclusive<u32>,
}

/// What a play does wherever the car is. Two plays with the same drive have the same result.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Drive {
    pub spaces: u32,
    /// What earns a shift for this very roll.
    pub earning: Option<ShiftSource>,
}

impl Default for CarRules {
    fn default() -> Self {
        Self::PLAIN
    }
}

impl CarRules {
    pub const PLAIN: Self = Self {
        model: CarModel::SALOON,
        parts: Vec::new(),
        detour: None,
        die: [1, 2, 3, 4, 5, 6],
        double_loss: 0,
        start_shifts: 1,
        max_shifts: MAX_SHIFTS,
        shift_range: 1,
        shunt_reach: 0,
        shunt_distance: 6,
        slipstream: 1..=3,
    };

    pub fn new(model: CarModel, parts: &[Part], detour: Option<Detour>) -> Self {
        let mut car = Self { model, parts: parts.to_vec(), detour, ..Self::PLAIN };
        let of_model = model.effects().iter().copied();
        let of_parts = parts.iter().map(|part| part.effect());
        let of_detour = detour.into_iter().flat_map(Detour::effects).copied();
        for effect in of_model.chain(of_parts).chain(of_detour) {
            car.apply(effect);
        }
        car
    }

    /// From the IDs in a file or a code. `None` if one is unknown.
    pub fn from_ids(model: Option<&str>, parts: &[String], detour: Option<&str>) -> Option<Self> {
        let model = model.map_or(Some(CarModel::SALOON), CarModel::named)?;
        let detour = match detour {
            Some(id) => Some(Detour::named(id)?),
            None => None,
        };
        Some(Self::new(model, &Part::from_ids(parts).ok()?, detour))
    }

    /// A saloon on the main road.
    #[cfg(test)]
    pub fn with(parts: &[Part]) -> Self {
        Self::new(CarModel::SALOON, parts, None)
    }

    fn apply(&mut self, effect: Effect) {
        match effect {
            Effect::Die(die) => self.die = die,
            Effect::FirstFace(face) => self.die[0] = face,
            Effect::DoubleLoss(spots) => self.double_loss = spots,
            Effect::ShiftRange(range) => self.shift_range = range,
            Effect::StartShifts(count) => self.start_shifts = count.min(self.max_shifts),
            Effect::MaxShifts(count) => self.max_shifts = count,
            Effect::Slipstream(reach) => self.slipstream = 1..=reach,
            Effect::ShuntReach(reach) => self.shunt_reach = reach,
            Effect::ShuntDistance(distance) => self.shunt_distance = distance,
            Effect::ShuntBonus(spots) => self.shunt_distance += spots,
            // These act in the course of a turn.
            Effect::RegularBonus(_)
            | Effect::EvenDoubles
            | Effect::ShiftBonus(_)
            | Effect::EarnsShift(_)
            | Effect::RollsOn
            | Effect::IgnoresOil
            | Effect::IgnoresRamps
            | Effect::IgnoresShunts
            | Effect::StealsShift => {}
        }
    }

    /// Whether it is a saloon on the main road, whatever its parts.
    pub fn is_plain_but_for_parts(&self) -> bool {
        self.model == CarModel::SALOON && self.detour.is_none()
    }

    /// The part that has this effect, if the car has it.
    pub fn part(&self, effect: Effect) -> Option<Part> {
        self.parts.iter().copied().find(|part| part.effect() == effect)
    }

    /// The part with an effect of this kind, if the car has one.
    pub(super) fn part_where(&self, is_kind: fn(Effect) -> bool) -> Option<Part> {
        self.parts.iter().copied().find(|part| is_kind(part.effect()))
    }

    /// The ways to play a roll with a shift in hand: keeping it, and then each other face in order.
    pub fn plays(&self, roll: Roll) -> Vec<Play> {
        let is_in_range = |face: &u32| (1..=self.shift_range).contains(&face.abs_diff(roll.face));
        let shifted = FACES.filter(is_in_range).map(|face| roll.played_as(face));
        [roll.kept()].into_iter().chain(shifted).collect()
    }

    pub fn drive(&self, play: Play) -> Drive {
        let bonus: u32 = self.parts.iter().map(|&part| self.bonus(part, play)).sum();
        Drive { spaces: self.spaces_without_parts(play) + bonus, earning: self.earning(play) }
    }

    fn spaces_without_parts(&self, play: Play) -> u32 {
        let pays = || play.face.is_multiple_of(2) == self.model.has(Effect::EvenDoubles);
        match play.roll.choice {
            Move::Regular => play.face,
            Move::Double if pays() => (2 * play.face).saturating_sub(self.double_loss),
            Move::Double => 0,
        }
    }

    /// The spots that a part adds to a play.
    fn bonus(&self, part: Part, play: Play) -> u32 {
        match part.effect() {
            Effect::ShiftBonus(spots)
                if play.is_shifted() && self.spaces_without_parts(play) > 0 =>
            {
                spots
            }
            Effect::RegularBonus(spots) if play.roll.choice == Move::Regular => spots,
            _ => 0,
        }
    }

    fn earning(&self, play: Play) -> Option<ShiftSource> {
        let is_low = |part: &Part| match part.effect() {
            Effect::EarnsShift(Trigger::LowRoll(most)) => play.face <= most,
            _ => false,
        };
        match play.roll.choice {
            _ if play.is_shifted() => None,
            Move::Regular => self.parts.iter().copied().find(is_low).map(ShiftSource::Part),
            Move::Double => {
                let has_stalled = self.spaces_without_parts(play) == 0;
                let earns = has_stalled && self.model.has(Effect::EarnsShift(Trigger::Stall));
                earns.then_some(ShiftSource::Stall)
            }
        }
    }

    pub(super) fn gain(&self, source: ShiftSource) -> Step {
        Step::GainsShift { source, capacity: self.max_shifts }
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
            self.bonus(part, play) > 0 || is_wide && matches!(part.effect(), Effect::ShiftRange(_))
        };
        self.parts.iter().copied().filter(is_used)
    }
}
