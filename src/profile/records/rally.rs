//! The results of rallies. The types mirror the file.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::progress::Slot;
use super::{Answers, Records, Unknown};
use crate::dice::{Contest, Outcome, Rating};
use crate::rival::Rival;
use crate::util::named::Named;
use crate::util::num::{floor, mean};

/// The accuracy and the points given away are kept for this many races.
const MAX_RACES: usize = 200;
/// The player's form is taken over this many races.
pub const FORM_RACES: usize = 20;

#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct RallyRecord {
    /// Keyed by the name of the rival's habit.
    won: BTreeMap<String, u32>,
    lost: BTreeMap<String, u32>,
    /// The accuracy in percent of the latest races, oldest first.
    accuracy: Vec<u8>,
    /// The points given away in the latest races, oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub given_away: Vec<u32>,
    pub daily: BTreeMap<Date, DailyRally>,
    #[serde(flatten)]
    unknown: Unknown,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct RallyResult {
    pub won: bool,
    pub accuracy: u8,
}

/// A finished rally against the computer, which counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct CountedRally {
    pub rival: Rival,
    pub result: RallyResult,
    /// In whole points.
    pub given_away: u32,
}

impl CountedRally {
    /// `None` until the race is over.
    pub fn of(contest: &Contest, rival: Rival) -> Option<Self> {
        let won = contest.game.outcome()? == Outcome::Win;
        let accuracy = u8::try_from(floor(contest.analysis.grade.accuracy())).unwrap_or(0);
        let result = RallyResult { won, accuracy };
        Some(Self { rival, result, given_away: contest.points_given_away() })
    }
}

/// The points that a player gives away in a race, on average.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Form {
    pub points: f64,
    pub races: usize,
}

impl Form {
    /// `None` if there is no race.
    pub fn over(given_away: &[u32]) -> Option<Self> {
        let points = || mean(given_away.iter().copied().map(f64::from));
        (!given_away.is_empty()).then(|| Self { points: points(), races: given_away.len() })
    }

    pub fn rating(self) -> Rating {
        Rating::of(self.points / 100.0)
    }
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
        Some(mean(recent.iter().copied().map(f64::from)))
    }

    pub fn form(&self) -> Option<Form> {
        Form::over(self.given_away.rchunks(FORM_RACES).next()?)
    }

    pub(super) fn add(&mut self, CountedRally { rival, result, given_away }: CountedRally) {
        let counts = if result.won { &mut self.won } else { &mut self.lost };
        let count = counts.entry(rival.name().to_owned()).or_default();
        *count = count.saturating_add(1);
        push_capped(&mut self.accuracy, result.accuracy);
        self.add_to_form(given_away);
    }

    pub(super) fn add_to_form(&mut self, given_away: u32) {
        push_capped(&mut self.given_away, given_away);
    }
}

/// The first attempt at this day's rally.
#[derive(Debug, Clone, Copy)]
pub struct DailySlot(pub Date);

impl Slot for DailySlot {
    type Saved = Option<DailyRally>;

    fn read(&self, records: &Records) -> Self::Saved {
        records.rally.daily.get(&self.0).cloned()
    }

    fn write(&self, saved: &Self::Saved, records: &mut Records) {
        records.rally.daily.extend(saved.clone().map(|rally| (self.0, rally)));
    }
}

fn push_capped<T>(races: &mut Vec<T>, latest: T) {
    races.push(latest);
    races.drain(..races.len().saturating_sub(MAX_RACES));
}
