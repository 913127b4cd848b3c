//! Who the rivals are, and what their home tracks look like.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::{Place, Rgb};
use crate::dice::NamedTrack;
use crate::dice::rally::{CarModel, Detour};
use crate::dice::season::League;
use crate::messages;
use crate::rival::Rival;
use crate::util::named::Named;
use crate::util::toml;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Character {
    habit: String,
    pub color: Rgb,
    track: String,
    pub about: String,
    /// What the rival says before a race, when ahead, and when beaten.
    pub before: String,
    pub when_ahead: String,
    pub when_beaten: String,
    /// What the rival says in the garage of each league.
    in_garage: Vec<String>,
    /// What the rival says of the player's car, by its ID.
    on_car: BTreeMap<String, String>,
    /// What the rival says after taking one of your lives.
    pub rematch: String,
    pub face: [String; 3],
}

impl Character {
    /// Every character, in the order of the cup.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Character>> =
            LazyLock::new(|| toml::asset_list(include_str!("../../../assets/cup.toml")));
        &ALL
    }

    pub fn of(rival: Rival) -> &'static Self {
        Self::all()
            .iter()
            .find(|character| character.rival() == rival)
            .expect("every rival is in the cup")
    }

    /// The character whose home is this track, if any.
    pub fn at_home_on(track: &NamedTrack) -> Option<&'static Self> {
        Self::all().iter().find(|character| character.home() == track)
    }

    /// A detour has its own scenery, and a main road borrows that of a rival's home.
    pub fn scenery(detour: Option<Detour>, seed: u64) -> &'static Place {
        let cast = Self::all();
        let host = &cast[usize::try_from(seed % cast.len() as u64).unwrap_or_default()];
        detour.map_or(host.place(), |detour| Place::named(detour.name()))
    }

    pub fn rival(&self) -> Rival {
        Rival::named(&self.habit).expect("a rival's name")
    }

    pub fn name(&self) -> &'static str {
        self.rival().driver()
    }

    pub fn place(&self) -> &'static Place {
        Place::named(&self.track)
    }

    pub fn home(&self) -> &'static NamedTrack {
        NamedTrack::named(&self.track).expect("a track's name")
    }

    pub fn in_garage(&self, league: League) -> &str {
        &self.in_garage[league.number() - 1]
    }

    /// What the rival says before a race against this car.
    pub fn greeting(&self, car: CarModel) -> &str {
        self.on_car.get(car.name()).unwrap_or(&self.before)
    }

    /// The habit, as a sentence.
    pub fn habit(&self) -> String {
        messages::habit(self.rival(), self.rival())
    }
}
