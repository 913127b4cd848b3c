//! What happens in a race, step by step. Both front ends show these same steps.

use super::{Move, Track};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Event {
    /// The car that it happens to. Seat 0 is car 1.
    pub seat: usize,
    pub step: Step,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Roll {
        choice: Move,
        roll: u32,
    },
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
            Self::Roll { .. } | Self::Shift { .. } | Self::Slipstream => None,
        }
    }
}

/// Where both cars are, and the shifts that they hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Standing {
    pub positions: [u32; 2],
    pub shifts: [usize; 2],
}

impl Standing {
    pub fn after(mut self, events: &[Event]) -> Self {
        for &Event { seat, step } in events {
            match step {
                Step::Shift { .. } => self.shifts[seat] -= 1,
                Step::Slipstream => self.shifts[seat] += 1,
                _ => self.positions[seat] = step.path().map_or(self.positions[seat], |[_, to]| to),
            }
        }
        self
    }

    /// The standing with this seat's car first.
    pub fn seen_from(mut self, seat: usize) -> Self {
        self.positions.rotate_left(seat);
        self.shifts.rotate_left(seat);
        self
    }
}

/// A step that moves a car, and then any ramp or oil that it lands on.
pub(super) fn with_jump(track: &Track, seat: usize, step: Step) -> Vec<Event> {
    let landing = step.path().filter(|[from, to]| from != to).map(|[_, to]| to);
    let jump = landing.and_then(|from| Some(Step::Jump { from, to: track.jump(from)? }));
    [step].into_iter().chain(jump).map(|step| Event { seat, step }).collect()
}
