//! The ways in which a car, a part or a detour can change the rules.

use serde::Deserialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    Die([u32; 6]),
    /// The face on the side of the die that usually has a 1.
    FirstFace(u32),
    RegularBonus(u32),
    /// A double pays on even rolls, and not on odd ones.
    EvenDoubles,
    /// A double goes this much less far.
    DoubleLoss(u32),
    ShiftRange(u32),
    /// A shifted roll that moves the car goes this much further.
    ShiftBonus(u32),
    StartShifts(usize),
    MaxShifts(usize),
    EarnsShift(Trigger),
    /// How far behind the other car the slipstream reaches.
    Slipstream(u32),
    /// A car that stops one spot short of a ramp or oil rolls onto it.
    RollsOn,
    IgnoresOil,
    IgnoresRamps,
    IgnoresShunts,
    /// The car also shunts from so many spots behind or ahead.
    ShuntReach(u32),
    ShuntDistance(u32),
    /// The car's shunt pushes this much further.
    ShuntBonus(u32),
    /// The car's shunt takes a shift from the other car.
    StealsShift,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trigger {
    /// A regular move with a roll of at most this, which is kept.
    LowRoll(u32),
    /// A double that goes nowhere, with the roll kept.
    Stall,
    Ramp,
    Oil,
    /// The car starts its turn behind the other car, and ends it ahead.
    Overtake,
    Shunted,
}
