//! The exact chances of a rally with best play by both cars, by value iteration.

use std::array;
use std::sync::{Arc, OnceLock};

use super::rival::Pace;
use super::{MAX_SHIFTS, meeting};
use crate::dice::solver::{Advice, Chances, Grid};
use crate::dice::{Move, Question, Standing, Track};

/// A sweep that changes no chance by more than this is the last.
const SETTLED: f64 = 1e-13;
/// This much work takes about a second on the longest track.
const MAX_SWEEPS: usize = 1500;
/// Each distance that a move can go.
const SPACES: [u32; 8] = [0, 1, 2, 3, 4, 5, 6, 10];

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a rally on this track would take hundreds of turns, which is too long to work out its odds; take some oil away"
)]
pub struct TooSlow;

/// A chance for each number of shifts that the other car holds.
type Row = [f64; MAX_SHIFTS + 1];

/// Where a turn leaves both cars, and whether it gains a shift.
type End = ([u32; 2], bool);

/// The chances after each of [`SPACES`], by the shifts that the car has before any slipstream.
type EndChances = [[Row; MAX_SHIFTS + 1]; SPACES.len()];

/// It is worked out when it is first needed, which another thread may do ahead of time.
#[derive(Debug)]
pub struct Solution {
    pub track: Track,
    tables: OnceLock<Tables>,
}

#[derive(Debug)]
struct Tables {
    pace: Pace,
    /// Has an entry for each of [`SPACES`].
    ends: Grid<[End; SPACES.len()]>,
    /// The chance of a car that has just had its turn, by its own position and shifts first.
    chances: Grid<[Row; MAX_SHIFTS + 1]>,
    is_settled: bool,
}

impl Solution {
    pub fn new(track: Track) -> Arc<Self> {
        Arc::new(Self { track, tables: OnceLock::new() })
    }

    /// Never fails on a generated track.
    pub fn solve(&self) -> Result<(), TooSlow> {
        self.tables().is_settled.then_some(()).ok_or(TooSlow)
    }

    pub(super) fn pace(&self) -> &Pace {
        &self.tables().pace
    }

    pub fn advice(&self, standing: Standing, question: Question) -> Advice {
        let Standing { positions, shifts: [own, theirs] } = standing.seen_from(question.seat);
        let ends = self.tables().end_chances(positions);
        let chance = |option: u32| match question.roll {
            None => move_chances(&ends, Move::numbered(option), own),
            Some((choice, roll)) => {
                face_chances(&ends, choice, option, own - usize::from(option != roll))
            }
        };
        Advice(
            question
                .options()
                .into_iter()
                .map(|option| (option, Chances::to_win(chance(option)[theirs])))
                .collect(),
        )
    }

    fn tables(&self) -> &Tables {
        self.tables.get_or_init(|| Tables::new(&self.track))
    }
}

impl Tables {
    fn new(track: &Track) -> Self {
        let (length, (pace, is_settled)) = (track.length(), Pace::new(track));
        let mut tables = Self {
            pace,
            ends: Grid::new(track, |positions| SPACES.map(|spaces| end(track, positions, spaces))),
            chances: Grid::new(track, |[own, _]| [[if own == length { 1.0 } else { 0.5 }; _]; _]),
            is_settled,
        };
        // Where a car alone takes very long, the chances would change too slowly to notice.
        tables.is_settled = is_settled && (0..MAX_SWEEPS).any(|_| tables.sweep(length) < SETTLED);
        tables
    }

    /// Updates every chance once, from the finish backwards. Returns the largest change.
    fn sweep(&mut self, length: u32) -> f64 {
        let (spots, mut change) = ((0..length).rev(), 0.0);
        for [own, other] in
            spots.clone().flat_map(|own| spots.clone().map(move |other| [own, other]))
        {
            let ends = self.end_chances([own, other]);
            for shifts in 0..=MAX_SHIFTS {
                let (regular, double) = (
                    move_chances(&ends, Move::Regular, shifts),
                    move_chances(&ends, Move::Double, shifts),
                );
                for (row, best) in
                    self.chances[[other, own]].iter_mut().zip(larger(regular, double))
                {
                    let step =
                        (std::mem::replace(&mut row[shifts], 1.0 - best) - row[shifts]).abs();
                    change = if step > change { step } else { change };
                }
            }
        }
        change
    }

    fn end_chances(&self, positions: [u32; 2]) -> EndChances {
        let mut ends = EndChances::default();
        for (rows, &(positions, gains)) in ends.iter_mut().zip(&self.ends[positions]) {
            let all @ [_, one, two, three] = self.chances[positions];
            *rows = if gains { [one, two, three, three] } else { all };
        }
        ends
    }
}

/// The chances of a car that plays a face, and is left with `shifts`.
fn face_chances(ends: &EndChances, choice: Move, face: u32, shifts: usize) -> Row {
    ends[(choice.spaces(face) as usize).min(SPACES.len() - 1)][shifts]
}

/// The chances of a car that plays the best face after its roll.
fn move_chances(ends: &EndChances, choice: Move, shifts: usize) -> Row {
    let mut sum = Row::default();
    for roll in 1..7 {
        let mut best = face_chances(ends, choice, roll, shifts);
        for face in [(roll - 1).max(1), (roll + 1).min(6)] {
            if shifts > 0 && face != roll {
                best = larger(best, face_chances(ends, choice, face, shifts - 1));
            }
        }
        sum = array::from_fn(|theirs| sum[theirs] + best[theirs]);
    }
    sum.map(|sum| sum / 6.0)
}

/// Not `f64::max`, whose care for NaN makes the solver much slower.
fn larger(one: Row, other: Row) -> Row {
    array::from_fn(|index| if one[index] > other[index] { one[index] } else { other[index] })
}

fn end(track: &Track, [own, other]: [u32; 2], spaces: u32) -> End {
    let moved =
        Standing { positions: [track.end(own, spaces).min(track.length()), other], shifts: [0, 0] };
    let after = if spaces > 0 { moved.after(&meeting(track, moved, 0)) } else { moved };
    (after.positions, after.shifts[0] > 0)
}
