//! The chances of a race against the computer, by policy iteration.
//!
//! The player's moves are fixed, and the chances under them are worked out. Then each move
//! that the other would beat is changed, and so on until none is.

use super::fixed_point::fixed_point;
use super::grid::{Grid, Steps};
use super::{Advice, Chances};
use crate::dice::{Answer, Die, Move, Opponent, Track};

const PASSES: usize = 6;
/// About three iterations are enough. The limit keeps rounding from swapping two moves for ever.
const MAX_IMPROVEMENTS: usize = 30;

/// The advice for every pair of positions before the finish.
#[derive(Debug, Clone)]
pub struct Odds(Grid<[Chances; 2]>);

impl Odds {
    pub fn solve(track: &Track, die: Die, rival: &Opponent) -> Self {
        let mut solver = PolicyIteration::new(track, die, rival, Move::Regular);
        for _ in 0..MAX_IMPROVEMENTS {
            solver.evaluate();
            // More passes are cheap, and save whole evaluations.
            if (0..PASSES).filter(|_| solver.improve()).count() == 0 {
                break;
            }
        }
        solver.odds()
    }

    /// The chances for a player who makes the same move ever after.
    #[cfg(test)]
    pub fn of_always(choice: Move, track: &Track, die: Die, rival: &Opponent) -> Self {
        let mut solver = PolicyIteration::new(track, die, rival, choice);
        solver.evaluate();
        solver.odds()
    }

    /// Both positions must be before the finish.
    pub fn advice(&self, positions: [u32; 2]) -> Advice {
        Advice(Move::ALL.map(Answer::Move).into_iter().zip(self.0[positions]).collect())
    }
}

struct PolicyIteration<'a> {
    track: &'a Track,
    steps: Steps,
    rival: &'a Opponent,
    moves: Grid<Move>,
    wins: Grid<f64>,
    ties: Grid<f64>,
}

impl<'a> PolicyIteration<'a> {
    fn new(track: &'a Track, die: Die, rival: &'a Opponent, first_guess: Move) -> Self {
        Self {
            track,
            steps: Steps::new(track, die),
            rival,
            moves: Grid::new(track, |_| first_guess),
            wins: Grid::with_ends(track, [1.0, 0.0, 0.0], 0.0),
            ties: Grid::with_ends(track, [0.0, 1.0, 0.0], 0.0),
        }
    }

    /// Positions can recur, so the chances are those that a backward pass leaves unchanged.
    fn evaluate(&mut self) {
        for grid in [&mut self.wins, &mut self.ties] {
            let mut scratch = grid.clone();
            fixed_point(&mut grid.values, |values| {
                std::mem::swap(values, &mut scratch.values);
                for at in self.steps.backwards() {
                    scratch[at] =
                        self.steps.mean(&scratch, at, [self.moves[at], self.rival.choose(at)]);
                }
                std::mem::swap(values, &mut scratch.values);
            });
        }
    }

    /// Returns whether any move changed. Each change counts at once for the positions before it.
    fn improve(&mut self) -> bool {
        let mut has_changed = false;
        for at in self.steps.backwards() {
            let chances = self.chances(at);
            let own = self.moves[at];
            if chances[own.other() as usize].beats(chances[own as usize]) {
                self.moves[at] = own.other();
                has_changed = true;
            }
            let Chances { win, tie } = chances[self.moves[at] as usize];
            self.wins[at] = win;
            self.ties[at] = tie;
        }
        has_changed
    }

    fn chances(&self, at: [u32; 2]) -> [Chances; 2] {
        Move::ALL.map(|choice| {
            let [win, tie] = [&self.wins, &self.ties]
                .map(|grid| self.steps.mean(grid, at, [choice, self.rival.choose(at)]));
            Chances { win, tie }
        })
    }

    fn odds(&self) -> Odds {
        Odds(Grid::new(self.track, |at| {
            if self.track.outcome(at).is_none() { self.chances(at) } else { Default::default() }
        }))
    }
}
