//! What the player sees of a race at one moment. The rules play an answer at once, and this file
//! spreads its events out in time.

use std::ops::Range;
use std::time::Duration;

use crate::dice::rally::CarRules;
use crate::dice::{Game, Move, RaceEvent, Roll, Seat, ShiftSource, Standing, Step};
use crate::messages;
use crate::rival::Rival;
use crate::setup::{DiceSetup, Players};
use crate::tui::prelude::*;
use crate::tui::sound::Sound;
use crate::tui::style::{Character, Rgb};

/// In seconds, like all the times here.
const TUMBLE: f64 = 0.45;
/// For how long the second die tumbles while the first car is still moving.
const OVERLAP: f64 = 0.3;
const PAN: f64 = 0.45;

pub struct Racer {
    pub name: String,
    pub color: Rgb,
    pub rival: Option<Rival>,
    /// In a classic race, the rules of a saloon with no parts.
    pub rules: CarRules,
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

fn car_color(setup: &DiceSetup, seat: Seat, theme: &Theme) -> Rgb {
    match (seat, setup.players, setup.rival) {
        (Seat::One, ..) => theme.player,
        (Seat::Two, Players::Distant, _) => theme.friend,
        (Seat::Two, _, Some(rival)) => Character::of(rival).color,
        (Seat::Two, _, None) => theme.rival,
    }
}

/// What the view is aimed at.
#[derive(Debug, Clone, Copy)]
pub struct Focus {
    pub standing: Standing,
    /// The car that it follows.
    pub seat: Seat,
}

/// A throw of a die, and the standing that it was thrown in.
#[derive(Debug, Clone, Copy)]
pub struct Throw {
    pub seat: Seat,
    pub standing: Standing,
    pub roll: Roll,
    pub has_settled: bool,
}

pub struct Scene<'a> {
    /// The game as it was at the latest question that the player has seen.
    pub game: &'a Game,
    pub racers: [Racer; 2],
    /// How the rival drives, as a sentence.
    pub habit: Option<String>,
    /// The events that the player knows of.
    pub seen: &'a [RaceEvent],
    /// The latest throw in this animation, once the car before has stopped.
    pub throw: Option<Throw>,
    pub pan_from: Focus,
    pub pan_to: Focus,
    /// How much of the pan is done, from 0 to 1.
    pub pan: f64,
}

impl<'a> Scene<'a> {
    pub fn still(setup: &DiceSetup, game: &'a Game, theme: &Theme) -> Self {
        Self::new(setup, game, game, Duration::MAX, theme)
    }

    /// The scene `age` into the animation that leads from `before` to `after`.
    pub fn new(
        setup: &DiceSetup,
        before: &'a Game,
        after: &'a Game,
        age: Duration,
        theme: &Theme,
    ) -> Self {
        let schedule = Schedule::new(before, after);
        let now = age.as_secs_f64();
        let standing = before.standing().after(&schedule.events[..schedule.ended_by(now)]);
        let seen = &after.events()[..before.events().len() + schedule.known_by(now)];
        let racers = Seat::BOTH.map(|seat| {
            let step = schedule.step_at(now, seat);
            let rival = setup.rival.filter(|_| seat == Seat::Two);
            Racer {
                name: setup.name(seat),
                color: car_color(setup, seat, theme),
                rival,
                rules: after
                    .rules()
                    .rally()
                    .map(|rules| rules.cars[seat].clone())
                    .unwrap_or_default(),
                position: position(standing.positions[seat], step, after.track().length()),
                shifts: standing.shifts[seat],
                face: last_face(seen, seat),
                step,
            }
        });
        let next_seat = after.question().map_or(leader(after.standing()), |question| question.seat);
        let first_seat = schedule.events.first().map_or(next_seat, |event| event.seat);
        Self {
            game: before,
            racers,
            habit: messages::habit_in(setup),
            seen,
            throw: schedule.throw_at(now, before.standing()),
            pan_from: Focus { standing: before.standing(), seat: first_seat },
            pan_to: Focus { standing: after.standing(), seat: next_seat },
            pan: progress(&schedule.pan, now),
        }
    }
}

fn leader(standing: Standing) -> Seat {
    if standing.positions[Seat::Two] > standing.positions[Seat::One] {
        Seat::Two
    } else {
        Seat::One
    }
}

/// Where a car is drawn that was last at rest on `spot`.
fn position(spot: u32, step: Option<(Step, f64)>, finish: u32) -> f64 {
    let on_track = |spot: u32| f64::from(spot.min(finish));
    match step.and_then(|(step, done)| Some((step.path()?, done))) {
        Some(([from, to], done)) => on_track(from) + (on_track(to) - on_track(from)) * done,
        None => on_track(spot),
    }
}

fn last_face(events: &[RaceEvent], seat: Seat) -> Option<u32> {
    events.iter().rev().filter(|event| event.seat == seat).find_map(|event| match event.step {
        Step::Roll(roll) => Some(roll.face),
        Step::Shift { face, .. } => Some(face),
        _ => None,
    })
}

/// How much of a span of time has passed, from 0 to 1.
fn progress(time: &Range<f64>, now: f64) -> f64 {
    ((now - time.start) / (time.end - time.start)).clamp(0.0, 1.0)
}

