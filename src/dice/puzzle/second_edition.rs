//! The puzzles of the dates from 2026-12-30 on. A date keeps its five, so this must not change.
//!
//! Each puzzle's answer is drawn first, by the toss of coins, and a position is then found for it.
//! So neither its place in the day nor its kind of question gives the answer away.

use std::ops::Range;

use super::{PER_DAY, Puzzle, Source};
use crate::dice::rule_of_thumb::RuleOfThumb;
use crate::dice::{Answer, Move, Position, Roll, Seat};
use crate::util::rng::Generator;

/// The races of best play that a track's positions are taken from.
const RACES: usize = 300;
/// By how much the best answer beats the next. With more, the question answers itself.
const MARGINS: Range<f64> = 0.05..0.2;
/// A shift that only moves the car fewer spots than this tempts nobody.
const MIN_TEMPTING_SPOTS: u32 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Best {
    Move(Move),
    Keep,
    Shift,
}

/// What makes a position fit one place in a day's five.
#[derive(Debug, Clone, Copy)]
struct Wanted {
    best: Best,
    is_farthest_right: bool,
    /// Whether playing for the largest lead must be wrong. Otherwise it may be either.
    is_lead_wrong: bool,
}

pub fn find(rng: &mut Generator) -> Vec<Puzzle> {
    let wanted = draw_answers(rng);
    loop {
        let source = Source::new(rng);
        let seeds: Vec<_> = (0..RACES).map(|_| rng.seed()).collect();
        let mut races = seeds.into_iter();
        let mut found = [None; PER_DAY];
        // A race gives at most one puzzle, so that no puzzle follows from the answer to another.
        while found.contains(&None)
            && let Some(seed) = races.next()
        {
            let fits = |&(place, at): &(usize, Position)| {
                found[place].is_none() && is_fresh(at, &found) && wanted[place].fits(&source, at)
            };
            let positions = source.best_play(seed);
            let pairs = (0..PER_DAY).flat_map(|place| positions.iter().map(move |&at| (place, at)));
            let candidates: Vec<_> = pairs.filter(fits).collect();
            if !candidates.is_empty() {
                let (place, at) = rng.pick(&candidates);
                found[place] = Some(at);
            }
        }
        if let Some(puzzles) = found.into_iter().map(|at| Some(source.puzzle(at?))).collect() {
            return puzzles;
        }
    }
}

/// Two questions are about a move and two about a face. The fifth is either, and the order is random.
fn draw_answers(rng: &mut Generator) -> [Wanted; PER_DAY] {
    let moves = Move::ALL.map(Best::Move);
    let faces = [Best::Keep, Best::Shift];
    let mut kinds = vec![moves, moves, faces, faces, rng.pick(&[moves, faces])];
    std::array::from_fn(|_| {
        let kind = kinds.remove(rng.index(kinds.len()));
        Wanted {
            best: rng.pick(&kind),
            is_farthest_right: rng.below(2) == 0,
            is_lead_wrong: rng.below(3) == 0,
        }
    })
}

/// Whether the player's car stands on another spot than in each puzzle so far.
fn is_fresh(position: Position, found: &[Option<Position>]) -> bool {
    let spot = |position: &Position| position.standing.positions[Seat::One];
    found.iter().flatten().all(|earlier| spot(earlier) != spot(&position))
}

impl Wanted {
    fn fits(self, source: &Source, position: Position) -> bool {
        let advice = source.solution.advice(position);
        let best = advice.best();
        let is_right = |rule: RuleOfThumb| rule.answer(&source.rules, position) == best;
        let is_kind = match (position.question.roll(), self.best) {
            (None, Best::Move(choice)) => best == Answer::Move(choice),
            (Some(roll), Best::Keep) => {
                best == Answer::Face(roll.face)
                    && is_tempting(source, position, roll, advice.runner_up())
            }
            (Some(roll), Best::Shift) => {
                best != Answer::Face(roll.face) && is_tempting(source, position, roll, best)
            }
            (None, Best::Keep | Best::Shift) | (Some(_), Best::Move(_)) => false,
        };
        // A face that wins at once is no puzzle.
        is_kind
            && advice.win() < 1.0
            && MARGINS.contains(&advice.error(advice.runner_up()))
            && is_right(RuleOfThumb::Farthest) == self.is_farthest_right
            && !(self.is_lead_wrong && is_right(RuleOfThumb::LargestLead))
    }
}

/// Whether a shift to this face gains some spots, makes a shunt or earns a shift back.
fn is_tempting(source: &Source, position: Position, roll: Roll, face: Answer) -> bool {
    let shifted = roll.played_as(face.number());
    let end = |play| source.rules.end(position.standing, Seat::One, play);
    let events = source.rules.events(position.standing, Seat::One, shifted);
    end(shifted) >= end(roll.kept()) + MIN_TEMPTING_SPOTS
        || events.iter().any(|event| event.step.is_shunt() || event.step.gains_shift())
}
