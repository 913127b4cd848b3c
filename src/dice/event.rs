//! What happens in a race, step by step. Both front ends show these same steps.

use super::rally::Part;
use super::{Move, Roll, Seat};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RaceEvent {
    /// The car that it happens to.
    pub seat: Seat,
    pub step: Step,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Roll(Roll),
    /// The car spends a shift to play another face.
    Shift {
        roll: u32,
        face: u32,
    },
    Drive {
        choice: Move,
        from: u32,
        to: u32,
    },
    /// Forward off a ramp, or back on oil.
    Jump {
        from: u32,
        to: u32,
    },
    /// The other car has pushed this one back.
    Shunted {
        from: u32,
        to: u32,
    },
    /// The car gains a shift.
    Slipstream,
    /// A part changes the roll, the move or the shunt that this step goes with.
    PartActs(Part),
    PartEarnsShift(Part),
    /// The car takes a shift from the other car.
    PartStealsShift(Part),
}

impl Step {
    /// The spots that the car moves between, if this is a step that moves it.
    pub fn path(self) -> Option<[u32; 2]> {
        match self {
            Self::Drive { from, to, .. } | Self::Jump { from, to } | Self::Shunted { from, to } => {
                Some([from, to])
            }
            _ => None,
        }
    }

    pub fn is_ramp(self) -> bool {
        matches!(self, Self::Jump { from, to } if to > from)
    }

    pub fn is_oil(self) -> bool {
        matches!(self, Self::Jump { from, to } if to < from)
    }

    /// Whether this is a drive that goes nowhere.
    pub fn is_stall(self) -> bool {
        matches!(self, Self::Drive { from, to, .. } if from == to)
    }

    pub fn is_shunt(self) -> bool {
        matches!(self, Self::Shunted { .. })
    }

    pub fn spends_shift(self) -> bool {
        matches!(self, Self::Shift { .. })
    }

    pub fn gains_shift(self) -> bool {
        matches!(self, Self::Slipstream | Self::PartEarnsShift(_) | Self::PartStealsShift(_))
    }

    pub fn steals_shift(self) -> bool {
        matches!(self, Self::PartStealsShift(_))
    }

    /// The part that acts in this step, if any.
    pub fn part(self) -> Option<Part> {
        match self {
            Self::PartActs(part) | Self::PartEarnsShift(part) | Self::PartStealsShift(part) => {
                Some(part)
            }
            _ => None,
        }
    }
}
