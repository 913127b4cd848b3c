//! The exact chances of either game, and the computer's answers that come from them.

mod advice;
mod fixed_point;
mod grid;
mod odds;

use std::sync::Arc;

use super::rally::{BestReply, Habit, Solution, TooSlow};
use super::{
    Answer, Move, Opponent, Outcome, Play, Position, Question, QuestionKind, Roll, Rules, Seat,
    Standing,
};
use crate::rival::Rival;
use crate::util::num::mean;
pub use advice::{Advice, Chances, TOLERANCE};
pub use grid::{Grid, Steps};
pub use odds::Odds;

/// The odds of one race against one opponent. It is cheap to clone.
#[derive(Debug, Clone)]
pub struct Solver {
    habit: Option<Rival>,
    tables: Tables,
}

#[derive(Debug, Clone)]
enum Tables {
    Classic(Arc<Opponent>, Arc<Odds>),
    /// A rally against Regina, or against a person.
    Perfect(Arc<Solution>),
    /// A rally against a rival who makes mistakes.
    BestReply(Arc<BestReply>),
}

impl Solver {
    /// Takes some milliseconds, so the full screen calls it in the background.
    pub fn new(rules: &Rules, habit: Option<Rival>) -> Result<Self, TooSlow> {
        Ok(match rules {
            Rules::Classic(rules) => {
                let opponent = Opponent::new(habit.unwrap_or(Rival::Champion), &rules.track);
                let odds = Odds::solve(&rules.track, rules.die, &opponent);
                Self { habit, tables: Tables::Classic(opponent.into(), odds.into()) }
            }
            Rules::Rally(rules) => Self::of_rally(Solution::new(rules.clone())?.into(), habit),
        })
    }

    pub fn of_rally(perfect: Arc<Solution>, habit: Option<Rival>) -> Self {
        let tables = match habit {
            None | Some(Rival::Champion) => Tables::Perfect(perfect),
            Some(rival) => Tables::BestReply(BestReply::new(perfect, rival).into()),
        };
        Self { habit, tables }
    }

    /// The habit that the computer drives car 2 by. With `None` a person drives that car, and the
    /// odds assume perfect play, since nobody knows how a person will drive.
    pub fn habit(&self) -> Option<Rival> {
        self.habit
    }

    /// The odds of the same rally against Regina, if they differ from these.
    pub fn against_regina(&self) -> Option<Self> {
        let Tables::BestReply(reply) = &self.tables else {
            return None;
        };
        Some(Self::of_rally(reply.perfect.clone(), Some(Rival::Champion)))
    }

    /// The chances of each answer, for a person who is asked. The computer gets none.
    pub fn advice(&self, position: Position) -> Option<Advice> {
        let seat = position.question.seat;
        (!self.is_computer(seat)).then(|| match &self.tables {
            Tables::Classic(_, odds) => odds.advice(position.standing.seen_from(seat).positions),
            Tables::Perfect(solution) => solution.advice(position),
            Tables::BestReply(reply) => reply.advice(position),
        })
    }

    /// Seat one's chance to win with best play, whoever is asked.
    pub fn first_cars_chance(&self, position: Position) -> f64 {
        let Position { standing, question } = position;
        match (&self.tables, question.seat) {
            // Neither car has moved yet in this round.
            (Tables::Classic(_, odds), _) => odds.advice(standing.positions).win(),
            (Tables::Perfect(solution), Seat::One) => solution.advice(position).win(),
            (Tables::Perfect(solution), Seat::Two) => 1.0 - solution.advice(position).win(),
            (Tables::BestReply(reply), Seat::One) => reply.advice(position).win(),
            (Tables::BestReply(reply), Seat::Two) => {
                let Some(roll) = question.roll() else {
                    return reply.chance_after_turn(standing);
                };
                let rules = &reply.perfect.rules;
                let play = self.expected_play(standing, Seat::Two, roll);
                let standing = standing.after(&rules.events(standing, Seat::Two, play));
                if rules.track.outcome(standing.positions).is_some() {
                    return 0.0;
                }
                reply.advice(Position { standing, question: Question::of_move(Seat::One) }).win()
            }
        }
    }

    /// A person's chance to win once their turn has led from `before` to `after`. In a classic round
    /// the other car has yet to move, with the move that it chose in `before`.
    pub fn chance_after_turn(
        &self,
        rules: &Rules,
        [before, after]: [Standing; 2],
        seat: Seat,
    ) -> f64 {
        match &self.tables {
            Tables::Perfect(solution) => solution.chance_after_turn(after, seat),
            Tables::BestReply(reply) => reply.chance_after_turn(after),
            Tables::Classic(opponent, odds) => {
                let own = after.positions[seat];
                let chance = |roll: Roll| {
                    let positions = [own, rules.end(before, seat.other(), roll.kept())];
                    match rules.track().outcome(positions) {
                        Some(outcome) => f64::from(outcome == Outcome::Win),
                        None => odds.advice(positions).win(),
                    }
                };
                let reply = opponent.choose(before.seen_from(seat).positions);
                mean(rules.rolls(seat.other(), reply).map(chance))
            }
        }
    }

    /// `None` if the question is for a person.
    pub fn computers_answer(&self, position: Position) -> Option<Answer> {
        self.is_computer(position.question.seat).then(|| self.expected_answer(position))
    }

    /// The move that the odds expect: the computer's own, or a person's best.
    pub fn expected_move(&self, standing: Standing, seat: Seat) -> Move {
        match self.expected_answer(Position { standing, question: Question::of_move(seat) }) {
            Answer::Move(choice) => choice,
            Answer::Face(_) => Move::Regular,
        }
    }

    /// The play that the odds expect: the computer's own, or a person's best.
    pub fn expected_play(&self, standing: Standing, seat: Seat, roll: Roll) -> Play {
        if standing.shifts[seat] == 0 {
            return roll.kept();
        }
        let question = Question { seat, kind: QuestionKind::Face(roll) };
        roll.played_as(self.expected_answer(Position { standing, question }).number())
    }

    fn expected_answer(&self, position: Position) -> Answer {
        let Position { standing, question: Question { seat, kind } } = position;
        if let Some(advice) = self.advice(position) {
            return advice.best();
        }
        let rival = self.habit.unwrap_or(Rival::Champion);
        let solution = match &self.tables {
            Tables::Classic(opponent, _) => {
                return Answer::Move(opponent.choose(standing.positions));
            }
            Tables::Perfect(solution) => solution,
            Tables::BestReply(reply) => &reply.perfect,
        };
        Habit { rival, seat, solution }.answer(standing, kind)
    }

    fn is_computer(&self, seat: Seat) -> bool {
        seat == Seat::Two && self.habit.is_some()
    }
}
