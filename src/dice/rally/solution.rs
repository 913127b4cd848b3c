//! The exact chances of a rally with best play by both cars, by value iteration.

use super::Rules;
use super::pace::Pace;
use super::shift_table::ShiftTable;
use super::turns::{ChanceGrid, Turns};
use crate::dice::solver::{Advice, Chances, Grid};
use crate::dice::{Answer, Move, Play, Position, QuestionKind, Seat, Standing};

/// A sweep that changes no chance by this much is the last.
const SETTLED: f64 = 1e-13;
/// This much work takes about a second on the longest track.
pub(super) const MAX_SWEEPS: usize = 1500;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error(
    "a rally on this track would take hundreds of turns, which is too long to work out its odds; take some oil away"
)]
pub struct TooSlow;

#[derive(Debug)]
pub struct Solution {
    pub rules: Rules,
    /// Seat one's tables, and then seat two's. Two equal cars share one entry.
    cars: Vec<CarTables>,
}

#[derive(Debug)]
pub(super) struct CarTables {
    pub turns: Turns,
    pub pace: Pace,
    /// The car's chances when it has just had its turn.
    pub after_turn: ChanceGrid,
}

impl Solution {
    /// Every rally is solved here, wherever its track came from. A generated track is never too slow.
    pub fn new(rules: Rules) -> Result<Self, TooSlow> {
        let are_cars_equal = rules.cars[Seat::One] == rules.cars[Seat::Two];
        let seats = if are_cars_equal { &[Seat::One][..] } else { &Seat::BOTH };
        let cars = seats.iter().map(|&seat| CarTables::new(&rules, seat)).collect();
        let mut solution = Self { rules, cars };
        // Where a car alone takes very long, the chances would change too slowly to notice.
        let can_finish = solution.cars.iter().all(|car| car.pace.is_settled);
        let is_settled = can_finish && (0..MAX_SWEEPS).any(|_| !solution.sweep());
        is_settled.then_some(solution).ok_or(TooSlow)
    }

    pub fn advice(&self, position: Position) -> Advice {
        self.advice_by(&self.car(position.question.seat).after_turn, position)
    }

    /// The chance of a car whose turn has just ended in this standing.
    pub fn chance_after_turn(&self, standing: Standing, seat: Seat) -> f64 {
        self.look_up(&self.car(seat).after_turn, standing.seen_from(seat))
    }

    /// The advice for a car that has the chances `after_turn` once its turn has ended.
    pub(super) fn advice_by(&self, after_turn: &ChanceGrid, position: Position) -> Advice {
        let Position { standing, question } = position;
        let seat = question.seat;
        Advice(match question.kind {
            QuestionKind::Move => {
                let Standing { positions, shifts } = standing.seen_from(seat);
                let turns = &self.car(seat).turns;
                let tables = turns.chances_of_moves(positions, after_turn, &mut Vec::new());
                let chances = tables.map(|table| Chances::to_win(table.get(shifts)));
                Move::ALL.map(Answer::Move).into_iter().zip(chances).collect()
            }
            QuestionKind::Face(roll) => {
                let rated = |play: Play| {
                    let after = standing.after(&self.rules.events(standing, seat, play));
                    let chance = self.look_up(after_turn, after.seen_from(seat));
                    (Answer::Face(play.face), Chances::to_win(chance))
                };
                self.rules.cars[seat].plays(roll).into_iter().map(rated).collect()
            }
        })
    }

    /// `standing` has the values of the grid's own car first.
    pub(super) fn look_up(&self, chances: &ChanceGrid, standing: Standing) -> f64 {
        let positions = standing.positions.map(|spot| spot.min(self.rules.track.length()));
        chances[positions].get(standing.shifts)
    }

    pub(super) fn car(&self, seat: Seat) -> &CarTables {
        &self.cars[seat as usize % self.cars.len()]
    }

    /// Updates every chance once, from the finish backwards. Returns whether any changed.
    fn sweep(&mut self) -> bool {
        let spots = (0..self.rules.track.length()).rev();
        let mut scratch = Vec::new();
        let mut has_changed = false;
        for own in spots.clone() {
            for other in spots.clone() {
                for mover in 0..self.cars.len() {
                    let CarTables { turns, after_turn, .. } = &self.cars[mover];
                    let [regular, double] =
                        turns.chances_of_moves([own, other], after_turn, &mut scratch);
                    let waiter = self.cars.len() - 1 - mover;
                    let stored = &mut self.cars[waiter].after_turn[[other, own]];
                    let updated = regular.best_of(&double).opposed();
                    has_changed = has_changed || updated.differs_from(stored, SETTLED);
                    *stored = updated;
                }
            }
        }
        has_changed
    }
}

impl CarTables {
    fn new(rules: &Rules, seat: Seat) -> Self {
        let track = &rules.track;
        let turns = Turns::new(rules, seat);
        let first_guess = |[own, _]: [u32; 2]| if own == track.length() { 1.0 } else { 0.5 };
        let after_turn = Grid::new(track, |positions| ShiftTable::filled(first_guess(positions)));
        Self { pace: Pace::new(rules, seat, &turns.plays), turns, after_turn }
    }
}
