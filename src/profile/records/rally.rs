//! The results of rallies. The types mirror the file.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Answers, Unknown};
use crate::rival::Rival;
use crate::util::named::Named;
use crate::util::num::to_f64;

const MAX_ACCURACIES: usize = 200;

#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct RallyRecord {
    /// Keyed by the name of the rival's habit.
    won: BTreeMap<String, u32>,
    lost: BTreeMap<String, u32>,
    /// The accuracy in percent of the latest races, oldest first.
    pub accuracy: Vec<u8>,
    pub daily: BTreeMap<Date, DailyRally>,
    #[serde(flatten)]
    unknown: Unknown,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct RallyResult {
    pub won: bool,
    pub accuracy: u8,
}

/// The first attempt at a day's rally.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct DailyRally {
    pub answers: Answers,
    /// Whether it was begun on its own day, and so counts for the streak.
    pub on_time: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<RallyResult>,
    /// In whole points. Version 1.1 did not keep it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub given_away: Option<u32>,
    #[serde(flatten)]
    pub unknown: Unknown,
}

impl RallyRecord {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The races won and lost.
    pub fn score(&self, rival: Rival) -> [u32; 2] {
        [&self.won, &self.lost].map(|counts| counts.get(rival.name()).copied().unwrap_or(0))
    }

    /// The races won and lost against all the rivals together.
    pub fn totals(&self) -> [u32; 2] {
        [&self.won, &self.lost].map(|counts| counts.values().copied().fold(0, u32::saturating_add))
    }

    /// The weakest rival who has not been beaten, or else the strongest.
    pub fn next_rival(&self) -> Rival {
        Rival::all().into_iter().find(|&rival| self.score(rival)[0] == 0).unwrap_or(Rival::Champion)
    }

    /// The mean of the last ten races.
    pub fn recent_accuracy(&self) -> Option<f64> {
        let recent = self.accuracy.rchunks(10).next()?;
        Some(recent.iter().copied().map(f64::from).sum::<f64>() / to_f64(recent.len()))
    }

    pub(super) fn add(&mut self, rival: Rival, result: RallyResult) {
        let counts = if result.won { &mut self.won } else { &mut self.lost };
        let count = counts.entry(rival.name().to_owned()).or_default();
        *count = count.saturating_add(1);
        self.accuracy.push(result.accuracy);
        self.accuracy.drain(..self.accuracy.len().saturating_sub(MAX_ACCURACIES));
    }

    /// Whether these answers are those of the day's first attempt, which is the one that counts.
    pub fn is_first_attempt(&self, day: Date, answers: &Answers) -> bool {
        self.daily.get(&day).is_none_or(|first| first.answers == *answers)
    }

    pub(super) fn update_daily(&mut self, day: Date, before: &Answers, now: &DailyRally) {
        let first = self
            .daily
            .entry(day)
            .or_insert_with(|| DailyRally { on_time: now.on_time, ..DailyRally::default() });
        if first.result.is_some() || first.answers != *before {
            return;
        }
        first.answers = now.answers.clone();
        first.result = now.result;
        first.given_away = now.given_away;
        if let Some(result) = now.result.filter(|_| first.on_time) {
            self.add(Rival::Champion, result);
        }
    }
}
