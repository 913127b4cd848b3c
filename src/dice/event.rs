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
    /// The car rolls from the spot before a ramp or oil onto it.
    RollsOn {
        from: u32,
        to: u32,
    },
    /// The car gains a shift, unless it already holds `capacity`.
    GainsShift {
        source: ShiftSource,
        capacity: usize,
    },
    /// A part changes the roll, the move or the shunt that this step goes with.
    PartActs(Part),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ShiftSource {
    Slipstream,
    /// A double has gone nowhere.
    Stall,
    Part(Part),
    /// The part takes the shift from the other car, if that has one.
    Theft(Part),
}

impl Step {
    /// The spots that the car moves between, if this is a step that moves it.
    pub fn path(self) -> Option<[u32; 2]> {
        match self {
            Self::Drive { from, to, .. }
            | Self::RollsOn { from, to }
            | Self::Jump { from, to }
            | Self::Shunted { from, to } => Some([from, to]),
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
        matches!(self, Self::GainsShift { .. })
    }

    pub fn steals_shift(self) -> bool {
        matches!(self, Self::GainsShift { source: ShiftSource::Theft(_), .. })
    }

    /// The part that acts in this step, if any.
    pub fn part(self) -> Option<Part> {
        match self {
            Self::PartActs(part)
            | Self::GainsShift {
                source: ShiftSource::Part(part) | ShiftSource::Theft(part), ..
            } => Some(part),
            _ => None,
        }
    }
}

impl ShiftSource {
    pub fn name(self) -> &'static str {
        match self {
            Self::Slipstream => "Slipstream",
            Self::Stall => "Stall",
            Self::Part(part) | Self::Theft(part) => part.name(),
        }
    }
}
