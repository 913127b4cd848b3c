//! The chances of a race against the computer, by policy iteration.
//!
//! The player's moves are fixed, and the chances under them are worked out. Then each move
//! that the other would beat is changed, and so on until none is.

use super::fixed_point::fixed_point;
use super::grid::{Grid, Steps};
use crate::dice::{Decision, Die, Move, Opponent, Track, Turn};

/// Chances that differ by less are the same, but for rounding.
const TOLERANCE: f64 = 1e-13;
const PASSES: usize = 6;
/// It takes about three. This only keeps rounding from swapping two moves for ever.
const MAX_IMPROVEMENTS: usize = 30;

#[derive(Debug, Clone, Copy, Default)]
pub struct Chances {
    win: f64,
    tie: f64,
}

impl Chances {
    /// The chances to win, to tie and to lose.
    pub fn shares(self) -> [f64; 3] {
        // Without the solver's last digits, so that 1/128 is rounded as 0.0078125 is.
        [self.win, self.tie, 1.0 - self.win - self.tie]
            .map(|share| (share.clamp(0.0, 1.0) * 1e12).round().abs() / 1e12)
    }

    pub fn win(self) -> f64 {
        self.shares()[0]
    }

    /// By the chance to win, and then to tie.
    fn beats(self, other: Self) -> bool {
        let (win, tie) = (self.win - other.win, self.tie - other.tie);
        win > TOLERANCE || win >= -TOLERANCE && tie > TOLERANCE
    }
}

/// The chances of both moves from one pair of positions, with best play afterwards.
#[derive(Debug, Clone, Copy, Default)]
pub struct Advice([Chances; 2]);

impl Advice {
    pub fn chances(self, choice: Move) -> Chances {
        self.0[choice as usize]
    }

    /// The regular move, unless the other is really better.
    pub fn best(self) -> Move {
        if self.is_mistake(Move::Regular) { Move::Double } else { Move::Regular }
    }

    /// Whether the other move had better chances.
    pub fn is_mistake(self, choice: Move) -> bool {
        self.0[1 - choice as usize].beats(self.chances(choice))
    }

    pub fn decision(self, choice: Move) -> Decision {
        Decision::new(self.0.map(Chances::win), choice as usize, self.is_mistake(choice))
    }
}

/// The advice for every pair of positions before the finish.
#[derive(Debug, Clone)]
pub struct Odds(Grid<Advice>);

impl Odds {
    pub fn solve(track: &Track, die: Die, rival: &Opponent) -> Self {
        let mut solver = Solver::new(track, die, rival, Move::Regular);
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
        let mut solver = Solver::new(track, die, rival, choice);
        solver.evaluate();
        solver.odds()
    }

    /// Both positions must be before the finish.
    pub fn advice(&self, positions: [u32; 2]) -> Advice {
        self.0[positions]
    }

    /// The advice as it stood when these turns were about to be played.
    pub fn advice_before(&self, turns: [Turn; 2]) -> Advice {
        self.advice(turns.map(Turn::start))
    }
}

struct Solver<'a> {
    track: &'a Track,
    steps: Steps,
    rival: &'a Opponent,
    moves: Grid<Move>,
    wins: Grid<f64>,
    ties: Grid<f64>,
}

impl<'a> Solver<'a> {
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
            let advice = self.advice(at);
            if advice.is_mistake(self.moves[at]) {
                (self.moves[at], has_changed) = (advice.best(), true);
            }
            let Chances { win, tie } = advice.chances(self.moves[at]);
            (self.wins[at], self.ties[at]) = (win, tie);
        }
        has_changed
    }

    fn advice(&self, at: [u32; 2]) -> Advice {
        Advice(Move::ALL.map(|choice| {
            let [win, tie] = [&self.wins, &self.ties]
                .map(|grid| self.steps.mean(grid, at, [choice, self.rival.choose(at)]));
            Chances { win, tie }
        }))
    }

    fn odds(&self) -> Odds {
        Odds(Grid::new(self.track, |at| {
            if self.track.outcome(at).is_none() { self.advice(at) } else { Advice::default() }
        }))
    }
}
