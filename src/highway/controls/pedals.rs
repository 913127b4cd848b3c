//! Decides for which ticks a pedal is down.
//!
//! Some terminals report when a key is released. The others send a press, then nothing for up to
//! 660 ms, then repeats, which stop when any other key is pressed. There the game cannot always
//! know whether the brake is held, so it assumes so while braking is needed. Nor can it know when
//! the throttle is let go after another key, so it locks the throttle down until the brake.

use crate::highway::{Car, CarGame, Keys};

/// How long a press holds a pedal down, if nothing else is known about the key.
const TAP_TICKS: u32 = 10;
/// A held key starts to repeat within this many ticks, allowing for some network delay.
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

#[derive(Debug, Clone, Default)]
pub struct Pedals {
    /// The pedals that are known to be down. The last one pressed wins.
    held: Vec<Pedal>,
    /// A new press counts for one tick, even if the key is released before that tick.
    new_press: Option<Pedal>,
    guess: Option<Guess>,
    /// Whether the throttle stays down until the brake, or until a real release.
    is_throttle_locked: bool,
}

/// What is known of the last press, until a real release comes.
#[derive(Debug, Clone, Copy)]
struct Guess {
    pedal: Pedal,
    ticks: u32,
    /// How many presses in a row came at the speed of repeats.
    repeats: u32,
    /// Whether braking has been needed since the press.
    is_needed: bool,
    /// Whether another key has stopped the repeats, so that their absence proves nothing.
    is_interrupted: bool,
    /// Whether the press came during a countdown, and so moves no pedal by itself.
    is_early: bool,
}

impl Guess {
    /// Whether the key could still be held, given how long ago it last repeated.
    fn may_be_held(self) -> bool {
        self.is_interrupted
            || self.ticks < if self.repeats >= 2 { TAP_TICKS } else { REPEAT_DELAY_TICKS }
    }

    fn is_down(self) -> bool {
        !self.is_early && (self.ticks < TAP_TICKS || self.is_needed)
    }

    fn is_repeating(self) -> bool {
        self.repeats >= 2 && self.ticks <= REPEAT_TICKS
    }
}

impl Pedals {
    pub fn press(&mut self, pedal: Pedal, game: &CarGame) {
        self.is_throttle_locked = match pedal {
            Pedal::Brake => false,
            // A stage is a race, so one press is enough there.
            Pedal::Throttle => self.is_throttle_locked || game.tour().is_some(),
        };
        self.new_press = Some(pedal);
        let earlier = self.guess.filter(|guess| guess.pedal == pedal && !guess.is_interrupted);
        // Several presses within one tick are a burst on a slow link, and do not count as repeats.
        let repeats = earlier
            .filter(|guess| guess.ticks <= REPEAT_TICKS)
            .map_or(0, |guess| guess.repeats + u32::from(guess.ticks > 0));
        self.guess = Some(Guess {
            pedal,
            ticks: 0,
            repeats,
            is_needed: false,
            is_interrupted: false,
            is_early: false,
        });
    }

    /// A press during a countdown counts only toward locking or unlocking the throttle.
    pub fn press_early(&mut self, pedal: Pedal, game: &CarGame) {
        self.press(pedal, game);
        self.new_press = None;
        self.guess = self.guess.map(|guess| Guess { is_early: true, ..guess });
    }

    /// Puts the throttle down until the brake, as a press on the tour does.
    pub fn lock_throttle(&mut self) {
        self.is_throttle_locked = true;
    }

    /// The pedal is known to be down, until it is released.
    pub fn hold(&mut self, pedal: Pedal) {
        self.unhold(pedal);
        self.held.push(pedal);
    }

    /// The pedal is no longer known to be down, so the guess applies again.
    pub fn unhold(&mut self, pedal: Pedal) {
        self.held.retain(|&held| held != pedal);
    }

    pub fn release(&mut self, pedal: Pedal) {
        self.unhold(pedal);
        self.guess.take_if(|guess| guess.pedal == pedal);
        if pedal == Pedal::Throttle {
            self.is_throttle_locked = false;
        }
    }

    /// Called when releases may be missed. A locked throttle stays down, unless it awaits one.
    pub fn forget_keys(&mut self) {
        let is_throttle_locked = self.is_throttle_locked && !self.held.contains(&Pedal::Throttle);
        *self = Self { is_throttle_locked, ..Self::default() };
    }

    /// Called on a boost, which a brake that is only guessed to be down would cancel at once.
    pub fn forget_guess(&mut self) {
        self.new_press = None;
        self.guess = None;
    }

    /// Some other key was pressed.
    pub fn interrupt_repeats(&mut self) {
        let Some(guess) = &mut self.guess else { return };
        match guess.pedal {
            Pedal::Throttle => self.is_throttle_locked |= guess.is_repeating(),
            Pedal::Brake => {
                // Braking that is under way goes on through a swerve.
                if guess.is_needed || guess.repeats >= 2 && guess.is_down() {
                    guess.ticks = 0;
                }
                guess.is_interrupted = true;
            }
        }
    }

    pub fn next_tick(&mut self, game: &CarGame) -> Keys {
        let guessed = self.guessed(game);
        let locked = self.is_throttle_locked.then_some(Pedal::Throttle);
        match self.new_press.take().or(guessed).or(self.held.last().copied()).or(locked) {
            Some(Pedal::Brake) => Keys::LEFT,
            Some(Pedal::Throttle) => Keys::RIGHT,
            None => Keys::NONE,
        }
    }

    fn guessed(&mut self, game: &CarGame) -> Option<Pedal> {
        self.guess.take_if(|guess| !guess.may_be_held());
        let guess = self.guess.as_mut()?;
        if guess.pedal == Pedal::Brake {
            // Once needed, the brake stays down until the repeats would begin. After a swerve no
            // repeats will come, so the brake is down only while closing on a car.
            guess.is_needed = if guess.is_interrupted {
                is_closing(game)
            } else {
                guess.is_needed || is_closing(game) || is_boxed_in(game)
            };
        }
        let is_down = guess.is_down();
        guess.ticks = guess.ticks.saturating_add(1);
        is_down.then_some(guess.pedal)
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
pub(super) fn is_closing(game: &CarGame) -> bool {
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
