//! Puzzles: single questions from a rally.

mod first_edition;
mod second_edition;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use jiff::civil::{Date, date};

use super::rally::{self, Solution, generate_track};
use super::solver::Solver;
use super::{Answer, Contest, Game, MISTAKE, Position, Question, Rolls, Rules, Seat};
use crate::rival::Rival;
use crate::util::calendar;
use crate::util::rng::Generator;

pub const PER_DAY: usize = 5;
const SECOND_EDITION_FROM: Date = date(2026, 12, 30);

/// A question for seat one.
#[derive(Debug, Clone)]
pub struct Puzzle {
    pub contest: Contest,
    /// Who is in the other car.
    pub rival: Rival,
}

impl Puzzle {
    pub fn new(rules: Rules, solver: Solver, position: Position, rival: Rival) -> Self {
        let game = Game::new(rules, position, Rolls::per_car(0));
        Self { contest: Contest::new(game, solver), rival }
    }

    /// The habit that the rival drives by.
    pub fn habit(&self) -> Rival {
        self.contest.solver.habit().unwrap_or(Rival::Champion)
    }

    /// A number that is not allowed stands for the usual answer.
    pub fn answer_numbered(&self, number: u32) -> Answer {
        let game = &self.contest.game;
        game.answer_numbered(number).unwrap_or_else(|| game.answers()[0])
    }

    pub fn is_right(&self, answer: Answer) -> bool {
        self.contest.advice().is_some_and(|advice| advice.error(answer) < MISTAKE)
    }
}

/// A way to find a day's puzzles. Once released, an edition never changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edition {
    /// Version 1.2 used it for every date, so any date may have been answered or shared in it.
    First,
    Second,
}

/// Names one set of five puzzles.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct DailyPuzzles {
    pub day: Date,
    pub edition: Edition,
}

impl DailyPuzzles {
    /// The puzzles that everyone gets for this day.
    pub fn of(day: Date) -> Self {
        let edition = if day < SECOND_EDITION_FROM { Edition::First } else { Edition::Second };
        Self { day, edition }
    }

    /// They share one track, and Regina is in the other car.
    pub fn find(self) -> Vec<Puzzle> {
        // Its own generator, so that the puzzles give away nothing of the day's rally.
        let rng = &mut Generator::new(!calendar::seed(self.day));
        match self.edition {
            Edition::First => first_edition::find(rng),
            Edition::Second => second_edition::find(rng),
        }
    }
}

/// A solved track to look for puzzles on.
struct Source {
    rules: Rules,
    solution: Arc<Solution>,
}

impl Source {
    fn new(rng: &mut Generator) -> Self {
        let rules = rally::Rules::plain(generate_track(rng.seed()));
        let solution = Solution::new(rules.clone()).expect("the track is a generated one");
        Self { solution: solution.into(), rules: Rules::Rally(rules) }
    }

    /// The positions of a race of best play after its first round, as each driver on turn sees them.
    fn best_play(&self, seed: u64) -> Vec<Position> {
        let mut game = Game::new(self.rules.clone(), rally::START, Rolls::per_car(seed));
        let mut positions = Vec::new();
        while let Some(position @ Position { standing, question }) = game.position() {
            if game.round() > 1 {
                let standing = standing.seen_from(question.seat);
                positions.push(Position {
                    standing,
                    question: Question { seat: Seat::One, ..question },
                });
            }
            game.play(self.solution.advice(position).best());
        }
        positions
    }

    fn puzzle(&self, position: Position) -> Puzzle {
        let solver = Solver::of_rally(self.solution.clone(), Some(Rival::Champion));
        Puzzle::new(self.rules.clone(), solver, position, Rival::Champion)
    }
}
