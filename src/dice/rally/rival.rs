//! How each rival drives a rally.

use std::cmp::Reverse;

use super::{Rules, Solution};
use crate::dice::{Answer, Move, Play, Position, QuestionKind, Roll, Seat, Standing};
use crate::rival::Rival;

pub fn rivals_answer(rival: Rival, solution: &Solution, position: Position) -> Answer {
    let Position { standing, question } = position;
    let seat = question.seat;
    let is_behind = standing.positions[seat] < standing.positions[seat.other()];
    match (rival, question.kind) {
        (Rival::Gambler, QuestionKind::Move) => Answer::Move(Move::Double),
        (Rival::Chaser, QuestionKind::Move) if is_behind => Answer::Move(Move::Double),
        (Rival::Steady | Rival::Chaser, QuestionKind::Move) => Answer::Move(Move::Regular),
        (Rival::Gambler, QuestionKind::Face(roll)) => {
            Answer::Face(farthest_play(&solution.rules, standing, seat, roll).face)
        }
        (Rival::Navigator, _) => solution.pace(seat).answer(&solution.rules, position),
        (Rival::Steady | Rival::Chaser | Rival::Champion, _) => solution.advice(position).best(),
    }
}

/// Spends a shift on anything that goes further, even past the line.
fn farthest_play(rules: &Rules, standing: Standing, seat: Seat, roll: Roll) -> Play {
    let end = |play| standing.after(&rules.events(standing, seat, play)).positions[seat];
    let plays = rules.cars[seat].plays(roll).into_iter();
    plays.min_by_key(|&play| Reverse(end(play))).unwrap_or(roll.kept())
}
