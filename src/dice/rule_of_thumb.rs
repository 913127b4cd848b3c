//! Simple ways to drive a rally, which the puzzles must not reward. A date keeps its puzzles, so
//! these must not change.

use super::{Answer, Move, Play, Position, Rules};
use crate::util::num::{mean, to_f64};

/// What a thoughtful driver takes a shift to be worth, in spots.
const SHIFT_SPOTS: f64 = 6.0;
/// More than any lead.
const FINISH_WORTH: f64 = 60.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RuleOfThumb {
    /// Go as far as possible.
    Farthest,
    /// Make the lead as large as possible, counting the shifts too.
    LargestLead,
}

impl RuleOfThumb {
    /// How good an answer looks by this rule. For a move, that is the mean over its rolls.
    pub fn merit(self, rules: &Rules, position: Position, answer: Answer) -> f64 {
        let Position { standing, question } = position;
        let of_play = |play| self.merit_of_play(rules, position, play);
        let of_roll = |roll| {
            let plays = rules.plays(standing, question.seat, roll).into_iter();
            plays.map(of_play).fold(f64::MIN, f64::max)
        };
        let of_move = |choice: Move| mean(rules.rolls(question.seat, choice).map(of_roll));
        match answer {
            Answer::Move(choice) => of_move(choice),
            Answer::Face(face) => question.roll().map_or(0.0, |roll| of_play(roll.played_as(face))),
        }
    }

    /// Of answers that look equally good, this takes the first, which spends nothing.
    pub fn answer(self, rules: &Rules, position: Position) -> Answer {
        let merit = |answer| self.merit(rules, position, answer);
        let answers = rules.answers(position);
        answers
            .iter()
            .fold(answers[0], |best, &next| if merit(next) > merit(best) { next } else { best })
    }

    fn merit_of_play(
        self,
        rules: &Rules,
        Position { standing, question }: Position,
        play: Play,
    ) -> f64 {
        let seat = question.seat;
        let end = rules.end(standing, seat, play);
        let after = standing.after(&rules.events(standing, seat, play));
        let worth =
            |seat| f64::from(after.positions[seat]) + SHIFT_SPOTS * to_f64(after.shifts[seat]);
        match self {
            Self::Farthest => end.into(),
            Self::LargestLead if end == rules.track().length() => FINISH_WORTH,
            Self::LargestLead => worth(seat) - worth(seat.other()),
        }
    }
}
