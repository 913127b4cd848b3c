//! The leagues, and what their garages offer, from `assets/leagues.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::dice::rally::{CarModel, Detour, Part};
use crate::rival::Rival;
use crate::util::named::Named;
use crate::util::toml;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Leagues {
    offered: Vec<String>,
    detours: Vec<String>,
    league: Vec<LeagueEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LeagueEntry {
    name: String,
    #[serde(default)]
    perfect: bool,
    #[serde(default)]
    cars: Vec<String>,
    rivals: Vec<Vec<String>>,
}

static LEAGUES: LazyLock<Leagues> =
    LazyLock::new(|| toml::asset(include_str!("../../../assets/leagues.toml")));

/// The default is the lowest league.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
pub struct League(usize);

impl Named for League {
    fn all() -> Vec<Self> {
        (0..LEAGUES.league.len()).map(Self).collect()
    }

    fn name(self) -> &'static str {
        &LEAGUES.league[self.0].name
    }
}

impl League {
    pub fn numbered(number: usize) -> Option<Self> {
        Self::all().get(number.checked_sub(1)?).copied()
    }

    pub fn number(self) -> usize {
        self.0 + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::numbered(self.number() + 1)
    }

    /// The habit that a rival drives by in this league.
    pub fn habit(self, rival: Rival) -> Rival {
        if LEAGUES.league[self.0].perfect { Rival::Champion } else { rival }
    }

    pub fn car_of(self, rival: Rival) -> CarModel {
        let id = LEAGUES.league[self.0].cars.get(rival as usize);
        id.map_or(CarModel::SALOON, |id| CarModel::named(id).expect("the ID of a car"))
    }

    pub fn parts_of(self, rival: Rival) -> Vec<Part> {
        Part::from_ids(&LEAGUES.league[self.0].rivals[rival as usize]).expect("the IDs of parts")
    }
}

pub fn offered_parts() -> Vec<Part> {
    Part::from_ids(&LEAGUES.offered).expect("the IDs of parts")
}

pub fn offered_detours() -> Vec<Detour> {
    LEAGUES.detours.iter().map(|id| Detour::named(id).expect("the ID of a route")).collect()
}
