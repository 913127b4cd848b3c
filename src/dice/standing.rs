//! How a race stands.

use super::rally::MAX_SHIFTS;
use super::{Question, RaceEvent, Seat, Step};

/// Where both cars are, and the shifts that they hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Standing {
    pub positions: [u32; 2],
    pub shifts: [usize; 2],
}

impl Standing {
    pub fn apply(&mut self, event: RaceEvent) {
        let position = &mut self.positions[event.seat];
        let shifts = &mut self.shifts[event.seat];
        match event.step {
            Step::Roll(_) => {}
            Step::Shift { .. } => *shifts = shifts.saturating_sub(1),
            Step::Slipstream => *shifts = MAX_SHIFTS.min(*shifts + 1),
            Step::Drive { to, .. } | Step::Jump { to, .. } | Step::Shunted { to, .. } => {
                *position = to;
            }
        }
    }

    pub fn after(mut self, events: &[RaceEvent]) -> Self {
        for &event in events {
            self.apply(event);
        }
        self
    }

    /// The standing with this seat's car first.
    pub fn seen_from(self, seat: Seat) -> Self {
        Self {
            positions: [self.positions[seat], self.positions[seat.other()]],
            shifts: [self.shifts[seat], self.shifts[seat.other()]],
        }
    }
}

/// A standing, and the question that is asked in it. A race can start from any position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Position {
    pub standing: Standing,
    pub question: Question,
}
