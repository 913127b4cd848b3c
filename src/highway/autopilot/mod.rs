//! A computer driver with a player's limits: the keys, the view, the radar and a reaction time.

mod forecast;
mod observation;
pub mod person;
mod reactive;
mod route;
mod style;

use std::collections::VecDeque;

use super::{Car, CarGame, Keys, TICKS_PER_SECOND, TOP_VELOCITY};
use crate::util::num::to_f64;
use forecast::Course;
pub use observation::Observation;
use reactive::ReactiveDriver;
pub use style::{Cornering, Style};

#[derive(Debug, Clone)]
pub struct Autopilot {
    pub style: Style,
    pub top_velocity: f64,
    pub reaction_ticks: usize,
    /// The observations that the autopilot has not yet reacted to, oldest first.
    pending: VecDeque<Observation>,
    ticks_since_tap: u32,
}

impl Autopilot {
    pub fn new() -> Self {
        Self {
            style: Style::DARING,
            top_velocity: TOP_VELOCITY,
            reaction_ticks: TICKS_PER_SECOND as usize / 4,
            pending: VecDeque::new(),
            ticks_since_tap: 0,
        }
    }

    /// The keys for the next tick. Call this once before each tick.
    pub fn keys(&mut self, game: &CarGame) -> Keys {
        self.react(Observation::of(game, Car::velocity), game)
    }

    /// Queues the new observation, and acts on the one from a reaction time ago. The autopilot's
    /// own lane and speed need no delay, since they follow from its keys.
    pub fn react(&mut self, observation: Observation, game: &CarGame) -> Keys {
        self.pending.push_back(observation);
        if self.pending.len() <= self.reaction_ticks {
            return Keys::NONE;
        }
        // Nothing moves during the countdown.
        let moving_ticks = self.reaction_ticks.min(game.ticks_played() as usize);
        let elapsed = to_f64(moving_ticks) * game.settings.tick_length;
        let mut observation = self.pending.pop_front().unwrap_or_default().after(elapsed);

        self.ticks_since_tap += 1;
        let wait = self.style.ticks_between_taps.saturating_sub(self.ticks_since_tap);
        let keys = route::keys(&observation, game, self.style, wait).unwrap_or_else(|| {
            // When there is no route through a stage's traffic, ignore the coins.
            observation.coins.retain(|_| game.tour().is_none());
            let course = Course::new(game, self.style);
            let top = self.top_velocity.min(course.max_velocity(game.player().distance, 0.0));
            let driver = ReactiveDriver::new(&observation, game, self.style, top);
            let catch = course.due_catch().filter(|&side| wait == 0 && driver.can_steer(side));
            catch.map_or_else(|| driver.keys(wait == 0), Keys::toward)
        });
        if keys.contains(Keys::UP) || keys.contains(Keys::DOWN) {
            self.ticks_since_tap = 0;
        }
        keys
    }
}
