//! How a race stands.

use super::{Question, RaceEvent, Seat, ShiftSource, Step};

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
            Step::Drive { to, .. }
            | Step::RollsOn { to, .. }
            | Step::Jump { to, .. }
            | Step::Shunted { to, .. } => {
                self.positions[seat] = to;
            }
            Step::Shift { .. } => self.shifts[seat] = self.shifts[seat].saturating_sub(1),
            Step::GainsShift { source: ShiftSource::Theft(_), capacity } => {
                if let Some(left) = self.shifts[seat.other()].checked_sub(1) {
                    self.shifts[seat.other()] = left;
                    self.gain_shift(seat, capacity);
                }
            }
            Step::GainsShift { capacity, .. } => self.gain_shift(seat, capacity),
        }
    }

    fn gain_shift(&mut self, seat: Seat, capacity: usize) {
        self.shifts[seat] = capacity.min(self.shifts[seat] + 1);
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
