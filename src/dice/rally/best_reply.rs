//! Seat one's exact chances against a rival with a habit.
//!
//! The rival's answers are fixed, so their turn is only a throw of the die. Value iteration then
//! finds the player's best reply, starting from the chances against a perfect rival.

use std::array;
use std::sync::Arc;

use super::shift_table::{CELLS, ShiftTable, cell, shifts_of};
use super::solution::MAX_SWEEPS;
use super::turns::ChanceGrid;
use super::{Habit, Solution};
use crate::dice::solver::{Advice, Grid};
use crate::dice::{Position, SIDES, Seat, Standing};
use crate::rival::Rival;

/// A sweep that changes no chance by this much is the last.
const SETTLED: f64 = 1e-9;

#[derive(Debug)]
pub struct BestReply {
    /// The player's chances when the rival is about to move.
    after_turn: ChanceGrid,
    /// The same rally between two perfect drivers, by which some rivals spend their shifts.
    pub perfect: Arc<Solution>,
}

/// Where the rival's turn ends with each side of the die, for each way to share out the shifts.
type RivalsTurn = [[Address; SIDES as usize]; CELLS];

/// Where a standing's chance is in a [`ChanceGrid`]. It is small, so that all of the rival's turns
/// fit the processor's cache.
#[derive(Clone, Copy, Default)]
struct Address {
    table: u16,
    cell: u8,
}

impl Address {
    fn of(Standing { positions, shifts }: Standing, chances: &ChanceGrid) -> Self {
        Self {
            table: chances.index_of(positions).try_into().expect("a track is short"),
            cell: cell(shifts).try_into().expect("a table has sixteen cells"),
        }
    }

    #[inline]
    fn chance(self, chances: &ChanceGrid) -> f64 {
        chances.at(self.table.into()).at(self.cell)
    }
}

impl BestReply {
    pub fn new(perfect: Arc<Solution>, rival: Rival) -> Self {
        let track = &perfect.rules.track;
        let habit = Habit { rival, seat: Seat::Two, solution: &perfect };
        let rivals_turns = Grid::new(track, |positions| match track.outcome(positions) {
            None => rivals_turn(habit, positions),
            Some(_) => RivalsTurn::default(),
        });
        let mut after_turn = perfect.car(Seat::One).after_turn.clone();
        let rivals_chances = &perfect.car(Seat::Two).after_turn;
        let mut on_turn = Grid::new(track, |[own, other]| rivals_chances[[other, own]].opposed());
        for _ in 0..MAX_SWEEPS {
            if !sweep(&perfect, &rivals_turns, &mut on_turn, &mut after_turn) {
                break;
            }
        }
        Self { after_turn, perfect }
    }

    /// The question must be for seat one.
    pub fn advice(&self, position: Position) -> Advice {
        self.perfect.advice_by(&self.after_turn, position)
    }

    /// The player's chance when their turn has just ended in this standing.
    pub fn chance_after_turn(&self, standing: Standing) -> f64 {
        self.perfect.look_up(&self.after_turn, standing)
    }
}

fn rivals_turn(habit: Habit, positions: [u32; 2]) -> RivalsTurn {
    let turns = &habit.solution.car(Seat::Two).turns;
    array::from_fn(|cell| {
        let standing = Standing { positions, shifts: shifts_of(cell) };
        let rolls = turns.plays.of_move(habit.choose_move(standing));
        array::from_fn(|side| {
            let play = habit.choose_play(standing, &rolls[side]);
            let after = turns.standing_after(standing.seen_from(Seat::Two), play);
            Address::of(after.seen_from(Seat::Two), &habit.solution.car(Seat::One).after_turn)
        })
    })
}

/// Updates every chance once, from the finish backwards. Returns whether any changed.
fn sweep(
    perfect: &Solution,
    rivals_turns: &Grid<RivalsTurn>,
    on_turn: &mut ChanceGrid,
    after_turn: &mut ChanceGrid,
) -> bool {
    let own_turns = &perfect.car(Seat::One).turns;
    let spots = (0..perfect.rules.track.length()).rev();
    let mut scratch = Vec::new();
    let mut has_changed = false;
    for own in spots.clone() {
        for other in spots.clone() {
            let at = [own, other];
            let [regular, double] = own_turns.chances_of_moves(at, after_turn, &mut scratch);
            on_turn[at] = regular.best_of(&double);

            let ends = &rivals_turns[at];
            let mut sums = [0.0; CELLS];
            for (sum, ends) in sums.iter_mut().zip(ends) {
                for end in ends {
                    *sum += end.chance(on_turn);
                }
            }
            let updated = ShiftTable::new(sums).divided(SIDES.into());
            has_changed = has_changed || updated.differs_from(&after_turn[at], SETTLED);
            after_turn[at] = updated;
        }
    }
    has_changed
}
