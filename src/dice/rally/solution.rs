//! The exact chances of a rally with best play by both cars, by value iteration.

use super::Rules;
use super::pace::Pace;
use super::plays::Plays;
use super::shift_table::{ShiftChange, ShiftTable};
use crate::dice::solver::{Advice, Chances, Grid};
use crate::dice::{Answer, Move, Play, Position, QuestionKind, Seat, Standing};
use crate::util::num::to_f64;

/// A sweep that changes no chance by this much is the last.
const SETTLED: f64 = 1e-13;
/// This much work takes about a second on the longest track.
const MAX_SWEEPS: usize = 1500;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a rally on this track would take hundreds of turns, which is too long to work out its odds; take some oil away"
)]
pub struct TooSlow;

#[derive(Debug)]
pub struct Solution {
    pub rules: Rules,
    /// Seat one's tables, and then seat two's. Two equal cars share one entry.
    cars: Vec<CarTables>,
    is_settled: bool,
}

/// Every grid is indexed by the car's own position, and then the other car's.
#[derive(Debug)]
struct CarTables {
    plays: Plays,
    pace: Pace,
    /// The result of each distinct play.
    turn_ends: Grid<Vec<TurnEnd>>,
    /// The car's chances when it has just had its turn.
    after_turn: Grid<ShiftTable>,
}

#[derive(Debug)]
struct TurnEnd {
    positions: [u32; 2],
    shifts: ShiftChange,
}

impl Solution {
    pub fn new(rules: Rules) -> Self {
        let are_cars_equal = rules.cars[Seat::One] == rules.cars[Seat::Two];
        let seats = if are_cars_equal { &[Seat::One][..] } else { &Seat::BOTH };
        let cars = seats.iter().map(|&seat| CarTables::new(&rules, seat)).collect();
        let mut solution = Self { rules, cars, is_settled: false };
        // Where a car alone takes very long, the chances would change too slowly to notice.
        let can_finish = solution.cars.iter().all(|car| car.pace.is_settled);
        solution.is_settled = can_finish && (0..MAX_SWEEPS).any(|_| !solution.sweep());
        solution
    }

    /// For a track from a player's file. A generated track is never too slow.
    pub fn checked(rules: Rules) -> Result<Self, TooSlow> {
        Some(Self::new(rules)).filter(|solution| solution.is_settled).ok_or(TooSlow)
    }

    pub fn advice(&self, position: Position) -> Advice {
        let Position { standing, question } = position;
        let seat = question.seat;
        let rated = |answer, chance| (answer, Chances::to_win(chance));
        Advice(match question.kind {
            QuestionKind::Move => {
                let Standing { positions, shifts } = standing.seen_from(seat);
                let car = self.car(seat);
                let mut by_play = Vec::new();
                car.chances_by_play(positions, &mut by_play);
                let chance = |choice| car.move_chances(choice, &by_play).get(shifts);
                Move::ALL.map(|choice| rated(Answer::Move(choice), chance(choice))).to_vec()
            }
            QuestionKind::Face(roll) => {
                let plays = self.rules.cars[seat].plays(roll).into_iter();
                let chance = |play| self.chance_of_play(standing, seat, play);
                plays.map(|play| rated(Answer::Face(play.face), chance(play))).collect()
            }
        })
    }

    pub fn chance_of_play(&self, standing: Standing, seat: Seat, play: Play) -> f64 {
        self.chance_after_turn(standing.after(&self.rules.events(standing, seat, play)), seat)
    }

    /// The chance of a car whose turn has just ended in this standing.
    pub fn chance_after_turn(&self, standing: Standing, seat: Seat) -> f64 {
        let Standing { positions, shifts } = standing.seen_from(seat);
        let positions = positions.map(|spot| spot.min(self.rules.track.length()));
        self.car(seat).after_turn[positions].get(shifts)
    }

    pub(super) fn pace(&self, seat: Seat) -> &Pace {
        &self.car(seat).pace
    }

    fn car(&self, seat: Seat) -> &CarTables {
        &self.cars[seat as usize % self.cars.len()]
    }

    /// Updates every chance once, from the finish backwards. Returns whether any changed.
    fn sweep(&mut self) -> bool {
        let spots = (0..self.rules.track.length()).rev();
        let mut by_play = Vec::new();
        let mut has_changed = false;
        for own in spots.clone() {
            for other in spots.clone() {
                for mover in 0..self.cars.len() {
                    let best = self.cars[mover].best_chances([own, other], &mut by_play);
                    let waiter = self.cars.len() - 1 - mover;
                    let stored = &mut self.cars[waiter].after_turn[[other, own]];
                    let updated = best.opposed();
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
        let plays = Plays::new(&rules.cars[seat]);
        let turn_ends = Grid::new(track, |positions| {
            plays.distinct.iter().map(|&play| TurnEnd::new(rules, seat, positions, play)).collect()
        });
        let first_guess = |[own, _]: [u32; 2]| if own == track.length() { 1.0 } else { 0.5 };
        let after_turn = Grid::new(track, |positions| ShiftTable::filled(first_guess(positions)));
        Self { pace: Pace::new(rules, seat, &plays), plays, turn_ends, after_turn }
    }

    /// The chances of the car when it is on turn. `by_play` is only room to work in.
    fn best_chances(&self, positions: [u32; 2], by_play: &mut Vec<ShiftTable>) -> ShiftTable {
        self.chances_by_play(positions, by_play);
        let regular = self.move_chances(Move::Regular, by_play);
        let double = self.move_chances(Move::Double, by_play);
        regular.best_of(&double)
    }

    /// Fills `by_play` with the chances of each distinct play, once any shift for it is paid.
    fn chances_by_play(&self, positions: [u32; 2], by_play: &mut Vec<ShiftTable>) {
        let ends = self.turn_ends[positions].iter();
        by_play.clear();
        by_play.extend(ends.map(|end| self.after_turn[end.positions].before(&end.shifts)));
    }

    /// The chances of a move, if each roll is then played in the best way.
    fn move_chances(&self, choice: Move, by_play: &[ShiftTable]) -> ShiftTable {
        let rolls = self.plays.of_move(choice);
        let mut sum = ShiftTable::filled(0.0);
        for roll in rolls {
            let mut best = by_play[roll.kept];
            for &shifted in &roll.shifted {
                best.allow_shift_to(&by_play[shifted]);
            }
            sum.add(&best);
        }
        sum.divided(to_f64(rolls.len()))
    }
}

impl TurnEnd {
    /// `positions` has those of the car in `seat` first.
    fn new(rules: &Rules, seat: Seat, positions: [u32; 2], play: Play) -> Self {
        let before = Standing { positions, ..Standing::default() }.seen_from(seat);
        let events = rules.events_ignoring_shifts(before.positions, seat, play);
        let after = before.after(&events).seen_from(seat);
        Self {
            positions: after.positions.map(|spot| spot.min(rules.track.length())),
            shifts: ShiftChange::of(&events, seat),
        }
    }
}
