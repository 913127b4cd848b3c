//! The one rule for every daily game.
//!
//! A game that is started on its own day counts for the streak, however it ends. A past day's
//! result is kept for that day, and adds to nothing else.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Entry, Records, StageRecord, Unknown};
use crate::profile::replays::ReplayId;

/// A streak survives this many missed days in a row. Days are in UTC, so someone who plays every
/// afternoon in their own time zone can miss one.
const FORGIVEN_DAYS: i64 = 1;

/// When a daily game was started.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Timing {
    OnItsDay,
    Late,
}

impl Timing {
    /// `None` for a day that is still to come, which has no daily game yet.
    pub fn of(day: Date, today: Date) -> Option<Self> {
        match day.cmp(&today) {
            std::cmp::Ordering::Less => Some(Self::Late),
            std::cmp::Ordering::Equal => Some(Self::OnItsDay),
            std::cmp::Ordering::Greater => None,
        }
    }
}

/// What the daily games share. The type mirrors the file.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Days {
    /// The days on which one of that day's games was started.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub(super) started: BTreeSet<Date>,
    /// The best runs that were driven after their day.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) late_roads: BTreeMap<Date, Entry>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) late_stages: BTreeMap<Date, StageRecord>,
    #[serde(flatten)]
    unknown: Unknown,
}

impl Days {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn replay_ids(&self) -> HashSet<ReplayId> {
        let roads = self.late_roads.values().map(|run| &run.replay);
        let stages = self.late_stages.values().map(|run| &run.replay);
        roads.chain(stages).flatten().cloned().collect()
    }
}

/// Each is a number of days that were played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Streak {
    pub current: usize,
    pub longest: usize,
}

impl Streak {
    fn of(days: &BTreeSet<Date>, today: Date) -> Self {
        let continues = |earlier: Date, later: Date| {
            let missed_days = later.duration_since(earlier).as_hours() / 24 - 1;
            missed_days <= FORGIVEN_DAYS
        };
        let days: Vec<_> = days.range(..=today).copied().collect();
        let streaks = days.chunk_by(|&earlier, &later| continues(earlier, later));
        let current =
            streaks.clone().next_back().filter(|days| continues(days[days.len() - 1], today));
        Self {
            current: current.map_or(0, <[Date]>::len),
            longest: streaks.map(<[Date]>::len).max().unwrap_or(0),
        }
    }
}

impl Records {
    pub fn daily_streak(&self, today: Date) -> Streak {
        let mut days = self.days.started.clone();
        // Older releases kept only the results.
        days.extend(self.rally.daily.iter().filter(|(_, rally)| rally.on_time).map(|(day, _)| day));
        days.extend(self.daily.iter().map(|entry| entry.date));
        days.extend(self.daily_stages.keys());
        Streak::of(&days, today)
    }

    /// The best run on a day's road, whenever it was driven.
    pub fn daily_road(&self, day: Date) -> Option<&Entry> {
        let index = self.daily.binary_search_by(|entry| day.cmp(&entry.date));
        let on_time = index.ok().map(|index| &self.daily[index]);
        on_time.into_iter().chain(self.days.late_roads.get(&day)).min_by_key(|run| run.standing())
    }

    /// The best run on a day's stage, whenever it was driven.
    pub fn daily_stage(&self, day: Date) -> Option<&StageRecord> {
        let runs = [&self.daily_stages, &self.days.late_stages].map(|runs| runs.get(&day));
        runs.into_iter().flatten().min_by_key(|run| run.time)
    }

    pub(super) fn add_daily_road(&mut self, timing: Timing, entry: &Entry) {
        let best = match timing {
            Timing::Late => self.days.late_roads.entry(entry.date).or_insert(entry.clone()),
            Timing::OnItsDay => match self.daily.iter_mut().find(|best| best.date == entry.date) {
                Some(best) => best,
                None => return self.daily.push(entry.clone()),
            },
        };
        if entry.standing() < best.standing() {
            best.clone_from(entry);
        }
    }

    pub(super) fn add_daily_stage(&mut self, day: Date, timing: Timing, run: &StageRecord) {
        let runs = match timing {
            Timing::OnItsDay => &mut self.daily_stages,
            Timing::Late => &mut self.days.late_stages,
        };
        run.keep_if_best(runs.entry(day));
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn one_missed_day_is_forgiven_and_two_in_a_row_end_the_streak() {
        let day = |number| date(2027, 1, number);
        let played = [1, 2, 4, 6, 9, 10].map(day).into();
        for (today, current, longest) in [(4, 3, 3), (8, 4, 4), (9, 1, 4), (12, 2, 4), (13, 0, 4)] {
            assert_eq!(Streak::of(&played, day(today)), Streak { current, longest }, "day {today}");
        }
    }
}