/// How long the animation from `before` to `after` takes.
pub fn length(before: &Game, after: &Game) -> Duration {
    Duration::from_secs_f64(Schedule::new(before, after).pan.end)
}

/// What is heard at once. With no animation, that is only the first event besides a roll.
pub fn first_sounds(before: &Game, after: &Game, is_animated: bool) -> Vec<Sound> {
    let sounds = sounds(before, after).into_iter();
    if is_animated {
        sounds.filter_map(|(time, sound)| time.is_zero().then_some(sound)).collect()
    } else {
        let sounds: Vec<_> = sounds.map(|(_, sound)| sound).collect();
        let first_besides_roll = sounds.iter().find(|&&sound| sound != Sound::Die);
        Vec::from_iter(first_besides_roll.or(sounds.first()).copied())
    }
}

/// What is heard while `elapsed` passes, from `age` into the animation.
pub fn sounds_after(before: &Game, after: &Game, age: Duration, elapsed: Duration) -> Vec<Sound> {
    let is_due = |time| age < time && time <= age + elapsed;
    let sounds = sounds(before, after).into_iter();
    sounds.filter_map(|(time, sound)| is_due(time).then_some(sound)).collect()
}

/// The sounds of the animation from `before` to `after`, each with its time.
fn sounds(before: &Game, after: &Game) -> Vec<(Duration, Sound)> {
    let schedule = Schedule::new(before, after);
    let timed = |(event, time): (&RaceEvent, &Range<f64>)| {
        Some((Duration::from_secs_f64(time.start), sound(event.step)?))
    };
    schedule.timed_events().filter_map(timed).collect()
}

fn sound(step: Step) -> Option<Sound> {
    Some(match step {
        Step::Roll(_) => Sound::Die,
        Step::Drive { from, to, .. } if from == to => Sound::Dud,
        Step::Drive { choice: Move::Double, .. } => Sound::Double,
        Step::Jump { from, to } if from < to => Sound::Ramp,
        Step::Jump { .. } => Sound::Oil,
        Step::Shunted { .. } => Sound::Shunt,
        Step::GainsShift { source: ShiftSource::Slipstream, .. } => Sound::Coin,
        Step::PartActs(_) => Sound::Part,
        Step::GainsShift { .. } => Sound::PartShift,
        Step::Drive { .. } | Step::RollsOn { .. } | Step::Shift { .. } => return None,
    })
}

/// When each event is shown, and when the view pans. The pan ends last.
struct Schedule<'a> {
    events: &'a [RaceEvent],
    times: Vec<Range<f64>>,
    pan: Range<f64>,
}

impl<'a> Schedule<'a> {
    fn new(before: &Game, after: &'a Game) -> Self {
        let events = &after.events()[before.events().len()..];
        let mut times = Vec::new();
        let mut end = 0.0;
        let mut first_car_stops = 0.0;
        for (index, &RaceEvent { seat, step }) in events.iter().enumerate() {
            let follows_other_car = index > 0 && events[index - 1].seat != seat;
            let overlaps = follows_other_car && matches!(step, Step::Roll(_));
            let start = if overlaps { end - OVERLAP } else { end };
            end = start + seconds(step);
            if seat == events[0].seat && step.path().is_some() {
                first_car_stops = end;
            }
            times.push(start..end);
        }
        let pan_start = f64::max(end - PAN, first_car_stops);
        Self { events, times, pan: pan_start..pan_start + PAN }
    }

    fn timed_events(&self) -> impl Iterator<Item = (&RaceEvent, &Range<f64>)> {
        self.events.iter().zip(&self.times)
    }

    /// How many events have ended.
    fn ended_by(&self, now: f64) -> usize {
        self.times.partition_point(|time| time.end <= now)
    }

    /// How many events the player knows of. A roll is not known until the die has settled.
    fn known_by(&self, now: f64) -> usize {
        let is_known = |(event, time): &(&RaceEvent, &Range<f64>)| match event.step {
            Step::Roll(_) => now >= time.end,
            _ => now >= time.start,
        };
        self.timed_events().take_while(is_known).count()
    }

    fn step_at(&self, now: f64, seat: Seat) -> Option<(Step, f64)> {
        let mut events = self.timed_events();
        let (event, time) =
            events.find(|(event, time)| event.seat == seat && time.contains(&now))?;
        Some((event.step, progress(time, now)))
    }

    fn throw_at(&self, now: f64, start: Standing) -> Option<Throw> {
        let ended = self.ended_by(now);
        (0..=ended).rev().find_map(|index| {
            let RaceEvent { seat, step: Step::Roll(roll) } = *self.events.get(index)? else {
                return None;
            };
            Some(Throw {
                seat,
                standing: start.after(&self.events[..index]),
                roll,
                has_settled: index < ended,
            })
        })
    }
}

fn seconds(step: Step) -> f64 {
    match step {
        Step::Roll(_) => TUMBLE,
        Step::Drive { from, to, .. } if from < to => 0.25 + 0.06 * f64::from((to - from).min(10)),
        Step::RollsOn { .. } => 0.35,
        _ => 0.5,
    }
}
