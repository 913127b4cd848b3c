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
        let seat = event.seat;
        match event.step {
            Step::Roll(_) | Step::PartActs(_) => {}
            Step::Drive { to, .. } | Step::Jump { to, .. } | Step::Shunted { to, .. } => {
                self.positions[seat] = to;
            }
            Step::Shift { .. } => self.shifts[seat] = self.shifts[seat].saturating_sub(1),
            Step::Slipstream | Step::PartEarnsShift(_) => self.gain_shift(seat),
            Step::PartStealsShift(_) => {
                if let Some(left) = self.shifts[seat.other()].checked_sub(1) {
                    self.shifts[seat.other()] = left;
                    self.gain_shift(seat);
                }
            }
        }
    }

    fn gain_shift(&mut self, seat: Seat) {
        self.shifts[seat] = MAX_SHIFTS.min(self.shifts[seat] + 1);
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
