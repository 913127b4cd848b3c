//! The stages, from `assets/stages.toml`.

use std::ops::Deref;
use std::sync::{Arc, LazyLock, OnceLock};

use jiff::civil::Date;
use serde::Deserialize;

use super::corner::Corners;
use super::layout::{Coins, Stream, Works};
use super::medals::{Medals, SimulatedRun};
use super::section::PlacedSection;
use crate::highway::{Car, Generator, Highway, Settings};
use crate::util::{calendar, toml};

const CHECKPOINTS: u8 = 3;

/// Identifies a stage in records and recordings. A released ID never changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(untagged)]
pub enum StageId {
    Tour(u8),
    /// Holds the seed.
    #[serde(skip)]
    Generated(u64),
    #[serde(skip)]
    GeneratedWithCorners(u64),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Weather {
    #[default]
    Clear,
    Rain,
    Snow,
}

/// How a generated stage differs from its place.
#[derive(Debug, Clone, PartialEq)]
pub struct Variation {
    /// The place whose light the stage has.
    pub light: &'static str,
    pub weather: Weather,
    pub sections: Vec<PlacedSection>,
}

/// A stage as `assets/stages.toml` gives it, not yet checked.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StageData {
    pub id: StageId,
    /// The name on the command line.
    pub name: String,
    pub title: String,
    /// The name of the stage's entry in `assets/places.toml`.
    pub place: String,
    pub seed: u64,
    pub lanes: usize,
    pub start_lane: usize,
    /// Where the finish line is.
    pub length: f64,
    /// The seconds on the clock.
    pub limit: f64,
    /// `None` for a generated stage, whose medal times come from simulated runs.
    pub(in crate::highway) medals: Option<Medals>,
    #[serde(skip)]
    pub variation: Option<Variation>,
    /// The velocity that the player's brakes take off in a tick.
    pub braking: f64,
    pub(super) traffic: Vec<Stream>,
    #[serde(default)]
    pub works: Vec<Works>,
    #[serde(default)]
    pub corners: Corners,
    pub(super) coins: Coins,
}

impl StageData {
    /// Fails with the first rule that the data breaks.
    fn check(&self) -> Result<(), &'static str> {
        if !Settings::LANES.contains(&self.lanes) {
            return Err("a stage has 1 to 12 lanes");
        }
        let traffic_lanes = self.traffic.iter().map(|stream| stream.lane);
        let works_lanes = self.works.iter().map(|works| works.lane);
        let mut used_lanes = traffic_lanes.chain(works_lanes).chain([self.start_lane]);
        if used_lanes.any(|lane| lane >= self.lanes) {
            return Err("a lane is off the road");
        }
        let never_closes = |lane: &usize| self.works.iter().all(|works| works.lane != *lane);
        if (0..self.lanes).filter(never_closes).count() < 2 {
            return Err("two lanes must never close");
        }
        if !self.works.is_sorted_by(|a, b| a.from <= b.from) {
            return Err("the road works must be in order");
        }
        if !self.corners.are_in_order() {
            return Err("the corners must be in order, with road between them");
        }
        if let Some(medals) = &self.medals
            && !medals.times.is_sorted_by(|a, b| a > b)
        {
            return Err("each medal must need a quicker time");
        }
        Ok(())
    }
}

/// Checked stage data, which can always be laid out and driven.
#[derive(Debug)]
pub struct Stage {
    data: StageData,
    /// The runs for bronze, silver and gold, once `highway::rivals` has simulated them.
    pub(in crate::highway) rival_runs: OnceLock<[SimulatedRun; 3]>,
}

impl PartialEq for Stage {
    fn eq(&self, other: &Self) -> bool {
        self.data == other.data
    }
}

impl Deref for Stage {
    type Target = StageData;

    fn deref(&self) -> &StageData {
        &self.data
    }
}

impl Stage {
    /// Fails with the rule that the data breaks.
    pub fn new(data: StageData) -> Result<Self, &'static str> {
        data.check()?;
        Ok(Self { data, rival_runs: OnceLock::new() })
    }

    /// The stages of the tour, in the order of its menu.
    pub fn tour() -> &'static [Arc<Self>] {
        static STAGES: LazyLock<Vec<Arc<Stage>>> = LazyLock::new(|| {
            let stages = toml::asset_list(include_str!("../../../assets/stages.toml")).into_iter();
            stages.map(|data| Arc::new(Stage::new(data).expect("a valid stage"))).collect()
        });
        &STAGES
    }

    pub fn with_id(id: StageId) -> Option<&'static Arc<Self>> {
        Self::tour().iter().find(|stage| stage.id == id)
    }

    /// The stage's position in the tour's menu, from 1. A generated stage has 0.
    pub fn number(&self) -> usize {
        Self::tour().iter().position(|stage| stage.id == self.id).map_or(0, |index| index + 1)
    }

    pub fn next(&self) -> Option<&'static Arc<Self>> {
        Self::tour().get(self.number()).filter(|_| self.number() > 0)
    }

    /// The distances of the checkpoints, which cut the stage into equal parts.
    pub fn checkpoints(&self) -> impl Iterator<Item = f64> {
        (1..=CHECKPOINTS).map(|index| self.length * f64::from(index) / f64::from(CHECKPOINTS + 1))
    }

    /// The road as it is at the start, without the player.
    pub(in crate::highway) fn lay_out(&self) -> Highway {
        let mut rng = Generator::new(self.seed);
        let mut cars: Vec<_> = self.works.iter().map(Works::car).collect();
        for stream in &self.traffic {
            stream.lay_out(&mut cars, &mut rng);
        }
        let mut road = Highway::new(self.lanes);
        for (id, car) in (Car::PLAYER_ID + 1..).zip(cars) {
            road.add(Car { id, ..car });
        }
        road.coins = self.coins.lay_out(self.length, self.lanes, &self.works, &mut rng);
        road
    }

    pub fn is_generated(&self) -> bool {
        self.variation.is_some()
    }

    /// Whether the stage is generated, and is not the daily stage of any day.
    pub fn is_random(&self) -> bool {
        self.is_generated() && self.day().is_none()
    }

    /// Another random stage of this one's kind.
    pub fn another(&self, seed: u64) -> Arc<Self> {
        if self.corners.is_empty() {
            Self::generate(seed)
        } else {
            Self::generate_with_corners(seed)
        }
    }

    /// The day whose daily stage this is, if any.
    pub fn day(&self) -> Option<Date> {
        calendar::day_of(self.seed).filter(|_| matches!(self.id, StageId::Generated(_)))
    }
}
