//! The quickest way to the finish for a car alone. Nils drives by it.

use super::plays::{IndexedPlay, Plays};
use super::{MAX_SHIFTS, Rules};
use crate::dice::{Move, Play, Seat, Standing};
use crate::util::num::to_f64;

/// The sweeps after which a track counts as too slow.
const MAX_SWEEPS: usize = 3000;
/// Numbers of turns that differ by less are the same.
pub const TOLERANCE: f64 = 1e-9;

/// A car on its own.
#[derive(Debug, Clone, Copy)]
struct Alone {
    spot: u32,
    shifts: usize,
}

impl Alone {
    fn of(standing: Standing, seat: Seat) -> Self {
        Self { spot: standing.positions[seat], shifts: standing.shifts[seat] }
    }

    fn index(self) -> usize {
        self.spot as usize * (MAX_SHIFTS + 1) + self.shifts
    }

    fn all(last_spot: u32) -> impl DoubleEndedIterator<Item = Self> {
        (0..=last_spot).flat_map(|spot| (0..=MAX_SHIFTS).map(move |shifts| Self { spot, shifts }))
    }

    /// Where a play leaves a car that has already paid for any shift.
    fn after(self, rules: &Rules, seat: Seat, play: Play) -> Self {
        let before = Standing { positions: [self.spot; 2], shifts: [self.shifts; 2] };
        let after = before.after(&rules.events_ignoring_rival(self.spot, seat, play));
        Self { spot: after.positions[seat].min(rules.track.length()), shifts: after.shifts[seat] }
    }

    /// `None` if the car has no shift.
    fn having_shifted(self) -> Option<Self> {
        Some(Self { shifts: self.shifts.checked_sub(1)?, ..self })
    }
}

/// Its lists are indexed by [`Alone::index`].
#[derive(Debug)]
pub struct Pace {
    pub is_settled: bool,
    /// The fewest turns to the finish, on average.
    turns: Vec<f64>,
    /// The move that takes so few.
    moves: Vec<Move>,
    /// The result of each distinct play.
    ends: Vec<Vec<Alone>>,
}

impl Pace {
    pub fn new(rules: &Rules, seat: Seat, plays: &Plays) -> Self {
        let length = rules.track.length();
        let ends_of = |car: Alone| -> Vec<_> {
            plays.distinct.iter().map(|&play| car.after(rules, seat, play)).collect()
        };
        let ends: Vec<_> = Alone::all(length).map(ends_of).collect();
        let mut pace = Self {
            is_settled: false,
            turns: vec![0.0; ends.len()],
            moves: vec![Move::Regular; ends.len()],
            ends,
        };
        pace.is_settled = (0..MAX_SWEEPS).any(|_| pace.sweep(length, plays) < TOLERANCE);
        pace
    }

    pub fn quickest_move(&self, standing: Standing, seat: Seat) -> Move {
        self.moves[Alone::of(standing, seat).index()]
    }

    /// The turns that are left after this play, on average.
    pub fn turns_after(&self, standing: Standing, seat: Seat, indexed: IndexedPlay) -> f64 {
        let car = Alone::of(standing, seat);
        let paid = car.having_shifted().filter(|_| indexed.play.is_shifted()).unwrap_or(car);
        self.turns[self.ends[paid.index()][indexed.index].index()]
    }

    /// Returns the sum of the changes.
    fn sweep(&mut self, length: u32, plays: &Plays) -> f64 {
        let mut change = 0.0;
        for spot in (0..length).rev() {
            for shifts in 0..=MAX_SHIFTS {
                let car = Alone { spot, shifts };
                let [regular, double] =
                    Move::ALL.map(|choice| self.turns_after_move(car, choice, plays));
                let is_double_quicker = is_quicker(double, regular);
                let turns = 1.0 + if is_double_quicker { double } else { regular };
                change += (turns - self.turns[car.index()]).abs();
                self.turns[car.index()] = turns;
                self.moves[car.index()] =
                    if is_double_quicker { Move::Double } else { Move::Regular };
            }
        }
        change
    }

    fn turns_after_move(&self, car: Alone, choice: Move, plays: &Plays) -> f64 {
        let turns_after =
            |car: Alone, play: usize| self.turns[self.ends[car.index()][play].index()];
        let rolls = plays.of_move(choice);
        let mut sum = 0.0;
        for roll in rolls {
            let mut fewest = turns_after(car, roll.kept);
            if let Some(paid) = car.having_shifted() {
                for &play in &roll.shifted {
                    fewest = fewest.min(turns_after(paid, play));
                }
            }
            sum += fewest;
        }
        sum / to_f64(rolls.len())
    }
}

fn is_quicker(turns: f64, than: f64) -> bool {
    turns < than - TOLERANCE
}
