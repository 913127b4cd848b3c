//! Which road a run is on.

use std::sync::Arc;

use jiff::civil::Date;

use super::Settings;
use super::tour::{Stage, StageId};
use crate::util::calendar;

/// Every match on a road names all the variants, so the compiler lists what a new one must decide.
#[derive(Debug, Clone, PartialEq)]
pub enum Road {
    Classic {
        seed: u64,
    },
    /// The classic road that everyone gets on this day.
    Daily(Date),
    Stage(Arc<Stage>),
}

impl Road {
    pub fn title(&self) -> String {
        match self {
            Self::Classic { seed } => format!("Highway, seed {seed}"),
            Self::Daily(day) => format!("The daily road of {day}"),
            Self::Stage(stage) => stage.title.clone(),
        }
    }

    /// The command that gives this road with these settings. The records identify a road by it.
    pub fn command(&self, settings: &Settings) -> String {
        match self {
            Self::Classic { .. } | Self::Daily(_) => {
                format!("racegame highway --seed {}{}", self.seed(), options(settings))
            }
            Self::Stage(stage) => match stage.id {
                StageId::Tour(_) => format!("racegame tour {}", stage.name),
                StageId::Generated(seed) => format!("racegame tour random --seed {seed}"),
                StageId::GeneratedWithCorners(seed) => {
                    format!("racegame tour random --corners --seed {seed}")
                }
            },
        }
    }

    pub fn stage(&self) -> Option<&Arc<Stage>> {
        match self {
            Self::Classic { .. } | Self::Daily(_) => None,
            Self::Stage(stage) => Some(stage),
        }
    }

    /// Whether the road's rivals have been simulated, if it has any. A screen must not ask for a
    /// rival or a medal before then, since it would freeze until the simulation ends.
    pub fn are_rivals_ready(&self) -> bool {
        self.stage().is_none_or(|stage| stage.are_rivals_ready())
    }

    /// The day whose daily road or daily stage this is, if any.
    pub fn day(&self) -> Option<Date> {
        match self {
            Self::Classic { .. } => None,
            Self::Daily(day) => Some(*day),
            Self::Stage(stage) => stage.day(),
        }
    }

    pub fn seed(&self) -> u64 {
        match self {
            Self::Classic { seed } => *seed,
            Self::Daily(day) => calendar::seed(*day),
            Self::Stage(stage) => stage.seed,
        }
    }
}

/// The command-line options for the settings that differ from the default, each after a space.
fn options(settings: &Settings) -> String {
    fn changed<T: PartialEq + ToString>(value: &T, default: &T) -> Option<String> {
        (value != default).then(|| value.to_string())
    }
    let default = Settings::default();
    let options = [
        ("lanes", changed(&settings.lanes, &default.lanes)),
        ("difficulty", changed(&settings.difficulty, &default.difficulty)),
        ("tick-length", changed(&settings.tick_length, &default.tick_length)),
        ("countdown", changed(&settings.countdown, &default.countdown)),
        ("traffic", settings.traffic.map(|chance| chance.to_string())),
        ("coins", settings.coins.map(|chance| chance.to_string())),
    ];
    options.into_iter().filter_map(|(name, value)| Some(format!(" --{name} {}", value?))).collect()
}
