//! One turn of a rally.

use super::{CarRules, Effect, Trigger};
use crate::dice::game::Progress;
use crate::dice::{
    Move, Play, Position, Question, QuestionKind, RaceEvent, Roll, Seat, ShiftSource, Standing,
    Step, Track,
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rules {
    pub track: Track,
    pub cars: [CarRules; 2],
}

/// What a car does to the other by stopping near it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Contact {
    Shunt,
    Slipstream,
}

impl Rules {
    pub fn plain(track: Track) -> Self {
        Self { track, cars: [CarRules::PLAIN; 2] }
    }

    pub fn start(&self) -> Position {
        let shifts = self.cars.each_ref().map(|car| car.start_shifts);
        let standing = Standing { positions: [0, 0], shifts };
        Position { standing, question: Question::of_move(Seat::One) }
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
        let loaded = car.part(Effect::FirstFace(roll.face)).filter(|_| side == 0);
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
            let meeting = match self.contact(moved.positions, seat) {
                Some(Contact::Shunt) => self.shunt(moved.positions[seat.other()], seat),
                Some(Contact::Slipstream) => {
                    events_of_seat(seat, [Some(self.cars[seat].gain(ShiftSource::Slipstream))])
                }
                None => events_of_seat(seat, [self.overtaking([positions, moved.positions], seat)]),
            };
            events.extend(meeting);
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
            let Landing { roll_on, jump, earning } = self.landing(to, seat);
            steps.extend([roll_on, jump, earning].into_iter().flatten());
        }
        if to < self.track.length() {
            steps.extend(drive.earning.map(|source| car.gain(source)));
        }
        steps.into_iter().map(|step| RaceEvent { seat, step }).collect()
    }

    /// What any ramp or oil does to a car that lands on this spot.
    fn landing(&self, spot: u32, seat: Seat) -> Landing {
        let car = &self.cars[seat];
        let rolls_on = self.track.jump(spot).is_none() && car.model.has(Effect::RollsOn);
        let from = spot + u32::from(rolls_on);
        let Some(to) = self.track.jump(from) else {
            return Landing::default();
        };
        let is_oil = to < from;
        if !is_oil && car.model.has(Effect::IgnoresRamps) {
            return Landing::default();
        }
        let grip = car.part(Effect::IgnoresOil).filter(|_| is_oil);
        Landing {
            roll_on: rolls_on.then_some(Step::RollsOn { from: spot, to: from }),
            jump: Some(grip.map_or(Step::Jump { from, to }, Step::PartActs)),
            earning: self.earning(seat, if is_oil { Trigger::Oil } else { Trigger::Ramp }),
        }
    }

    /// What the car in `seat` does to the other, if it has just moved and stops in these positions.
    pub fn contact(&self, positions: [u32; 2], seat: Seat) -> Option<Contact> {
        let own = positions[seat];
        let other = positions[seat.other()];
        let car = &self.cars[seat];
        let is_in_reach = own.abs_diff(other) <= car.shunt_reach && other > 0;
        if is_in_reach && !self.cars[seat.other()].model.has(Effect::IgnoresShunts) {
            return Some(Contact::Shunt);
        }
        car.slipstream.contains(&other.saturating_sub(own)).then_some(Contact::Slipstream)
    }

    /// The car in `seat` shunts the other car, which is on the spot `from`.
    fn shunt(&self, from: u32, seat: Seat) -> Vec<RaceEvent> {
        let car = &self.cars[seat];
        let victim = seat.other();
        let to = from.saturating_sub(car.shunt_distance);
        let harder = car.part_where(|effect| matches!(effect, Effect::ShuntDistance(_)));
        let theft = car.part(Effect::StealsShift).map(|part| car.gain(ShiftSource::Theft(part)));
        let Landing { roll_on, jump, earning } = self.landing(to, victim);
        [
            events_of_seat(seat, [harder.map(Step::PartActs)]),
            events_of_seat(victim, [Some(Step::Shunted { from, to }), roll_on, jump]),
            events_of_seat(seat, [theft]),
            events_of_seat(victim, [self.earning(victim, Trigger::Shunted), earning]),
        ]
        .concat()
    }

    /// `before` and `after` are the positions around the car's own move.
    fn overtaking(&self, [before, after]: [[u32; 2]; 2], seat: Seat) -> Option<Step> {
        let has_overtaken =
            before[seat] < before[seat.other()] && after[seat] > after[seat.other()];
        self.earning(seat, Trigger::Overtake).filter(|_| has_overtaken)
    }

    fn earning(&self, seat: Seat, trigger: Trigger) -> Option<Step> {
        let car = &self.cars[seat];
        car.part(Effect::EarnsShift(trigger)).map(|part| car.gain(ShiftSource::Part(part)))
    }
}

/// The steps that follow from the spot where a car lands.
#[derive(Default)]
struct Landing {
    roll_on: Option<Step>,
    jump: Option<Step>,
    earning: Option<Step>,
}

/// The events of the steps that happen.
fn events_of_seat<const N: usize>(seat: Seat, steps: [Option<Step>; N]) -> Vec<RaceEvent> {
    steps.into_iter().flatten().map(|step| RaceEvent { seat, step }).collect()
}
