//! The classic race: both drivers choose, and then both cars move.

use super::game::Progress;
use super::{Die, Move, Position, Question, RaceEvent, Roll, Seat, Standing, Step, Track};

pub const START: Position = Position {
    standing: Standing { positions: [0, 0], shifts: [0, 0] },
    question: Question::of_move(Seat::One),
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rules {
    pub track: Track,
    pub die: Die,
}

impl Rules {
    /// Takes a driver's choice, and returns the next question.
    pub(super) fn choose(&self, progress: &mut Progress, choice: Move) -> Question {
        let Some(first_choice) = progress.hidden_choice.take() else {
            progress.hidden_choice = Some(choice);
            return Question::of_move(Seat::Two);
        };
        let faces: Vec<_> = self.die.faces().collect();
        for (seat, choice) in Seat::BOTH.into_iter().zip([first_choice, choice]) {
            let roll = Roll { choice, face: faces[progress.throw(seat) % faces.len()] };
            progress.add(vec![RaceEvent { seat, step: Step::Roll(roll) }]);
            progress.add(self.events(progress.standing, seat, roll));
        }
        Question::of_move(Seat::One)
    }

    pub(super) fn events(&self, standing: Standing, seat: Seat, roll: Roll) -> Vec<RaceEvent> {
        let from = standing.positions[seat];
        let to = from + roll.choice.spaces(roll.face);
        let drive = Step::Drive { choice: roll.choice, from, to };
        let jump =
            self.track.jump(to).filter(|_| to > from).map(|end| Step::Jump { from: to, to: end });
        let steps = [drive].into_iter().chain(jump);
        steps.map(|step| RaceEvent { seat, step }).collect()
    }
}
