//! How each rival drives a rally. A seed keeps its race, so no answer here may change.

use super::plays::{IndexedPlay, RollPlays};
use super::{Solution, pace};
use crate::dice::solver::TOLERANCE;
use crate::dice::{Answer, Move, Position, Question, QuestionKind, Seat, Standing};
use crate::rival::Rival;

/// A rival in one car of a solved rally.
#[derive(Clone, Copy)]
pub struct Habit<'a> {
    pub rival: Rival,
    pub seat: Seat,
    pub solution: &'a Solution,
}

impl Habit<'_> {
    pub fn answer(self, standing: Standing, question: QuestionKind) -> Answer {
        let QuestionKind::Face(roll) = question else {
            return Answer::Move(self.choose_move(standing));
        };
        let plays = self.solution.car(self.seat).turns.plays.of_roll(roll);
        Answer::Face(plays.map_or(roll.face, |plays| self.choose_play(standing, plays).play.face))
    }

    pub(super) fn choose_move(self, standing: Standing) -> Move {
        let Self { rival, seat, solution } = self;
        let double_if = |condition| if condition { Move::Double } else { Move::Regular };
        match rival {
            Rival::Steady => Move::Regular,
            Rival::Gambler => Move::Double,
            Rival::Chaser => double_if(standing.positions[seat] < standing.positions[seat.other()]),
            Rival::Navigator => solution.car(seat).pace.quickest_move(standing, seat),
            Rival::Champion => {
                let position = Position { standing, question: Question::of_move(seat) };
                double_if(solution.advice(position).best() == Answer::Move(Move::Double))
            }
        }
    }

    /// Keeps the roll, unless a shift is really better. Of two equal shifts it takes the lower.
    pub(super) fn choose_play(self, standing: Standing, roll: &RollPlays) -> IndexedPlay {
        let mut best = roll.all[0];
        if standing.shifts[self.seat] == 0 {
            return best;
        }
        let tolerance = if self.rival == Rival::Navigator { pace::TOLERANCE } else { TOLERANCE };
        let mut best_merit = self.merit(standing, best);
        for &shifted in &roll.all[1..] {
            let merit = self.merit(standing, shifted);
            if merit - best_merit > tolerance {
                best = shifted;
                best_merit = merit;
            }
        }
        best
    }

    /// How much the rival likes a play.
    fn merit(self, standing: Standing, play: IndexedPlay) -> f64 {
        let car = self.solution.car(self.seat);
        let own_view = standing.seen_from(self.seat);
        match self.rival {
            Rival::Gambler => car.turns.reach(own_view, play).into(),
            Rival::Navigator => -car.pace.turns_after(standing, self.seat, play),
            Rival::Steady | Rival::Chaser | Rival::Champion => {
                let after = car.turns.standing_after(own_view, play);
                car.after_turn[after.positions].get(after.shifts)
            }
        }
    }
}
