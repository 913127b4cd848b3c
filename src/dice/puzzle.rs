//! Puzzles: single questions from a rally. A date keeps its five for good, so the way in which
//! they are found must not change.

use std::ops::Range;

use super::rally::{self, generate_track};
use super::solver::{Advice, Solver};
use super::{
    Answer, Contest, Game, Move, Position, Question, QuestionKind, Roll, Rolls, Rules, Seat,
};
use crate::rival::Rival;
use crate::util::num::mean;
use crate::util::rng::Generator;

pub const PER_DAY: usize = 5;
/// A track that has no puzzle of some kind in this many races is given up.
const MAX_RACES: usize = 60;

/// A question for seat one.
#[derive(Debug, Clone)]
pub struct Puzzle {
    pub contest: Contest,
    /// Who is shown in the other car. The odds assume perfect play, whoever that is.
    pub rival: Rival,
}

impl Puzzle {
    /// Solves the track, so the full screen calls it in the background.
    pub fn new(rules: rally::Rules, position: Position, rival: Rival) -> Self {
        let rules = Rules::Rally(rules);
        Self::solved(&rules, &Solver::new(&rules, None), position, rival)
    }

    fn solved(rules: &Rules, solver: &Solver, position: Position, rival: Rival) -> Self {
        let game = Game::new(rules.clone(), position, Rolls::per_car(0));
        Self { contest: Contest::new(game, solver.clone(), None), rival }
    }

    pub fn is_right(&self, answer: Answer) -> bool {
        let error = |advice: Advice| advice.win() - advice.chances(answer).win();
        self.contest.advice().is_some_and(|advice| error(advice) < super::MISTAKE)
    }
}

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

/// The five puzzles of the day that has this seed. They share one track.
pub fn daily(day_seed: u64) -> Vec<Puzzle> {
    // Its own generator, so that the puzzles give away nothing of the day's rally.
    let mut rng = Generator::new(!day_seed);
    loop {
        let rules = Rules::Rally(rally::Rules::plain(generate_track(rng.seed())));
        let solver = Solver::new(&rules, None);
        let mut used_rolls = Vec::new();
        let find = |kind: &Kind| {
            let mut positions = (0..MAX_RACES).flat_map(|_| best_play(&rules, &solver, rng.seed()));
            let is_fresh = |position: &Position| {
                position.question.roll().is_none_or(|roll| !used_rolls.contains(&roll))
            };
            let position = positions.find(|at| is_fresh(at) && kind.fits(&rules, &solver, *at))?;
            used_rolls.extend(position.question.roll());
            Some(Puzzle::solved(&rules, &solver, position, Rival::Champion))
        };
        if let Some(puzzles) = KINDS.iter().map(find).collect() {
            return puzzles;
        }
    }
}

/// The positions of a race of best play after its first round, each as the driver on turn sees it.
fn best_play(rules: &Rules, solver: &Solver, seed: u64) -> Vec<Position> {
    let mut game = Game::new(rules.clone(), rally::START, Rolls::per_car(seed));
    let mut positions = Vec::new();
    while let Some(position @ Position { standing, question }) = game.position()
        && let Some(advice) = solver.advice(position)
    {
        if game.round() > 1 {
            let own = Question { seat: Seat::One, ..question };
            positions.push(Position { standing: standing.seen_from(question.seat), question: own });
        }
        game.play(advice.best());
    }
    positions
}

impl Kind {
    fn fits(&self, rules: &Rules, solver: &Solver, position: Position) -> bool {
        let Some(advice) = solver.advice(position) else {
            return false;
        };
        let best_reach = reach(rules, position, advice.best());
        let is_farthest =
            advice.answers().all(|answer| reach(rules, position, answer) <= best_reach);
        // A face that wins at once is no puzzle.
        let is_open = advice.win() < 1.0;
        let best = match position.question.roll() {
            None => Best::Move,
            Some(roll) if advice.best() == Answer::Face(roll.face) => Best::Keep,
            Some(_) => Best::Shift,
        };
        // The next best answer must be the one that goes further, or it would tempt nobody.
        let gains_ground = |answer| reach(rules, position, answer) > best_reach;
        let is_tempting = self.is_farthest_right || gains_ground(advice.runner_up());
        self.best.contains(&best)
            && is_tempting
            && is_farthest == self.is_farthest_right
            && self.margins.contains(&(advice.win() - advice.chances(advice.runner_up()).win()))
            && is_open
    }
}

/// Where an answer leads on average, for a driver who goes as far as possible.
pub fn reach(rules: &Rules, position: Position, answer: Answer) -> f64 {
    let Position { standing, question } = position;
    let end = |play| rules.end(standing, question.seat, play);
    let farthest =
        |roll: Roll| rules.plays(standing, question.seat, roll).into_iter().map(end).max();
    let of_move =
        |choice: Move| mean(rules.rolls(question.seat, choice).filter_map(farthest).map(f64::from));
    match (answer, question.kind) {
        (Answer::Move(choice), _) => of_move(choice),
        (Answer::Face(face), QuestionKind::Face(roll)) => end(roll.played_as(face)).into(),
        (Answer::Face(_), QuestionKind::Move) => 0.0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Never change the snapshot: a date keeps its puzzles.
    #[test]
    fn a_date_keeps_its_five_puzzles() {
        let mut lines = Vec::new();
        for day in [20_000_101, 20_261_229, 20_270_131] {
            let puzzles = daily(day);
            lines.push(format!(
                "{day} {:?}",
                puzzles[0].contest.game.track().jumps().collect::<Vec<_>>()
            ));
            for Puzzle { contest, .. } in puzzles {
                let Position { standing, question } = contest.game.position().unwrap();
                lines.push(format!(
                    "{standing:?} {:?} {:?}",
                    question.kind,
                    contest.advice().unwrap().best()
                ));
            }
        }
        insta::assert_snapshot!(lines.join("\n"));
    }

    #[test]
    fn each_puzzle_has_one_clear_answer_and_three_of_five_punish_going_farthest() {
        for day in 20_270_101..20_270_109 {
            let mut traps = 0;
            for puzzle in daily(day) {
                let game = &puzzle.contest.game;
                let advice = puzzle.contest.advice().unwrap();
                assert!(advice.win() - advice.chances(advice.runner_up()).win() >= 0.05);
                let reach =
                    |&answer: &Answer| reach(game.rules(), game.position().unwrap(), answer);
                let farthest =
                    advice.answers().max_by(|one, other| reach(one).total_cmp(&reach(other)));
                traps += usize::from(!puzzle.is_right(farthest.unwrap()));
            }
            assert!(traps >= 3, "{day}");
        }
    }
}
