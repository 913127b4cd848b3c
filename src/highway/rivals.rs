//! The three rivals of a stage, one for each medal. Each is a run of a simulated driver.
//!
//! On a generated stage, the rivals' runs also set the medal times.

use std::sync::Arc;

use super::autopilot::person::{CAUTIOUS, DARING, Person};
use super::tour::{Medal, Position, SimulatedDriver, SimulatedRun, Stage, Time};
use super::{Car, CarGame, Keys, Road, Settings};
use crate::rival::Rival;

/// A generated stage is driven this many times in each style to set its medals.
const DARING_RUNS: u64 = 24;
const CAUTIOUS_RUNS: u64 = 12;
/// The minimum time from gold to bronze, in milliseconds.
const MIN_SPREAD: u32 = 6000;

impl Stage {
    /// Who drives for bronze, silver and gold.
    pub fn rival_drivers(&self) -> [Rival; 3] {
        if self.seed % 2 == 1 {
            [Rival::Steady, Rival::Chaser, Rival::Champion]
        } else {
            [Rival::Gambler, Rival::Navigator, Rival::Champion]
        }
    }

    /// The runs for bronze, silver and gold. The first call simulates them, which takes up to a
    /// second on a generated stage.
    pub fn rivals(&self) -> &[SimulatedRun; 3] {
        self.rival_runs.get_or_init(|| {
            // A game shares its stage through an `Arc`, which `&self` cannot give.
            let copy = Self::new((**self).clone()).expect("the data has been checked");
            simulate_rivals(&Arc::new(copy))
        })
    }

    /// Whether [`rivals`](Self::rivals) and the medal times would return at once.
    pub fn are_rivals_ready(&self) -> bool {
        self.rival_runs.get().is_some()
    }

    /// The slowest time that wins the medal. A generated stage needs its [rivals](Self::rivals).
    pub fn time_for(&self, medal: Medal) -> Time {
        match &self.medals {
            Some(medals) => medals.times[medal as usize],
            None if !self.corners.is_empty() => self.rivals()[medal as usize].time,
            None => medal_time(&self.rivals()[medal as usize]),
        }
    }

    /// The highest medal that a time wins.
    pub fn medal(&self, time: Time) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|&medal| time <= self.time_for(medal))
    }

    /// The lowest medal that a time does not win.
    pub fn next_medal(&self, time: Time) -> Option<Medal> {
        Medal::ALL.into_iter().find(|&medal| time > self.time_for(medal))
    }
}

/// The runs for bronze, silver and gold.
fn simulate_rivals(stage: &Arc<Stage>) -> [SimulatedRun; 3] {
    if let Some(medals) = &stage.medals {
        return medals.drivers.map(|driver| simulate(stage, driver));
    }
    let daring_seeds = (0..DARING_RUNS).map(|run| 2 * run + 1);
    let cautious_seeds = (0..CAUTIOUS_RUNS).map(|run| 2 * run);
    let runs = daring_seeds
        .chain(cautious_seeds)
        .map(|seed| simulate(stage, SimulatedDriver { seed, limit: None, from: 0.0 }));
    choose_rivals(runs.collect())
}

fn simulate(stage: &Arc<Stage>, driver: SimulatedDriver) -> SimulatedRun {
    let mut game = CarGame::on_road(Settings::default(), Road::Stage(stage.clone()));
    let style = if driver.is_daring() { DARING } else { CAUTIOUS };
    let mut person = Person::new(style, driver.seed);
    let mut path = Vec::new();
    while !game.is_game_over() {
        let keys = within_speed_limit(person.keys(&game), driver, game.player());
        game.update_keystrokes(keys);
        game.tick();
        if game.ticks_played() > 0 {
            let car = game.player();
            path.push(Position { lane: car.lane(), distance: car.distance() });
        }
    }
    let crashes = game.tour().map_or(0, |tour| tour.crashes);
    SimulatedRun { driver, time: game.time(), crashes, path }
}

/// Drops the keys that would take the car over its driver's speed limit.
fn within_speed_limit(keys: Keys, driver: SimulatedDriver, car: &Car) -> Keys {
    let steering_and_brake = Keys::UP | Keys::DOWN | Keys::LEFT;
    match driver.limit.filter(|_| car.distance() >= driver.from) {
        Some(limit) if car.velocity() >= limit => keys.only(steering_and_brake),
        Some(_) => keys.only(steering_and_brake | Keys::RIGHT),
        None => keys,
    }
}

/// Picks the runs for bronze, silver and gold from all the runs on a generated stage.
fn choose_rivals(mut runs: Vec<SimulatedRun>) -> [SimulatedRun; 3] {
    runs.sort_by_key(|run| run.time);
    let (daring, cautious): (Vec<_>, Vec<_>) = runs.iter().partition(|run| run.driver.is_daring());
    // About one daring run in eight takes gold, and three cautious runs in four take bronze.
    let gold = daring[2].time.0;
    // Where cautious drivers get stuck in a queue, their time would give bronze to blind driving.
    let bronze = cautious[9].time.0.min(gold * 9 / 5).max(gold + MIN_SPREAD);
    let silver = gold.midpoint(bronze);

    // Each medal gets a run of its own, even where the traffic makes many runs alike.
    runs.dedup_by_key(|run| medal_time(run));
    let slowest_within = |limit| runs.partition_point(|run| run.time.0 <= limit) - 1;
    let third = slowest_within(bronze).max(2).min(runs.len() - 1);
    let second = slowest_within(silver).max(1).min(third.saturating_sub(1));
    let first = slowest_within(gold).min(second.saturating_sub(1));
    [third, second, first].map(|index| runs[index].clone())
}

/// The time of the medal that a generated stage's rival drives for.
fn medal_time(run: &SimulatedRun) -> Time {
    Time(run.time.0.next_multiple_of(100))
}
