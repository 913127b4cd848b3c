//! Where each play of one car leads, from every pair of positions. Both solvers step through this.

use super::Rules;
use super::plays::{IndexedPlay, Plays};
use super::shift_table::{ShiftChange, ShiftTable};
use crate::dice::solver::Grid;
use crate::dice::{Move, Play, Seat, Standing};
use crate::util::num::to_f64;

/// One car's chances by its own position, and then the other car's.
pub type ChanceGrid = Grid<ShiftTable>;

/// Every pair here has the value of this car first.
#[derive(Debug)]
pub struct Turns {
    pub plays: Plays,
    /// The result of each distinct play.
    ends: Grid<Vec<TurnEnd>>,
}

#[derive(Debug)]
struct TurnEnd {
    /// Every spot past the line counts as the line.
    positions: [u32; 2],
    /// Where the car itself stops, even past the line.
    reach: u32,
    shifts: ShiftChange,
}

impl Turns {
    pub fn new(rules: &Rules, seat: Seat) -> Self {
        let plays = Plays::new(&rules.cars[seat]);
        let ends = Grid::new(&rules.track, |positions| {
            plays.distinct.iter().map(|&play| TurnEnd::new(rules, seat, positions, play)).collect()
        });
        Self { plays, ends }
    }

    pub fn standing_after(&self, standing: Standing, indexed: IndexedPlay) -> Standing {
        let end = &self.ends[standing.positions][indexed.index];
        let [own, other] = standing.shifts;
        let paid = [own - usize::from(indexed.play.is_shifted()), other];
        Standing { positions: end.positions, shifts: end.shifts.after(paid) }
    }

    /// Where the car stops, even past the line.
    pub fn reach(&self, standing: Standing, indexed: IndexedPlay) -> u32 {
        self.ends[standing.positions][indexed.index].reach
    }

    /// The chances of each move, if each roll is then played in the best way. `after_turn` has the
    /// car's chances when its turn has ended, and `scratch` is only room to work in.
    #[inline]
    pub fn chances_of_moves(
        &self,
        positions: [u32; 2],
        after_turn: &ChanceGrid,
        scratch: &mut Vec<ShiftTable>,
    ) -> [ShiftTable; 2] {
        let ends = self.ends[positions].iter();
        scratch.clear();
        scratch.extend(ends.map(|end| after_turn[end.positions].before(&end.shifts)));
        [self.chances_of(Move::Regular, scratch), self.chances_of(Move::Double, scratch)]
    }

    /// `by_play` has the chances of each distinct play, once any shift for it is paid.
    fn chances_of(&self, choice: Move, by_play: &[ShiftTable]) -> ShiftTable {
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
    fn new(rules: &Rules, seat: Seat, positions: [u32; 2], play: Play) -> Self {
        let before = Standing { positions, ..Standing::default() }.seen_from(seat);
        let events = rules.events_ignoring_shifts(before.positions, seat, play);
        let after = before.after(&events);
        Self {
            positions: after.seen_from(seat).positions.map(|spot| spot.min(rules.track.length())),
            reach: after.positions[seat],
            shifts: ShiftChange::of(&events, seat),
        }
    }
}
