//! The checked settings of a game.

use std::fmt;
use std::ops::RangeInclusive;

use crate::util::name::{NameError, PlayerName};
use crate::util::named::Named;

/// Why a setting was refused. The message gives the allowed range.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SettingError {
    /// The number of lanes is out of range.
    #[error("the lanes must be a whole number from 1 to 12")]
    Lanes,
    /// The tick length is out of range.
    #[error("the tick length must be a number from 0.001 to 0.1")]
    TickLength,
    /// The name is empty, too long, or not plain text.
    #[error("{}", NameError)]
    Name,
    /// The countdown is out of range.
    #[error("the countdown must be a whole number of ticks from 0 to 2400")]
    Countdown,
    /// The probability of adding a car or a coin is out of range.
    #[error("a probability must be at least 0 and less than 1")]
    Probability,
}

/// How much traffic there is, and how many coins.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub enum Difficulty {
    /// Light traffic and many coins.
    Easy,
    /// The level that the game is tuned for.
    #[default]
    Normal,
    /// Heavy traffic and few coins.
    Hard,
}

impl Difficulty {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    fn car_probability(self) -> f64 {
        match self {
            Self::Easy => 0.22,
            Self::Normal => 0.33,
            Self::Hard => 0.45,
        }
    }

    fn coin_probability(self) -> f64 {
        match self {
            Self::Easy => 0.022,
            Self::Normal => 0.02,
            Self::Hard => 0.018,
        }
    }
}

impl Named for Difficulty {
    fn all() -> Vec<Self> {
        Self::ALL.into()
    }

    fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What a [`CarGame`](super::CarGame) is built from. A `Settings` is always valid.
///
/// The default has 5 lanes, a tick length of 0.01, the name `Player`, a
/// countdown of 120 ticks and normal difficulty.
#[derive(Debug, Clone, PartialEq)]
pub struct Settings {
    pub(crate) lanes: usize,
    pub(crate) tick_length: f64,
    pub(crate) name: String,
    pub(crate) countdown: u32,
    pub(crate) difficulty: Difficulty,
    /// If set, these two override the difficulty's probabilities.
    pub(crate) traffic: Option<f64>,
    pub(crate) coins: Option<f64>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            lanes: 5,
            tick_length: Self::TICK_LENGTH,
            name: PlayerName::default().to_string(),
            countdown: 120,
            difficulty: Difficulty::Normal,
            traffic: None,
            coins: None,
        }
    }
}

impl Settings {
    /// The default tick length, which every stage uses.
    pub(crate) const TICK_LENGTH: f64 = 0.01;
    pub(crate) const LANES: RangeInclusive<usize> = 1..=12;

    /// Sets the number of lanes.
    ///
    /// # Errors
    ///
    /// If it is not from 1 to 12.
    pub fn with_lanes(self, lanes: usize) -> Result<Self, SettingError> {
        Self::LANES.contains(&lanes).then_some(Self { lanes, ..self }).ok_or(SettingError::Lanes)
    }

    /// Sets how far things move in a tick, per unit of velocity.
    ///
    /// # Errors
    ///
    /// If it is not from 0.001 to 0.1.
    pub fn with_tick_length(self, tick_length: f64) -> Result<Self, SettingError> {
        (0.001..=0.1)
            .contains(&tick_length)
            .then_some(Self { tick_length, ..self })
            .ok_or(SettingError::TickLength)
    }

    /// Sets the player's name.
    ///
    /// # Errors
    ///
    /// If it does not have 1 to 24 characters, or has a control character.
    pub fn with_name(self, name: &str) -> Result<Self, SettingError> {
        let name = PlayerName::new(name).map_err(|_| SettingError::Name)?;
        Ok(Self { name: name.to_string(), ..self })
    }

    /// Sets the number of ticks before the start.
    ///
    /// # Errors
    ///
    /// If it is over 2400.
    pub fn with_countdown(self, countdown: u32) -> Result<Self, SettingError> {
        (countdown <= 2400).then_some(Self { countdown, ..self }).ok_or(SettingError::Countdown)
    }

    /// Sets the difficulty, which gives the probabilities of adding a car and a coin.
    #[must_use]
    pub fn with_difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty, ..self }
    }

    pub(crate) fn car_probability(&self) -> f64 {
        self.traffic.unwrap_or(self.difficulty.car_probability())
    }

    pub(crate) fn coin_probability(&self) -> f64 {
        self.coins.unwrap_or(self.difficulty.coin_probability())
    }

    pub(crate) fn probability(value: f64) -> Result<f64, SettingError> {
        (0.0..1.0).contains(&value).then_some(value).ok_or(SettingError::Probability)
    }
}
