//! A stage's medals, and the simulated drivers who finish just inside their times.

use serde::Deserialize;

use super::time::Time;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    pub fn name(self) -> &'static str {
        ["bronze", "silver", "gold"][self as usize]
    }

    pub fn name_of(medal: Option<Self>) -> &'static str {
        medal.map_or("none", Self::name)
    }
}

/// The medals of a stage of the tour, from bronze to gold.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::highway) struct Medals {
    /// The slowest time that wins each.
    pub times: [Time; 3],
    /// The drivers who finish just inside those times.
    pub drivers: [SimulatedDriver; 3],
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SimulatedDriver {
    /// An odd seed gives a daring driver, and an even seed a cautious one.
    pub seed: u64,
    /// A driver with a speed limit never uses the boost.
    pub limit: Option<f64>,
    /// The distance from which the limit holds.
    #[serde(default)]
    pub from: f64,
}

impl SimulatedDriver {
    pub fn is_daring(self) -> bool {
        self.seed % 2 == 1
    }
}

#[derive(Debug, Clone)]
pub struct SimulatedRun {
    pub driver: SimulatedDriver,
    pub time: Time,
    pub crashes: u32,
    /// Where the car is after each tick.
    pub path: Vec<Position>,
}

#[derive(Debug, Clone, Copy)]
pub struct Position {
    pub lane: usize,
    pub distance: f64,
}
