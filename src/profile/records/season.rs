//! The season under way, and what earlier ones achieved. The types mirror the file.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::progress::Slot;
use super::{Answers, Records, SavedPosition, Unknown};
use crate::dice::Outcome;
use crate::dice::rally::Part;
use crate::dice::season::{League, Season, SeasonState};
use crate::util::named::Named;

#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SeasonRecord {
    /// The latest season. It stays after its end, until the next one starts.
    #[serde(skip_serializing_if = "Option::is_none")]
    current: Option<SavedSeason>,
    /// The latest season with `--seed`, which must not take the place of one that counts.
    #[serde(skip_serializing_if = "Option::is_none")]
    seeded: Option<SavedSeason>,
    /// Keyed by the league's number.
    leagues: BTreeMap<String, LeagueRecord>,
    /// The IDs of the parts that have been in a winning car.
    pub won_with: BTreeSet<String>,
    #[serde(flatten)]
    unknown: Unknown,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SeasonSlot {
    Current,
    Seeded,
}

impl Slot for SeasonSlot {
    type Saved = SavedSeason;

    fn read(&self, records: &Records) -> SavedSeason {
        records.season.saved(*self).cloned().unwrap_or_default()
    }

    fn write(&self, saved: &SavedSeason, records: &mut Records) {
        let has_ended = saved.season().is_over() && !self.read(records).season().is_over();
        *records.season.slot_mut(*self) = Some(saved.clone());
        if has_ended && *self == Self::Current && !saved.coached {
            records.season.add_ending(saved);
        }
    }
}

#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct LeagueRecord {
    /// A season counts as played from its start, so that a bad one cannot be dodged.
    pub played: u32,
    pub won: u32,
    /// The season that beat the most rivals, and of those the one with the most lives left.
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<SavedSeason>,
    #[serde(flatten)]
    unknown: Unknown,
}

impl LeagueRecord {
    pub fn best(&self) -> Option<Season> {
        self.best.as_ref().map(SavedSeason::season)
    }
}

#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedSeason {
    seed: u64,
    league: usize,
    parts: Vec<String>,
    /// Whether each race so far was won.
    wins: Vec<bool>,
    /// The points given away in the latest races. Version 1.2 did not keep them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub given_away: Vec<u32>,
    /// The answers in the race under way.
    pub answers: Answers,
    /// Whether the coach has been on, which makes the season practice.
    pub coached: bool,
    /// Whether the coach has been on in the race under way.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub race_coached: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub costliest: Option<CostliestMistake>,
    #[serde(flatten)]
    unknown: Unknown,
}

#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct CostliestMistake {
    pub position: SavedPosition,
    /// The number of the answer that was given.
    pub answer: u32,
    /// The chance to win that it gave up, in millionths.
    pub cost: u32,
    #[serde(flatten)]
    pub unknown: Unknown,
}

impl SavedSeason {
    pub fn new(seed: u64, league: League) -> Self {
        Self { seed, league: league.number(), ..Self::default() }
    }

    /// Plays the picks and the results again. Any that an edit has made impossible are left out.
    pub fn season(&self) -> Season {
        let mut season = Season::new(self.seed, League::numbered(self.league).unwrap_or_default());
        let mut wins = self.wins.iter();
        for part in self.parts.iter().filter_map(|id| Part::from_ids(&[id]).ok()?.pop()) {
            season.pick(part);
            while season.state() == SeasonState::Racing
                && let Some(&won) = wins.next()
            {
                season.add_result(if won { Outcome::Win } else { Outcome::Loss });
            }
        }
        season
    }

    /// Takes a season that has had a pick or a result, and so has no race under way.
    pub fn set_season(&mut self, season: &Season) {
        self.parts = Part::ids(season.parts());
        self.wins = season.results().iter().map(|&result| result == Outcome::Win).collect();
        self.answers = Answers::default();
        self.race_coached = false;
    }
}

impl SeasonRecord {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn saved(&self, slot: SeasonSlot) -> Option<&SavedSeason> {
        match slot {
            SeasonSlot::Current => self.current.as_ref(),
            SeasonSlot::Seeded => self.seeded.as_ref(),
        }
    }

    pub fn league(&self, league: League) -> LeagueRecord {
        self.leagues.get(&league.number().to_string()).cloned().unwrap_or_default()
    }

    /// Winning a league opens the next.
    pub fn highest_open_league(&self) -> League {
        let won = League::all().into_iter().rfind(|&league| self.league(league).won > 0);
        won.map_or(League::default(), |won| won.next().unwrap_or(won))
    }

    pub(super) fn start(&mut self, slot: SeasonSlot, saved: &SavedSeason) {
        if slot == SeasonSlot::Current {
            let record = self.league_mut(saved.season().league);
            record.played = record.played.saturating_add(1);
        }
        *self.slot_mut(slot) = Some(saved.clone());
    }

    fn add_ending(&mut self, saved: &SavedSeason) {
        let season = saved.season();
        let is_won = season.state() == SeasonState::Won;
        if is_won {
            self.won_with.extend(Part::ids(season.parts()));
        }
        let record = self.league_mut(season.league);
        record.won = record.won.saturating_add(is_won.into());
        let merit = |season: &Season| (season.rivals_beaten(), season.lives());
        if record.best().is_none_or(|best| merit(&season) > merit(&best)) {
            record.best = Some(SavedSeason { costliest: None, ..saved.clone() });
        }
    }

    fn slot_mut(&mut self, slot: SeasonSlot) -> &mut Option<SavedSeason> {
        match slot {
            SeasonSlot::Current => &mut self.current,
            SeasonSlot::Seeded => &mut self.seeded,
        }
    }

    fn league_mut(&mut self, league: League) -> &mut LeagueRecord {
        self.leagues.entry(league.number().to_string()).or_default()
    }
}
