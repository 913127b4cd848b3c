//! Which rules a game runs, and all that differs between them. A new version is a new variant.

use super::classic::{CarSpawner, CoinSpawner};
use super::tour::Tour;
use super::world::KEEP_RIGHT_BIAS;
use super::{Highway, Road, Settings};

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Rules {
    Classic { cars: CarSpawner, coins: CoinSpawner },
    Tour(Tour),
}

/// What a game on a road starts with.
pub(super) struct Start {
    pub rules: Rules,
    pub settings: Settings,
    /// The cars and coins, without the player.
    pub highway: Highway,
    pub player_lane: usize,
}

impl Start {
    pub fn on(road: &Road, settings: Settings) -> Self {
        match road {
            Road::Classic { .. } | Road::Daily(_) => Self {
                rules: Rules::Classic {
                    cars: CarSpawner::new(),
                    coins: CoinSpawner::new(road.seed()),
                },
                highway: Highway::new(settings.lanes),
                settings,
                player_lane: 0,
            },
            Road::Stage(stage) => {
                let Settings { name, countdown, .. } = settings;
                let highway = stage.lay_out();
                Self {
                    rules: Rules::Tour(Tour::new(stage.clone(), highway.clone())),
                    settings: Settings {
                        name,
                        countdown,
                        lanes: stage.lanes,
                        ..Settings::default()
                    },
                    highway,
                    player_lane: stage.start_lane,
                }
            }
        }
    }
}

/// The numbers that the shared part of the tick takes from the rules.
pub(super) struct Limits {
    /// The seconds on the clock at the start.
    pub seconds: f64,
    /// Where the finish line is.
    pub finish: f64,
    /// The velocity that the player's brakes take off in a tick.
    pub braking: f64,
    /// How much drivers prefer the lane on their right.
    pub keep_right: f64,
    /// The lane that is kept clear for the start. `None` means the player's current lane.
    pub start_lane: Option<usize>,
    /// Whether the player's car stands still after a crash.
    pub is_stalled: bool,
}

impl Rules {
    pub fn limits(&self) -> Limits {
        match self {
            Self::Classic { .. } => Limits {
                seconds: 60.0,
                finish: f64::INFINITY,
                braking: 1.0,
                keep_right: KEEP_RIGHT_BIAS,
                start_lane: Some(0),
                is_stalled: false,
            },
            Self::Tour(tour) => Limits {
                seconds: tour.stage.limit,
                finish: tour.stage.length,
                braking: tour.stage.braking,
                // Each lane of a stage has its own pace, which drifting to the right would undo.
                keep_right: 0.0,
                start_lane: None,
                is_stalled: tour.stall > 0,
            },
        }
    }
}
