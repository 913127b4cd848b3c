//! One turn of a rally.

use super::CarRules;
use crate::dice::game::Progress;
use crate::dice::{Move, Play, Question, QuestionKind, RaceEvent, Seat, Standing, Step, Track};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rules {
    pub track: Track,
    pub cars: [CarRules; 2],
}

impl Rules {
    pub fn plain(track: Track) -> Self {
        Self { track, cars: [CarRules::PLAIN; 2] }
    }

    /// Rolls for a move, and returns the next question.
    pub(in crate::dice) fn roll(
        &self,
        progress: &mut Progress,
        seat: Seat,
        choice: Move,
    ) -> Question {
        let roll = progress.roll(seat, choice, &self.cars[seat].die);
        if progress.standing.shifts[seat] > 0 {
            Question { seat, kind: QuestionKind::Face(roll) }
        } else {
            self.finish_turn(progress, seat, roll.kept())
        }
    }

    /// Moves the car, and returns the question for the other car.
    pub(in crate::dice) fn finish_turn(
        &self,
        progress: &mut Progress,
        seat: Seat,
        play: Play,
    ) -> Question {
        progress.add(self.events(progress.standing, seat, play));
        Question::of_move(seat.other())
    }

    /// All that happens if a car makes this play.
    pub fn events(&self, mut standing: Standing, seat: Seat, play: Play) -> Vec<RaceEvent> {
        let mut events = self.effects(standing.positions, seat, play);
        if play.is_shifted() {
            let step = Step::Shift { roll: play.roll.face, face: play.face };
            events.insert(0, RaceEvent { seat, step });
        }
        events.retain(|&event| {
            let before = standing;
            standing.apply(event);
            // A car that holds all the shifts it can gains none.
            event.step != Step::Slipstream || standing != before
        });
        events
    }

    /// What a play leads to, whatever shifts the cars hold. It leaves out the shift that is spent.
    pub(super) fn effects(&self, positions: [u32; 2], seat: Seat, play: Play) -> Vec<RaceEvent> {
        let mut events = self.effects_alone(positions[seat], seat, play);
        if self.cars[seat].drive(play).spaces > 0 {
            let moved = Standing { positions, ..Standing::default() }.after(&events);
            events.extend(self.meeting(moved.positions, seat));
        }
        events
    }

    /// The part of the effects that does not depend on the other car.
    pub(super) fn effects_alone(&self, from: u32, seat: Seat, play: Play) -> Vec<RaceEvent> {
        let to = from + self.cars[seat].drive(play).spaces;
        self.with_landing(seat, Step::Drive { choice: play.roll.choice, from, to })
    }

    /// The shunt or the slipstream, if any, of a car that has just moved.
    fn meeting(&self, positions: [u32; 2], seat: Seat) -> Vec<RaceEvent> {
        let car = &self.cars[seat];
        let own = positions[seat];
        let other = positions[seat.other()];
        if own == other && other > 0 {
            let to = other.saturating_sub(car.shunt_distance);
            self.with_landing(seat.other(), Step::Shunted { from: other, to })
        } else if car.slipstream.contains(&other.saturating_sub(own)) {
            vec![RaceEvent { seat, step: Step::Slipstream }]
        } else {
            Vec::new()
        }
    }

    /// A step that moves a car, and then any ramp or oil that it lands on.
    fn with_landing(&self, seat: Seat, step: Step) -> Vec<RaceEvent> {
        let steps = [step].into_iter().chain(step.jump_after(&self.track));
        steps.map(|step| RaceEvent { seat, step }).collect()
    }
}
