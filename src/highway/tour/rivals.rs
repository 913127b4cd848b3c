//! The three rivals of a stage, one for each medal. Each is a run of a simulated driver.

use std::sync::Arc;

use serde::Deserialize;

use super::{Stage, Time};
use crate::dice::Rival;
use crate::highway::autopilot::person::{CAUTIOUS, DARING, Person};
use crate::highway::{CarGame, Keys, Road, Settings};

/// A generated stage is driven this many times in each style to set its medals.
const DARING_RUNS: u64 = 24;
const CAUTIOUS_RUNS: u64 = 12;
/// In milliseconds, from gold to bronze.
const LEAST_SPREAD: u32 = 6000;

/// The medals of a stage of the tour, from bronze to gold.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Medals {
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

#[derive(Debug, Clone)]
pub struct SimulatedRun {
    pub time: Time,
    /// The car's lane and distance after each tick.
    pub path: Vec<(usize, f64)>,
}

pub fn simulate(
    stage: &Arc<Stage>,
    SimulatedDriver { seed, limit, from }: SimulatedDriver,
) -> SimulatedRun {
    let mut game = CarGame::on_road(Settings::default(), Road::Stage(stage.clone()));
    let mut person = Person::new(if seed % 2 == 1 { DARING } else { CAUTIOUS }, seed);
    let mut path = Vec::new();
    while !game.is_game_over() {
        let (keys, others) = (person.keys(&game), Keys::UP | Keys::DOWN | Keys::LEFT);
        game.update_keystrokes(match limit.filter(|_| game.player().distance() >= from) {
            Some(limit) if game.player().velocity() >= limit => keys.only(others),
            Some(_) => keys.only(others | Keys::RIGHT),
            None => keys,
        });
        game.tick();
        path.extend(
            (game.ticks_played() > 0).then(|| (game.player().lane(), game.player().distance())),
        );
    }
    SimulatedRun { time: game.time(), path }
}

/// The runs for bronze, silver and gold.
pub(super) fn runs(stage: &Arc<Stage>) -> [SimulatedRun; 3] {
    if let Some(medals) = &stage.medals {
        return medals.drivers.map(|driver| simulate(stage, driver));
    }
    let drivers =
        (0..DARING_RUNS).map(|run| 2 * run + 1).chain((0..CAUTIOUS_RUNS).map(|run| 2 * run));
    let mut runs: Vec<_> = drivers
        .map(|driver| {
            (driver, simulate(stage, SimulatedDriver { seed: driver, limit: None, from: 0.0 }))
        })
        .collect();
    runs.sort_by_key(|(_, run)| run.time);
    let nth_best = |style, place| {
        runs.iter()
            .filter(|(driver, _)| driver % 2 == style)
            .nth(place)
            .map_or(0, |(_, run)| run.time.0)
    };
    // About one daring run in eight takes gold, and three cautious runs in four take bronze.
    let gold = nth_best(1, 2);
    // Where cautious drivers get stuck in a queue, their time would give bronze to blind driving.
    let bronze = nth_best(0, 9).min(gold * 9 / 5).max(gold + LEAST_SPREAD);
    runs.dedup_by_key(|(_, run)| medal_time(run));
    let slowest_within = |limit| runs.partition_point(|(_, run)| run.time.0 <= limit) - 1;
    // Each medal gets a run of its own, even where the traffic makes many runs alike.
    let third = slowest_within(bronze).max(2).min(runs.len() - 1);
    let second = slowest_within(gold.midpoint(bronze)).max(1).min(third.saturating_sub(1));
    let first = slowest_within(gold).min(second.saturating_sub(1));
    [third, second, first].map(|index| runs[index].1.clone())
}

/// The time of the medal that a generated stage's rival drives for.
pub(super) fn medal_time(run: &SimulatedRun) -> Time {
    Time(run.time.0.next_multiple_of(100))
}

impl Stage {
    /// Who drives for bronze, silver and gold.
    pub fn rival_drivers(&self) -> [Rival; 3] {
        if self.seed % 2 == 1 {
            [Rival::Steady, Rival::Chaser, Rival::Champion]
        } else {
            [Rival::Gambler, Rival::Navigator, Rival::Champion]
        }
    }
}
