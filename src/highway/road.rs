//! Which road a run is on.

use std::sync::Arc;

use jiff::civil::Date;

use super::Settings;
use super::tour::{Stage, StageId};
use crate::util::calendar;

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
        fn changed<T: PartialEq + ToString>(value: &T, default: &T) -> Option<String> {
            (value != default).then(|| value.to_string())
        }
        if let Self::Stage(stage) = self {
            return match stage.id {
                StageId::Tour(_) => format!("racegame tour {}", stage.name),
                StageId::Generated(seed) => format!("racegame tour random --seed {seed}"),
            };
        }
        let (own, default) = (settings, Settings::default());
        let options = [
            ("lanes", changed(&own.lanes, &default.lanes)),
            ("difficulty", changed(&own.difficulty, &default.difficulty)),
            ("tick-length", changed(&own.tick_length, &default.tick_length)),
            ("countdown", changed(&own.countdown, &default.countdown)),
            ("traffic", own.traffic.map(|chance| chance.to_string())),
            ("coins", own.coins.map(|chance| chance.to_string())),
        ];
        let options: String = options
            .into_iter()
            .filter_map(|(name, value)| Some(format!(" --{name} {}", value?)))
            .collect();
        format!("racegame highway --seed {}{options}", self.seed())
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
