//! The exact chances of either game, and the computer's answers that come from them.

mod advice;
mod fixed_point;
mod grid;
mod odds;

use std::sync::Arc;

use super::{Answer, Opponent, Outcome, Play, Position, Roll, Rules, Seat, Standing, rally};
use crate::rival::Rival;
use crate::util::num::mean;
pub use advice::{Advice, Chances};
pub use grid::{Grid, Steps};
pub use odds::Odds;

/// Cheap to clone.
#[derive(Debug, Clone)]
pub enum Solver {
    Classic(Arc<Opponent>, Arc<Odds>),
    /// Nobody knows how a person will drive, so each is graded against the strongest rival.
    ClassicForTwo(Arc<Opponent>, Arc<Odds>),
    Rally(Arc<rally::Solution>),
}

impl Solver {
    /// Takes some milliseconds, so the full screen calls it in the background.
    pub fn new(rules: &Rules, rival: Option<Rival>) -> Self {
        match rules {
            Rules::Classic(rules) => {
                let opponent = Opponent::new(rival.unwrap_or(Rival::Champion), &rules.track);
                let odds = Odds::solve(&rules.track, rules.die, &opponent);
                match rival {
                    Some(_) => Self::Classic(opponent.into(), odds.into()),
                    None => Self::ClassicForTwo(opponent.into(), odds.into()),
                }
            }
            Rules::Rally(rules) => Self::Rally(rally::Solution::new(rules.clone()).into()),
        }
    }

    /// The chances of each answer, for the driver who is asked. A classic rival gets none.
    pub fn advice(&self, position: Position) -> Option<Advice> {
        match (self, position.question.seat) {
            (Self::Classic(..), Seat::Two) => None,
            (Self::Classic(_, odds) | Self::ClassicForTwo(_, odds), seat) => {
                Some(odds.advice(position.standing.seen_from(seat).positions))
            }
            (Self::Rally(solution), _) => Some(solution.advice(position)),
        }
    }

    /// A car's chance to win once it has made this play, with best play afterwards.
    pub fn chance_of_play(
        &self,
        rules: &Rules,
        standing: Standing,
        seat: Seat,
        play: Play,
    ) -> Option<f64> {
        match self {
            Self::Rally(solution) => Some(solution.chance_of_play(standing, seat, play)),
            Self::Classic(..) if seat == Seat::Two => None,
            Self::Classic(opponent, odds) | Self::ClassicForTwo(opponent, odds) => {
                let own = rules.end(standing, seat, play);
                let chance = |roll: Roll| {
                    let positions = [own, rules.end(standing, seat.other(), roll.kept())];
                    match rules.track().outcome(positions) {
                        Some(outcome) => f64::from(outcome == Outcome::Win),
                        None => odds.advice(positions).win(),
                    }
                };
                let reply = opponent.choose(standing.seen_from(seat).positions);
                Some(mean(rules.rolls(seat.other(), reply).map(chance)))
            }
        }
    }

    /// What a rival answers.
    pub fn rivals_answer(&self, rival: Rival, position: Position) -> Option<Answer> {
        match self {
            Self::Classic(opponent, _) => {
                Some(Answer::Move(opponent.choose(position.standing.positions)))
            }
            Self::Rally(solution) => Some(rally::rivals_answer(rival, solution, position)),
            Self::ClassicForTwo(..) => None,
        }
    }
}
