//! The season under way, and what earlier ones achieved. The types mirror the file.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::progress::Slot;
use super::{Answers, Records, SavedPosition, Unknown};
use crate::dice::Outcome;
use crate::dice::rally::{CarModel, Part};
use crate::dice::season::{League, RouteChoice, Season, SeasonState};
use crate::util::named::Named;

/// So many finished seasons are kept.
const MAX_RECENT: usize = 20;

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
    /// The seasons that have been played to their end, with practice. Version 1.2 did not count them.
    #[serde(skip_serializing_if = "Option::is_none")]
    ended: Option<u32>,
    /// The latest seasons that have ended and counted, newest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub recent: Vec<SavedSeason>,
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
        if has_ended {
            records.season.ended = Some(records.season.ended().saturating_add(1));
        }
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
    /// The best season in the saloon.
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<SavedSeason>,
    /// The best season in each other car, by the car's ID.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    best_by_car: BTreeMap<String, SavedSeason>,
    #[serde(flatten)]
    unknown: Unknown,
}

impl LeagueRecord {
    /// The best season in any car.
    pub fn best(&self) -> Option<Season> {
        CarModel::all().into_iter().filter_map(|car| self.best_in(car)).max_by_key(merit)
    }

    pub fn best_in(&self, car: CarModel) -> Option<Season> {
        let best = if car == CarModel::SALOON {
            self.best.as_ref()
        } else {
            self.best_by_car.get(car.name())
        };
        best.map(SavedSeason::season)
    }

    fn add_ending(&mut self, saved: SavedSeason) {
        let season = saved.season();
        self.won = self.won.saturating_add((season.state() == SeasonState::Won).into());
        if self.best_in(season.car).is_some_and(|best| merit(&best) >= merit(&season)) {
            return;
        }
        match saved.car.clone() {
            Some(car) => _ = self.best_by_car.insert(car, saved),
            None => self.best = Some(saved),
        }
    }
}

/// The better season has beaten more rivals, or else has more lives left.
fn merit(season: &Season) -> (usize, usize) {
    (season.rivals_beaten(), season.lives())
}

#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedSeason {
    seed: u64,
    league: usize,
    /// Without it, the car is the saloon.
    #[serde(skip_serializing_if = "Option::is_none")]
    car: Option<String>,
    parts: Vec<String>,
    /// The rivals whom a detour was taken to, counted from 1.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    detours: Vec<usize>,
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
    pub fn new(seed: u64, league: League, car: CarModel) -> Self {
        let car = (car != CarModel::SALOON).then(|| car.name().to_owned());
        Self { seed, league: league.number(), car, ..Self::default() }
    }

    /// Plays the picks and the results again. Any that an edit has made impossible are left out.
    pub fn season(&self) -> Season {
        let league = League::numbered(self.league).unwrap_or_default();
        let car = self.car.as_deref().and_then(CarModel::named).unwrap_or_default();
        let mut season = Season::new(self.seed, league, car);
        let mut wins = self.wins.iter();
        for part in self.parts.iter().filter_map(|id| Part::from_ids(&[id]).ok()?.pop()) {
            let is_detour = self.detours.contains(&(season.rivals_beaten() + 1));
            season.pick(part, if is_detour { RouteChoice::Detour } else { RouteChoice::Main });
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
        let routes = (1..).zip(season.routes());
        self.detours = routes
            .filter(|&(_, &route)| route == RouteChoice::Detour)
            .map(|(rival, _)| rival)
            .collect();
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

    /// Each season that has ended opens the next car.
    pub fn is_open(&self, car: CarModel) -> bool {
        self.seasons_until(car) == 0
    }

    /// How many more seasons must end before the car is open.
    pub fn seasons_until(&self, car: CarModel) -> usize {
        car.seasons_to_open().saturating_sub(self.ended() as usize)
    }

    /// The car that the latest season to end has opened, if any.
    pub fn newest_car(&self) -> Option<CarModel> {
        let mut cars = CarModel::all().into_iter().skip(1);
        cars.find(|car| car.seasons_to_open() == self.ended() as usize)
    }

    /// How many seasons have ended. In a file from version 1.2, those that are known to have.
    pub fn ended(&self) -> u32 {
        let known = |league: &LeagueRecord| league.won.max(league.best.is_some().into());
        self.ended.unwrap_or_else(|| self.leagues.values().map(known).fold(0, u32::saturating_add))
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
        if season.state() == SeasonState::Won {
            self.won_with.extend(Part::ids(season.parts()));
        }
        let kept = SavedSeason { costliest: None, ..saved.clone() };
        self.recent.insert(0, kept.clone());
        self.recent.truncate(MAX_RECENT);
        self.league_mut(season.league).add_ending(kept);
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
