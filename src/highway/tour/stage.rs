//! The stages, from `assets/stages.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::Time;
use super::layout::{Coins, Stream, Works};
use crate::util::named::Named;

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

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    /// From 1.
    pub number: u8,
    name: String,
    pub title: String,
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

impl Named for &'static Stage {
    fn all() -> Vec<Self> {
        Stage::all().iter().collect()
    }

    fn name(self) -> &'static str {
        &self.name
    }
}

impl Stage {
    pub fn all() -> &'static [Self] {
        #[derive(Deserialize)]
        struct File {
            stage: Vec<Stage>,
        }
        static FILE: LazyLock<File> = LazyLock::new(|| {
            toml_edit::de::from_str(include_str!("../../../assets/stages.toml"))
                .expect("valid stages")
        });
        &FILE.stage
    }

    pub fn numbered(number: u8) -> Option<&'static Self> {
        Self::all().iter().find(|stage| stage.number == number)
    }

    pub fn next(&self) -> Option<&'static Self> {
        Self::numbered(self.number + 1)
    }

    /// Where they are. They cut the stage into equal parts.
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
