//! A simulated human driver, on a terminal that reports no key releases.
//!
//! The cautious style pulls out with at least 0.7 s to spare, and brakes for corners. The daring style
//! pulls out late, and plans its slides. The driver has its own code for the pedals, so that a change
//! to the player's cannot move a medal.

mod pedals;

use crate::highway::autopilot::{Autopilot, Cornering, Observation, Style};
use crate::highway::{CarGame, Generator, Keys, Side};
use pedals::{FrozenPedals, Pedal};

/// 250 to 400 ms.
const REACTION_TICKS: std::ops::RangeInclusive<u32> = 10..=16;
/// Each car seems to close in this much faster, or this much slower, than it does.
const MISJUDGEMENT: f64 = 0.15;
/// 500 ms.
const REPEAT_DELAY_TICKS: u32 = 20;
/// A finger stays on a pedal for this long at least.
const SHORTEST_PRESS_TICKS: u32 = 4;

pub const CAUTIOUS: Style = Style {
    ticks_between_taps: 15,
    margin: 4.0,
    spare_ticks: 28.0,
    braking_room: 0.3,
    near_miss: 0.0,
    cornering: Cornering::Brakes,
};
/// Always pulls out late, but makes no detour for a near miss.
pub const DARING: Style = Style {
    ticks_between_taps: 15,
    margin: 2.0,
    spare_ticks: 2.0,
    braking_room: 0.5,
    near_miss: 0.12,
    cornering: Cornering::Slides,
};

pub struct Person {
    pub pilot: Autopilot,
    seed: u64,
    pedals: FrozenPedals,
    finger: Option<Finger>,
}

/// A finger that holds the key of a pedal down.
#[derive(Clone, Copy)]
struct Finger {
    pedal: Pedal,
    /// The ticks since the key went down.
    ticks: u32,
}

impl Person {
    pub fn new(style: Style, seed: u64) -> Self {
        let mut pilot = Autopilot::new();
        pilot.style = style;
        pilot.reaction_ticks = Generator::new(seed).int_in(REACTION_TICKS) as usize;
        Self { pilot, seed, pedals: FrozenPedals::default(), finger: None }
    }

    pub fn keys(&mut self, game: &CarGame) -> Keys {
        let own = game.player().velocity();
        let observation = Observation::of(game, |car| {
            let error =
                Generator::new(self.seed << 32 | car.id()).pick(&[-MISJUDGEMENT, MISJUDGEMENT]);
            own - (own - car.velocity()) * (1.0 + error)
        });
        let wanted = self.pilot.react(observation, game);
        if game.tick_number() < 0 {
            return Keys::NONE;
        }
        self.work_pedals(wanted);
        self.tap(wanted, game) | self.pedals.next_tick(game)
    }

    fn work_pedals(&mut self, wanted: Keys) {
        let pedal = if wanted.contains(Keys::LEFT) {
            Some(Pedal::Brake)
        } else if wanted.contains(Keys::RIGHT) {
            Some(Pedal::Throttle)
        } else {
            None
        };
        self.finger = match self.finger {
            Some(finger) if Some(finger.pedal) == pedal || finger.ticks < SHORTEST_PRESS_TICKS => {
                Some(Finger { ticks: finger.ticks + 1, ..finger })
            }
            _ => pedal.map(|pedal| Finger { pedal, ticks: 0 }),
        };
        // A held key sends one press, and then repeats after a delay.
        if let Some(Finger { pedal, ticks: 0 | REPEAT_DELAY_TICKS.. }) = self.finger {
            self.pedals.press(pedal);
        }
    }

    /// Returns the lane key and the boost key, if they are wanted and can act.
    fn tap(&mut self, wanted: Keys, game: &CarGame) -> Keys {
        let turn =
            [Side::Left, Side::Right].into_iter().find(|&side| wanted.contains(Keys::toward(side)));
        if turn.is_some() || wanted.contains(Keys::BOOST) {
            // Another key ends the repeats, so the pedal has to be pressed anew.
            self.pedals.interrupt_repeats();
            self.finger = None;
        }
        let steering = turn
            .filter(|&side| {
                side.of(game.player().lane(), game.highway().lanes()).is_some()
                    || game.is_catch(side)
            })
            .map_or(Keys::NONE, Keys::toward);
        let can_boost =
            game.tour().is_some_and(|tour| tour.boost.ticks > 0 && !tour.boost.is_burning);
        if can_boost && wanted.contains(Keys::BOOST) {
            self.pedals.lift();
            return steering | Keys::BOOST;
        }
        steering
    }
}
