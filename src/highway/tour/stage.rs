//! The stages, from `assets/stages.toml`.

use std::ops::Deref;
use std::sync::{Arc, LazyLock, OnceLock};

use jiff::civil::Date;
use serde::Deserialize;

use super::Time;
use super::generate::Section;
use super::layout::{Coins, Stream, Works};
use super::rivals::{self, Medals, SimulatedRun};
use crate::highway::Settings;
use crate::util::{calendar, toml};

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
#[serde(untagged)]
pub enum StageId {
    Tour(u8),
    /// Holds the seed.
    #[serde(skip)]
    Generated(u64),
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
    /// Where each section starts.
    pub sections: Vec<(f64, Section)>,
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
    /// A generated stage has none, and works its medals out.
    pub(super) medals: Option<Medals>,
    #[serde(skip)]
    pub variation: Option<Variation>,
    /// The velocity that the player's brakes take off in a tick.
    pub braking: f64,
    pub(super) traffic: Vec<Stream>,
    #[serde(default)]
    pub works: Vec<Works>,
    pub(super) coins: Coins,
}

/// Checked stage data, which can always be laid out and driven.
#[derive(Debug)]
pub struct Stage {
    data: StageData,
    rivals: OnceLock<[SimulatedRun; 3]>,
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
        let StageData { lanes, works, .. } = &data;
        let streams = data.traffic.iter().map(|stream| stream.lane);
        let mut used = streams.chain(works.iter().map(|works| works.lane)).chain([data.start_lane]);
        let open = (0..*lanes).filter(|&lane| works.iter().all(|works| works.lane != lane));
        let checks = [
            (Settings::LANES.contains(lanes), "a stage has 1 to 12 lanes"),
            (used.all(|lane| lane < *lanes), "a lane is off the road"),
            (open.count() >= 2, "two lanes must never close"),
            (works.is_sorted_by(|a, b| a.from <= b.from), "the road works must be in order"),
            (
                data.medals.iter().all(|medals| medals.times.is_sorted_by(|a, b| a > b)),
                "each medal must need a quicker time",
            ),
        ];
        checks
            .into_iter()
            .find(|(holds, _)| !holds)
            .map_or(Ok(Self { data, rivals: OnceLock::new() }), |(_, rule)| Err(rule))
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

    /// The runs for bronze, silver and gold. The first call takes up to a second on a generated stage.
    pub fn rivals(&self) -> &[SimulatedRun; 3] {
        self.rivals.get_or_init(|| {
            rivals::runs(&Arc::new(Self { data: self.data.clone(), rivals: OnceLock::new() }))
        })
    }

    pub fn daily(day: Date) -> Arc<Self> {
        Self::generate(calendar::seed(day))
    }

    pub fn is_generated(&self) -> bool {
        self.variation.is_some()
    }

    /// The day whose daily stage this is, if any.
    pub fn day(&self) -> Option<Date> {
        calendar::day_of(self.seed).filter(|_| self.is_generated())
    }

    pub fn time_for(&self, medal: Medal) -> Time {
        match &self.medals {
            Some(medals) => medals.times[medal as usize],
            None => rivals::medal_time(&self.rivals()[medal as usize]),
        }
    }

    pub fn medal(&self, time: Time) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|&medal| time <= self.time_for(medal))
    }

    /// The lowest medal that a time does not win.
    pub fn next_medal(&self, time: Time) -> Option<Medal> {
        Medal::ALL.into_iter().find(|&medal| time > self.time_for(medal))
    }
}
