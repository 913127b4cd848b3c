//! Decides for which ticks the simulated driver's pedal is down.
//!
//! Medals and rivals come from these rules, so they must never change. They share no code with
//! the player's [controls](crate::highway::controls), which may.

use crate::highway::{Car, CarGame, Keys};

/// How long a press holds a pedal down.
const TAP_TICKS: u32 = 10;
/// How long a press is remembered while its repeats may still begin.
const REPEAT_DELAY_TICKS: u32 = 29;
/// Presses that keep coming this fast are repeats.
const REPEAT_TICKS: u32 = 5;
/// Added to the braking distance.
const MARGIN: f64 = 2.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pedal {
    Brake,
    Throttle,
}

#[derive(Default)]
pub struct FrozenPedals {
    last_press: Option<Press>,
}

#[derive(Clone, Copy)]
struct Press {
    pedal: Pedal,
    ticks: u32,
    /// How many presses in a row came at the speed of repeats.
    repeats: u32,
    /// Whether braking has been needed since the press.
    is_needed: bool,
    /// Whether another key has stopped the repeats of the brake.
    is_interrupted: bool,
}

impl Press {
    fn has_expired(self) -> bool {
        let lifetime = if self.repeats >= 2 { TAP_TICKS } else { REPEAT_DELAY_TICKS };
        self.ticks >= lifetime && !self.is_interrupted
    }

    fn is_down(self) -> bool {
        self.ticks < TAP_TICKS || self.is_needed
    }
}

impl FrozenPedals {
    /// Called at most once in a tick.
    pub fn press(&mut self, pedal: Pedal) {
        let repeated = self.last_press.filter(|last| {
            last.pedal == pedal && !last.is_interrupted && last.ticks <= REPEAT_TICKS
        });
        let repeats = repeated.map_or(0, |last| last.repeats + 1);
        self.last_press =
            Some(Press { pedal, ticks: 0, repeats, is_needed: false, is_interrupted: false });
    }

    pub fn lift(&mut self) {
        self.last_press = None;
    }

    /// Some other key was pressed.
    pub fn interrupt_repeats(&mut self) {
        if let Some(brake) = self.last_press.as_mut().filter(|last| last.pedal == Pedal::Brake) {
            if brake.is_needed || brake.repeats >= 2 && brake.is_down() {
                brake.ticks = 0;
            }
            brake.is_interrupted = true;
        }
    }

    pub fn next_tick(&mut self, game: &CarGame) -> Keys {
        self.last_press.take_if(|last| last.has_expired());
        let Some(last) = &mut self.last_press else { return Keys::NONE };
        if last.pedal == Pedal::Brake {
            last.is_needed =
                is_closing(game) || !last.is_interrupted && (last.is_needed || is_boxed_in(game));
        }
        let keys = match last.pedal {
            _ if !last.is_down() => Keys::NONE,
            Pedal::Brake => Keys::LEFT,
            Pedal::Throttle => Keys::RIGHT,
        };
        last.ticks += 1;
        keys
    }
}

/// The cars in view that are, or are about to be, `lanes_away` lanes from the player.
fn cars_at(lanes_away: usize, game: &CarGame) -> impl Iterator<Item = &Car> {
    let player = game.player();
    let road = game.highway();
    let view = player.viewpoint().view();
    road.cars().filter(move |car| {
        let target = car.indicator().and_then(|side| side.of(car.lane(), road.lanes()));
        let mut lanes = target.into_iter().chain([car.lane()]);
        !car.is_player()
            && car.is_within(&view)
            && lanes.any(|lane| lane.abs_diff(player.lane()) == lanes_away)
    })
}

/// The distance needed to lose this much velocity, plus a margin.
fn braking_distance(velocity: f64, game: &CarGame) -> f64 {
    velocity * velocity / (2.0 * game.braking()) * game.settings().tick_length + MARGIN
}

/// Whether a car in the player's lane, or about to be, is slower, or too near if it slowed.
fn is_closing(game: &CarGame) -> bool {
    let player = game.player();
    let too_near = player.distance() + braking_distance(player.velocity(), game);
    let mut ahead = cars_at(0, game).filter(|car| car.distance() >= player.rear());
    ahead.any(|car| car.velocity() < player.velocity() || car.rear() < too_near)
}

/// Whether a swerve would end in a car that only braking now can avoid.
fn is_boxed_in(game: &CarGame) -> bool {
    let player = game.player();
    cars_at(1, game).any(|car| {
        if car.distance() < player.rear() {
            // Braking would let this car draw level.
            return car.velocity() > player.velocity() - f64::from(TAP_TICKS);
        }
        let closing = (player.velocity() - car.velocity()).max(0.0);
        let unbraked =
            closing * f64::from(REPEAT_DELAY_TICKS - TAP_TICKS) * game.settings().tick_length;
        car.rear() - player.distance() < braking_distance(closing, game) + unbraked
    })
}
