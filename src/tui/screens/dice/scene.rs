//! What the player sees of a race at one moment. The rules play an answer at once, and this file
//! spreads its events out in time.

use std::ops::Range;

use crate::dice::{Contest, Event, Move, Rival, Standing, Step};
use crate::messages;
use crate::setup::DiceSetup;
use crate::tui::screens::prelude::*;

/// In seconds, like all the times here.
const TUMBLE: f64 = 0.45;
/// For how long the second die tumbles while the first car is still moving.
const OVERLAP: f64 = 0.3;
const PAN: f64 = 0.45;

pub struct Racer {
    pub name: &'static str,
    pub color: Rgb,
    pub rival: Option<Rival>,
    /// Between two spots while the car moves, and never past the finish.
    pub position: f64,
    pub shifts: usize,
    /// What the car's die shows, once it has been thrown.
    pub face: Option<u32>,
    /// What is happening to the car, and how much of that is done, from 0 to 1.
    pub step: Option<(Step, f64)>,
}

impl Racer {
    pub fn spot(&self) -> u32 {
        round(self.position).unsigned_abs()
    }
}

pub struct Scene<'a> {
    /// The race as it was at the latest question that the player has seen.
    pub contest: &'a Contest,
    pub racers: [Racer; 2],
    /// The events that the player knows of.
    pub seen: &'a [Event],
    /// What the view pans from and to: the cars' places, and the seat that it follows.
    pub views: [(Standing, usize); 2],
    /// How much of the pan is done, from 0 to 1.
    pub pan: f64,
}

impl<'a> Scene<'a> {
    /// The scene `age` into the animation that leads from `before` to `after`.
    pub fn new(
        setup: &DiceSetup,
        [before, after]: [&'a Contest; 2],
        age: Duration,
        theme: &Theme,
    ) -> Self {
        let (events, now) = (&after.events[before.events.len()..], age.as_secs_f64());
        let (times, pan) = schedule(events);
        let progress =
            |time: &Range<f64>| ((now - time.start) / (time.end - time.start)).clamp(0.0, 1.0);
        let standing =
            before.standing().after(&events[..times.partition_point(|time| time.end <= now)]);
        // A roll is not known until the die has settled.
        let is_known = |(event, time): &(&Event, &Range<f64>)| {
            now >= if matches!(event.step, Step::Roll { .. }) { time.end } else { time.start }
        };
        let seen = &after.events
            [..before.events.len() + events.iter().zip(&times).take_while(is_known).count()];

        let racers = [0, 1].map(|seat| {
            let current = events
                .iter()
                .zip(&times)
                .find(|(event, time)| event.seat == seat && time.contains(&now));
            let step = current.map(|(event, time)| (event.step, progress(time)));
            let still = ([standing.positions[seat]; 2], 0.0);
            let (path, done) =
                step.and_then(|(step, done)| Some((step.path()?, done))).unwrap_or(still);
            let [from, to] = path.map(|spot| f64::from(spot.min(after.track.length())));
            let face =
                seen.iter().rev().filter(|event| event.seat == seat).find_map(|event| match event
                    .step
                {
                    Step::Roll { roll: face, .. } | Step::Shift { face, .. } => Some(face),
                    _ => None,
                });
            let rival = setup.rival.filter(|_| seat == 1);
            Racer {
                name: rival.map_or(messages::driver(setup.players, seat), Rival::driver),
                color: rival.map_or(theme.racer(seat), |rival| Character::of(rival).color),
                rival,
                position: from + (to - from) * done,
                shifts: standing.shifts[seat],
                face,
                step,
            }
        });
        let leader = usize::from(after.standing().positions[1] > after.standing().positions[0]);
        let next_seat = after.question.map_or(leader, |question| question.seat);
        let first_seat = events.first().map_or(next_seat, |event| event.seat);
        let views = [(before.standing(), first_seat), (after.standing(), next_seat)];
        Self { contest: before, racers, seen, views, pan: progress(&pan) }
    }

    /// The events of this animation that the player knows of.
    pub fn new_events(&self) -> &[Event] {
        &self.seen[self.contest.events.len()..]
    }

    /// Whether the second car's die has settled in this animation.
    pub fn has_rival_rolled(&self) -> bool {
        self.new_events()
            .iter()
            .any(|event| matches!(event, Event { seat: 1, step: Step::Roll { .. } }))
    }
}

/// How long the animation from `before` to `after` takes.
pub fn length(before: &Contest, after: &Contest) -> Duration {
    Duration::from_secs_f64(schedule(&after.events[before.events.len()..]).1.end)
}

/// The sounds of the animation from `before` to `after`, each with its time.
pub fn sounds(before: &Contest, after: &Contest) -> impl Iterator<Item = (Duration, Sound)> {
    let events = &after.events[before.events.len()..];
    events.iter().zip(schedule(events).0).filter_map(|(event, time)| {
        let sound = match event.step {
            Step::Roll { .. } => Sound::Die,
            Step::Drive { from, to, .. } if from == to => Sound::Dud,
            Step::Drive { choice: Move::Double, .. } => Sound::Double,
            Step::Jump { from, to } if from < to => Sound::Ramp,
            Step::Jump { .. } => Sound::Oil,
            Step::Shunted { .. } => Sound::Shunt,
            Step::Slipstream => Sound::Coin,
            Step::Drive { .. } | Step::Shift { .. } => return None,
        };
        Some((Duration::from_secs_f64(time.start), sound))
    })
}

/// When each event is shown, and when the view pans. The pan ends last.
fn schedule(events: &[Event]) -> (Vec<Range<f64>>, Range<f64>) {
    let (mut times, mut end, mut first_car_stops) = (Vec::new(), 0.0, 0.0);
    for (index, &Event { seat, step }) in events.iter().enumerate() {
        let follows_other_car = index > 0 && events[index - 1].seat != seat;
        let start = if matches!(step, Step::Roll { .. }) && follows_other_car {
            end - OVERLAP
        } else {
            end
        };
        end = start
            + match step {
                Step::Roll { .. } => TUMBLE,
                Step::Drive { from, to, .. } if from < to => {
                    0.25 + 0.06 * f64::from((to - from).min(10))
                }
                _ => 0.5,
            };
        if seat == events[0].seat && step.path().is_some() {
            first_car_stops = end;
        }
        times.push(start..end);
    }
    let pan = f64::max(end - PAN, first_car_stops);
    (times, pan..pan + PAN)
}
