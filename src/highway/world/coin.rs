//! A coin, which loses value as it ages.

use std::ops::Range;

/// In ticks.
const LONGER_THAN_A_STAGE: u32 = 100_000;

/// Points and seconds for the player who touches it.
#[derive(Debug, Clone, PartialEq)]
pub struct Coin {
    pub(in crate::highway) id: u64,
    pub(in crate::highway) lane: usize,
    pub(in crate::highway) distance: f64,
    pub(in crate::highway) velocity: f64,
    pub(in crate::highway) score_bonus: u32,
    pub(in crate::highway) score_decrease: u32,
    pub(in crate::highway) time_bonus: f64,
    pub(in crate::highway) time_decrease: f64,
    /// The ticks from one decrease to the next.
    pub(in crate::highway) decrease_period: u32,
    pub(in crate::highway) age: u32,
    pub(in crate::highway) lifetime: u32,
}

impl Coin {
    /// From the rear to the front.
    pub const LENGTH: f64 = 5.0;

    /// A number that no other coin of the game has.
    #[must_use]
    pub fn id(&self) -> u64 {
        self.id
    }

    /// The lane, where 0 is the leftmost.
    #[must_use]
    pub fn lane(&self) -> usize {
        self.lane
    }

    /// Where the front of the coin is.
    #[must_use]
    pub fn distance(&self) -> f64 {
        self.distance
    }

    /// The coin's velocity, which is constant.
    #[must_use]
    pub fn velocity(&self) -> f64 {
        self.velocity
    }

    /// The points that the coin is worth now.
    #[must_use]
    pub fn score_bonus(&self) -> u32 {
        self.score_bonus
    }

    /// The seconds that the coin is worth now.
    #[must_use]
    pub fn time_bonus(&self) -> f64 {
        self.time_bonus
    }

    /// The ticks since the coin appeared.
    #[must_use]
    pub fn age(&self) -> u32 {
        self.age
    }

    /// The age at which the coin expires.
    #[must_use]
    pub fn lifetime(&self) -> u32 {
        self.lifetime
    }

    /// A stage's coin, which does not move, and gives boost instead of points or time.
    pub(in crate::highway) fn of_boost(id: u64, lane: usize, distance: f64) -> Self {
        Self {
            id,
            lane,
            distance,
            velocity: 0.0,
            score_bonus: 0,
            score_decrease: 0,
            time_bonus: 0.0,
            time_decrease: 0.0,
            decrease_period: 1,
            age: 0,
            lifetime: LONGER_THAN_A_STAGE,
        }
    }

    pub(crate) fn rear(&self) -> f64 {
        self.distance - Self::LENGTH
    }

    pub(crate) fn is_within(&self, stretch: &Range<f64>) -> bool {
        self.distance >= stretch.start && self.rear() <= stretch.end
    }

    pub(in crate::highway) fn tick(&mut self, tick_length: f64) {
        self.distance += self.velocity * tick_length;
        self.age += 1;
        if self.age.is_multiple_of(self.decrease_period) {
            self.score_bonus = self.score_bonus.saturating_sub(self.score_decrease);
            self.time_bonus = (self.time_bonus - self.time_decrease).max(0.0);
        }
    }
}
