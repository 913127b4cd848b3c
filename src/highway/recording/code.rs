//! A recording as a code of letters and digits.
//!
//! The code is base32, with no padding, of a version byte, a body, and the CRC-32 of both in little-endian order. Every
//! later version keeps that frame. The version is 3 for a stage with corners, 2 for any other random or daily stage,
//! and otherwise 1. The body is, in the `postcard` crate's encoding:
//!
//! | field | content |
//! |---|---|
//! | road | A tag, and then its data. Tag 0 is the classic highway: the seed, lanes, difficulty (0 to 2), tick length, and optional chances of a car and a coin. Tag 1 is a stage of the tour: its number. Tags 2 and 3 are a generated stage without and with corners: its seed. |
//! | name, countdown | the driver's name, and the countdown's length in ticks |
//! | ticks | how many were run, with the countdown's |
//! | keystrokes | a byte each. The low five bits are the ticks since the last one. The top three are 0 to 3 for the pedals from then on (none, right, left, both), 4 to 6 for a tap (up, down, boost), or 7 for nothing. |

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Recording, keystrokes};
use crate::highway::tour::{Stage, StageId};
use crate::highway::{Difficulty, Road, SettingError, Settings, TICKS_PER_SECOND};
use crate::util::code::{self, FindError};

/// The highest version of this format. A road is written with the first version that had it: a run's
/// ID is the checksum of its code, so a run must keep its code.
const VERSION: u8 = 3;
const MAX_TICKS: usize = 3600 * TICKS_PER_SECOND as usize;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordingError {
    #[error("the recording is empty")]
    Empty,
    #[error("the text holds no recording, whose code is a long run of letters and digits")]
    NotFound,
    #[error("the recording is damaged: it is cut short, or has a wrong character")]
    Damaged,
    #[error("the recording is from a newer racegame (version {0}); update to play it")]
    Newer(u8),
    #[error("the recording is from a newer racegame, which has a stage {0}; update to play it")]
    NewerStage(u8),
    #[error("the recording is over an hour long")]
    TooLong,
    #[error("the recording has a setup that is not allowed: {0}")]
    Setup(#[from] SettingError),
}

impl From<FindError> for RecordingError {
    fn from(error: FindError) -> Self {
        match error {
            FindError::NotFound => Self::NotFound,
            FindError::Damaged => Self::Damaged,
        }
    }
}

/// The format depends on the order of these fields and variants.
#[derive(Serialize, Deserialize)]
pub(super) struct Body<'a> {
    pub road: SavedRoad,
    pub name: &'a str,
    pub countdown: u32,
    pub ticks: usize,
    pub keystrokes: &'a [u8],
}

#[derive(Serialize, Deserialize)]
pub(super) enum SavedRoad {
    Classic {
        seed: u64,
        lanes: usize,
        difficulty: usize,
        tick_length: f64,
        traffic: Option<f64>,
        coins: Option<f64>,
    },
    Stage(u8),
    /// Holds the seed.
    Generated(u64),
    GeneratedWithCorners(u64),
}

impl Body<'_> {
    pub fn to_code(&self, version: u8) -> String {
        code::encode(version, self)
    }

    /// Applies the same checks as the command line does.
    fn check(self) -> Result<Recording, RecordingError> {
        if self.ticks > MAX_TICKS {
            return Err(RecordingError::TooLong);
        }
        let settings = Settings::default().with_name(self.name)?.with_countdown(self.countdown)?;
        let on_stage = |stage: Arc<Stage>| {
            (Settings { lanes: stage.lanes, ..settings.clone() }, Road::Stage(stage))
        };
        let (settings, road) = match self.road {
            SavedRoad::Stage(id) => on_stage(
                Stage::with_id(StageId::Tour(id)).ok_or(RecordingError::NewerStage(id))?.clone(),
            ),
            SavedRoad::Generated(seed) => on_stage(Stage::generate(seed)),
            SavedRoad::GeneratedWithCorners(seed) => on_stage(Stage::generate_with_corners(seed)),
            SavedRoad::Classic { seed, lanes, difficulty, tick_length, traffic, coins } => {
                let settings = Settings {
                    difficulty: *Difficulty::ALL.get(difficulty).ok_or(RecordingError::Damaged)?,
                    traffic: traffic.map(Settings::probability).transpose()?,
                    coins: coins.map(Settings::probability).transpose()?,
                    ..settings.with_lanes(lanes)?.with_tick_length(tick_length)?
                };
                (settings, Road::Classic { seed })
            }
        };
        let keys =
            keystrokes::unpack(self.keystrokes, self.ticks).ok_or(RecordingError::Damaged)?;
        Ok(Recording { settings, road, keys })
    }
}

impl Recording {
    pub fn to_code(&self) -> String {
        let Settings { lanes, tick_length, ref name, countdown, difficulty, traffic, coins } =
            self.settings;
        let road = match &self.road {
            Road::Stage(stage) => match stage.id {
                StageId::Tour(id) => SavedRoad::Stage(id),
                StageId::Generated(seed) => SavedRoad::Generated(seed),
                StageId::GeneratedWithCorners(seed) => SavedRoad::GeneratedWithCorners(seed),
            },
            Road::Classic { .. } | Road::Daily(_) => SavedRoad::Classic {
                seed: self.road.seed(),
                lanes,
                difficulty: difficulty as usize,
                tick_length,
                traffic,
                coins,
            },
        };
        let keystrokes = &keystrokes::pack(&self.keys);
        let version = match self.road.stage() {
            Some(stage) if !stage.corners.is_empty() => 3,
            Some(stage) if stage.is_generated() => 2,
            Some(_) | None => 1,
        };
        Body { road, name, countdown, ticks: self.keys.len(), keystrokes }.to_code(version)
    }

    /// Takes the last code of a text, which may be the whole message that a friend sent.
    pub fn from_text(text: &str) -> Result<Self, RecordingError> {
        Self::from_bytes(Self::find_codes(text)?.last().ok_or(RecordingError::NotFound)?)
    }

    pub fn find_codes(text: &str) -> Result<Vec<Vec<u8>>, RecordingError> {
        if text.trim().is_empty() {
            return Err(RecordingError::Empty);
        }
        Ok(code::find(text)?)
    }

    pub fn from_bytes(code: &[u8]) -> Result<Self, RecordingError> {
        match *code {
            [1..=VERSION, ref body @ ..] => match postcard::take_from_bytes::<Body>(body) {
                Ok((body, [])) => body.check(),
                _ => Err(RecordingError::Damaged),
            },
            [version, ..] if version > VERSION => Err(RecordingError::Newer(version)),
            _ => Err(RecordingError::Damaged),
        }
    }
}
