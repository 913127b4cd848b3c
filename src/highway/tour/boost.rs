//! The boost: earned by near misses, coins and slides, and spent on speed.

use crate::highway::{Keys, TOP_VELOCITY};

/// The ticks of boost for a near miss, and the bonus for each earlier one in its chain.
const NEAR_MISS: u32 = 24;
const CHAIN_STEP: u32 = 6;
/// The chain bonus stops growing at this length.
const MAX_CHAIN: u32 = 4;
const COIN: u32 = 12;
/// Ticks lost when braking cancels the boost. Otherwise short pulses would be the best tactic.
const BRAKE_PENALTY: u32 = 10;

/// The velocity gained per tick while boosting, and lost per tick afterwards.
const THRUST: f64 = 3.0;
const DRAG: f64 = 1.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Boost {
    /// The ticks of boost that are left.
    pub ticks: u32,
    pub is_burning: bool,
}

impl Boost {
    pub const FULL: u32 = 200;
    pub const TOP_VELOCITY: f64 = 150.0;
    /// The ticks of boost for each lane that the car slides in a corner.
    pub const SLIDE: u32 = 30;

    pub(super) fn add_near_miss(&mut self, chain: u32) {
        self.add(NEAR_MISS + CHAIN_STEP * (chain.min(MAX_CHAIN) - 1));
    }

    pub(in crate::highway) fn add_coin(&mut self) {
        self.add(COIN);
    }

    pub(super) fn add_slides(&mut self, lanes: u32) {
        self.add(Self::SLIDE * lanes);
    }

    fn add(&mut self, ticks: u32) {
        self.ticks = (self.ticks + ticks).min(Self::FULL);
    }

    /// Runs a tick, and returns the new velocity. One press boosts until the player brakes or the
    /// boost runs out, since most terminals cannot tell whether a key is held.
    pub fn drive(&mut self, velocity: f64, keys: Keys) -> f64 {
        if self.is_burning && keys.contains(Keys::LEFT) {
            self.ticks = self.ticks.saturating_sub(BRAKE_PENALTY);
        }
        self.is_burning = (self.is_burning || keys.contains(Keys::BOOST))
            && !keys.contains(Keys::LEFT)
            && self.ticks > 0;
        if self.is_burning {
            self.ticks -= 1;
            (velocity + THRUST).min(Self::TOP_VELOCITY)
        } else {
            self.suspend(velocity)
        }
    }

    /// Runs a tick with the boost out, which keeps what it holds. Returns the new velocity.
    pub fn suspend(&mut self, velocity: f64) -> f64 {
        self.is_burning = false;
        velocity.min(TOP_VELOCITY).max(velocity - DRAG)
    }
}
