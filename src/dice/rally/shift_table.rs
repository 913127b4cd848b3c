//! A chance for every way in which the shifts may be shared out. The solver works on all sixteen
//! at once, which the processor does much faster than one at a time.

use std::array;

use super::MAX_SHIFTS;
use crate::dice::{RaceEvent, Seat, Standing};

/// How many different numbers of shifts a car can hold.
const COUNTS: usize = MAX_SHIFTS + 1;
pub const CELLS: usize = COUNTS * COUNTS;

/// `shifts` has those of the table's own car first.
pub fn cell(shifts: [usize; 2]) -> usize {
    let [own, other] = shifts;
    own * COUNTS + other
}

pub fn shifts_of(cell: usize) -> [usize; 2] {
    [cell / COUNTS, cell % COUNTS]
}

/// One car's chances to win, by its own shifts and the other car's.
#[derive(Debug, Clone, Copy)]
pub struct ShiftTable([f64; CELLS]);

impl ShiftTable {
    pub const fn filled(chance: f64) -> Self {
        Self([chance; CELLS])
    }

    pub const fn new(chances: [f64; CELLS]) -> Self {
        Self(chances)
    }

    /// The remainder changes nothing, and saves a check of the bounds.
    #[inline]
    pub fn at(&self, cell: u8) -> f64 {
        self.0[usize::from(cell) % CELLS]
    }

    #[inline]
    pub fn get(&self, shifts: [usize; 2]) -> f64 {
        self.0[cell(shifts)]
    }

    /// The chances by the shifts that the cars held before a change.
    #[inline]
    pub fn before(&self, change: &ShiftChange) -> Self {
        match change {
            ShiftChange::None => *self,
            ShiftChange::Cells(cells) => Self(cells.map(|cell| self.at(cell))),
        }
    }

    /// Wherever the car has a shift, lets it spend one to get the chances of `shifted` instead.
    #[inline]
    pub fn allow_shift_to(&mut self, shifted: &Self) {
        for (best, &other) in self.0[COUNTS..].iter_mut().zip(&shifted.0) {
            *best = larger(*best, other);
        }
    }

    #[inline]
    pub fn add(&mut self, other: &Self) {
        self.0 = array::from_fn(|cell| self.0[cell] + other.0[cell]);
    }

    #[inline]
    pub fn divided(&self, divisor: f64) -> Self {
        Self(self.0.map(|sum| sum / divisor))
    }

    #[inline]
    pub fn best_of(&self, other: &Self) -> Self {
        Self(array::from_fn(|cell| larger(self.0[cell], other.0[cell])))
    }

    /// The table of the other car.
    #[inline]
    pub fn opposed(&self) -> Self {
        Self(array::from_fn(|index| {
            let [own, other] = shifts_of(index);
            1.0 - self.get([other, own])
        }))
    }

    /// Whether some chance differs by at least `margin`.
    #[inline]
    pub fn differs_from(&self, other: &Self, margin: f64) -> bool {
        self.0.iter().zip(&other.0).any(|(one, other)| (one - other).abs() >= margin)
    }
}

/// What a turn does to both cars' shifts.
#[derive(Debug, Clone)]
pub enum ShiftChange {
    None,
    /// The cell of a table that each cell leads to.
    Cells([u8; CELLS]),
}

impl ShiftChange {
    /// As the car in `seat` sees it.
    pub fn of(events: &[RaceEvent], seat: Seat) -> Self {
        if !events.iter().any(|event| event.step.gains_shift()) {
            return Self::None;
        }
        Self::Cells(array::from_fn(|index| {
            let before = Standing { shifts: shifts_of(index), ..Standing::default() };
            let after = before.seen_from(seat).after(events).seen_from(seat);
            cell(after.shifts).try_into().expect("a table has sixteen cells")
        }))
    }

    /// Both have the shifts of the car on turn first.
    pub fn after(&self, shifts: [usize; 2]) -> [usize; 2] {
        match self {
            Self::None => shifts,
            Self::Cells(cells) => shifts_of(cells[cell(shifts)].into()),
        }
    }
}

/// Not `f64::max`, whose care for NaN makes the solver much slower.
#[inline]
fn larger(one: f64, other: f64) -> f64 {
    if one > other { one } else { other }
}
