//! What happens in a race, step by step. Both front ends show these same steps.

use super::{Move, Roll, Seat, Track};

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
}

impl Step {
    /// The spots that the car moves between, if this is a step that moves it.
    pub fn path(self) -> Option<[u32; 2]> {
        match self {
            Self::Drive { from, to, .. } | Self::Jump { from, to } | Self::Shunted { from, to } => {
                Some([from, to])
            }
            Self::Roll(_) | Self::Shift { .. } | Self::Slipstream => None,
        }
    }

    pub fn gains_shift(self) -> bool {
        self == Self::Slipstream
    }

    /// The ramp or the oil that this step lands on, if any.
    pub(super) fn jump_after(self, track: &Track) -> Option<Self> {
        let [_, landing] = self.path().filter(|[from, to]| from != to)?;
        Some(Self::Jump { from: landing, to: track.jump(landing)? })
    }
}
