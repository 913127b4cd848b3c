//! The puzzles of the dates before 2026-12-30. A date keeps its five, so this must not change.

use std::ops::Range;

use super::{PER_DAY, Puzzle, Source};
use crate::dice::rule_of_thumb::RuleOfThumb;
use crate::dice::{Answer, Position};
use crate::util::rng::Generator;

/// A track that has no puzzle of some kind in this many races is given up.
const MAX_RACES: usize = 60;

/// The best answer to a puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Best {
    Move,
    Keep,
    Shift,
}

/// What makes a position fit one place in a day's five.
struct Kind {
    best: &'static [Best],
    /// Whether going as far as possible is the best answer.
    is_farthest_right: bool,
    /// By how much the best answer beats the next, in the chance to win.
    margins: Range<f64>,
}

/// From easy to hard.
const KINDS: [Kind; PER_DAY] = [
    Kind { best: &[Best::Move], is_farthest_right: true, margins: 0.12..1.0 },
    Kind { best: &[Best::Shift], is_farthest_right: true, margins: 0.08..1.0 },
    Kind { best: &[Best::Keep, Best::Shift], is_farthest_right: false, margins: 0.10..1.0 },
    Kind { best: &[Best::Keep, Best::Shift], is_farthest_right: false, margins: 0.05..0.10 },
    Kind { best: &[Best::Move], is_farthest_right: false, margins: 0.05..1.0 },
];

pub fn find(rng: &mut Generator) -> Vec<Puzzle> {
    loop {
        let source = Source::new(rng);
        let mut used_rolls = Vec::new();
        let find = |kind: &Kind| {
            let mut positions = (0..MAX_RACES).flat_map(|_| source.best_play(rng.seed()));
            let is_fresh = |position: &Position| {
                position.question.roll().is_none_or(|roll| !used_rolls.contains(&roll))
            };
            let position = positions.find(|at| is_fresh(at) && kind.fits(&source, *at))?;
            used_rolls.extend(position.question.roll());
            Some(source.puzzle(position))
        };
        if let Some(puzzles) = KINDS.iter().map(find).collect() {
            return puzzles;
        }
    }
}

impl Kind {
    fn fits(&self, Source { rules, solution }: &Source, position: Position) -> bool {
        let advice = solution.advice(position);
        let reach = |answer| RuleOfThumb::Farthest.merit(rules, position, answer);
        let best_reach = reach(advice.best());
        let is_farthest = advice.answers().all(|answer| reach(answer) <= best_reach);
        // A face that wins at once is no puzzle.
        let is_open = advice.win() < 1.0;
        let best = match position.question.roll() {
            None => Best::Move,
            Some(roll) if advice.best() == Answer::Face(roll.face) => Best::Keep,
            Some(_) => Best::Shift,
        };
        // The next best answer must be the one that goes further, or it would tempt nobody.
        let gains_ground = |answer| reach(answer) > best_reach;
        let is_tempting = self.is_farthest_right || gains_ground(advice.runner_up());
        self.best.contains(&best)
            && is_tempting
            && is_farthest == self.is_farthest_right
            && self.margins.contains(&advice.error(advice.runner_up()))
            && is_open
    }
}
