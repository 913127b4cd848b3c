//! One turn of a rally.

use super::CarRules;
use super::part::{Effect, Trigger};
use crate::dice::game::Progress;
use crate::dice::{
    Move, Play, Question, QuestionKind, RaceEvent, Roll, Seat, Standing, Step, Track,
};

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
        let car = &self.cars[seat];
        let side = progress.throw(seat);
        let roll = Roll { choice, face: car.die[side] };
        let loaded =
            car.part(Effect::Die(car.die)).filter(|_| roll.face != CarRules::PLAIN.die[side]);
        progress.add(events_of_seat(seat, [Some(Step::Roll(roll)), loaded.map(Step::PartActs)]));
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
        let mut events = self.events_ignoring_shifts(standing.positions, seat, play);
        if play.is_shifted() {
            let step = Step::Shift { roll: play.roll.face, face: play.face };
            events.insert(0, RaceEvent { seat, step });
        }
        events.retain(|&event| {
            let before = standing;
            standing.apply(event);
            // A car that holds all the shifts it can gains none, and an empty one loses none.
            !event.step.gains_shift() || standing != before
        });
        events
    }

    /// What a play leads to, whatever shifts the cars hold. It leaves out the shift that is spent.
    pub(super) fn events_ignoring_shifts(
        &self,
        positions: [u32; 2],
        seat: Seat,
        play: Play,
    ) -> Vec<RaceEvent> {
        let mut events = self.events_ignoring_rival(positions[seat], seat, play);
        let moved = Standing { positions, ..Standing::default() }.after(&events);
        if self.cars[seat].drive(play).spaces > 0 && moved.positions[seat] < self.track.length() {
            events.extend(self.meeting(moved.positions, seat));
            events.extend(self.overtaking([positions, moved.positions], seat));
        }
        events
    }

    /// The events of a play that do not depend on the other car.
    pub(super) fn events_ignoring_rival(
        &self,
        from: u32,
        seat: Seat,
        play: Play,
    ) -> Vec<RaceEvent> {
        let car = &self.cars[seat];
        let drive = car.drive(play);
        let to = from + drive.spaces;
        let mut steps: Vec<_> = car.parts_used(play).map(Step::PartActs).collect();
        steps.push(Step::Drive { choice: play.roll.choice, from, to });
        if to > from && to < self.track.length() {
            steps.extend(self.landing(to, seat).into_iter().flatten());
            steps.extend(drive.earning_part.map(Step::PartEarnsShift));
        }
        steps.into_iter().map(|step| RaceEvent { seat, step }).collect()
    }

    /// What any ramp or oil on this spot does to a car that lands on it.
    fn landing(&self, spot: u32, seat: Seat) -> [Option<Step>; 2] {
        let Some(to) = self.track.jump(spot) else {
            return [None; 2];
        };
        let is_oil = to < spot;
        let grip = self.cars[seat].part(Effect::IgnoresOil).filter(|_| is_oil);
        let jump = grip.map_or(Step::Jump { from: spot, to }, Step::PartActs);
        [Some(jump), self.earning(seat, if is_oil { Trigger::Oil } else { Trigger::Ramp })]
    }

    /// The shunt or the slipstream, if any, of a car that has just moved.
    fn meeting(&self, positions: [u32; 2], seat: Seat) -> Vec<RaceEvent> {
        let own = positions[seat];
        let other = positions[seat.other()];
        if own == other && other > 0 {
            self.shunt(other, seat)
        } else if self.cars[seat].slipstream.contains(&other.saturating_sub(own)) {
            vec![RaceEvent { seat, step: Step::Slipstream }]
        } else {
            Vec::new()
        }
    }

    /// The car in `seat` has landed on the other car, on the spot `from`.
    fn shunt(&self, from: u32, seat: Seat) -> Vec<RaceEvent> {
        let car = &self.cars[seat];
        let victim = seat.other();
        let to = from.saturating_sub(car.shunt_distance);
        let harder = car.part(Effect::ShuntDistance(car.shunt_distance));
        let [jump, earned_by_jump] = self.landing(to, victim);
        [
            events_of_seat(seat, [harder.map(Step::PartActs)]),
            events_of_seat(victim, [Some(Step::Shunted { from, to }), jump]),
            events_of_seat(seat, [car.part(Effect::StealsShift).map(Step::PartStealsShift)]),
            events_of_seat(victim, [self.earning(victim, Trigger::Shunted), earned_by_jump]),
        ]
        .concat()
    }

    /// `before` and `after` are the positions around the car's own move.
    fn overtaking(&self, [before, after]: [[u32; 2]; 2], seat: Seat) -> Option<RaceEvent> {
        let has_overtaken =
            before[seat] < before[seat.other()] && after[seat] > after[seat.other()];
        let step = self.earning(seat, Trigger::Overtake).filter(|_| has_overtaken)?;
        Some(RaceEvent { seat, step })
    }

    fn earning(&self, seat: Seat, trigger: Trigger) -> Option<Step> {
        self.cars[seat].part(Effect::EarnsShift(trigger)).map(Step::PartEarnsShift)
    }
}

/// The events of the steps that happen.
fn events_of_seat<const N: usize>(seat: Seat, steps: [Option<Step>; N]) -> Vec<RaceEvent> {
    steps.into_iter().flatten().map(|step| RaceEvent { seat, step }).collect()
}
