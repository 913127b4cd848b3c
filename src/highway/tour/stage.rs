//! The stages, from `assets/stages.toml`.

use std::ops::Deref;
use std::sync::{Arc, LazyLock};

use serde::Deserialize;

use super::Time;
use super::layout::{Coins, Stream, Works};
use crate::highway::Settings;
use crate::util::toml;

const CHECKPOINTS: u8 = 3;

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

/// Identifies a stage in records and recordings. A released ID never changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub struct StageId(pub u8);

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
    /// The slowest times that win bronze, silver and gold.
    medals: [Time; 3],
    /// The velocity that the player's brakes take off in a tick.
    pub braking: f64,
    pub(super) traffic: Vec<Stream>,
    #[serde(default)]
    pub works: Vec<Works>,
    pub(super) coins: Coins,
}

/// Checked stage data, which can always be laid out and driven.
#[derive(Debug, PartialEq)]
pub struct Stage(StageData);

impl Deref for Stage {
    type Target = StageData;

    fn deref(&self) -> &StageData {
        &self.0
    }
}

impl Stage {
    /// Fails with the rule that the data breaks.
    pub fn new(data: StageData) -> Result<Self, &'static str> {
        let StageData { lanes, works, .. } = &data;
        let streams = data.traffic.iter().map(|stream| stream.lane);
        let mut used = streams.chain(works.iter().map(|works| works.lane)).chain([data.start_lane]);
        let open = (0..*lanes).filter(|&lane| works.iter().all(|works| works.lane != lane));
        let checks = [
            (Settings::LANES.contains(lanes), "a stage has 1 to 12 lanes"),
            (used.all(|lane| lane < *lanes), "a lane is off the road"),
            (open.count() >= 2, "two lanes must never close"),
            (works.is_sorted_by(|a, b| a.from <= b.from), "the road works must be in order"),
            (data.medals.is_sorted_by(|a, b| a > b), "each medal must need a quicker time"),
        ];
        checks.into_iter().find(|(holds, _)| !holds).map_or(Ok(Self(data)), |(_, rule)| Err(rule))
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

    /// The stage's position in the tour's menu, from 1.
    pub fn number(&self) -> usize {
        Self::tour().iter().position(|stage| stage.id == self.id).map_or(0, |index| index + 1)
    }

    pub fn next(&self) -> Option<&'static Arc<Self>> {
        Self::tour().get(self.number())
    }

    /// The distances of the checkpoints, which cut the stage into equal parts.
    pub fn checkpoints(&self) -> impl Iterator<Item = f64> {
        (1..=CHECKPOINTS).map(|index| self.length * f64::from(index) / f64::from(CHECKPOINTS + 1))
    }

    pub fn time_for(&self, medal: Medal) -> Time {
        self.medals[medal as usize]
    }

    pub fn medal(&self, time: Time) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|&medal| time <= self.time_for(medal))
    }

    /// The lowest medal that a time does not win.
    pub fn next_medal(&self, time: Time) -> Option<Medal> {
        Medal::ALL.into_iter().find(|&medal| time > self.time_for(medal))
    }
}
