//! The kinds of car, from `assets/cars.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Effect, Part};
use crate::util::named::Named;
use crate::util::toml;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    id: String,
    title: String,
    strength: String,
    weakness: String,
    difficulty: String,
    #[serde(default)]
    effects: Vec<Effect>,
    #[serde(default)]
    unfit: Vec<String>,
}

static ENTRIES: LazyLock<Vec<Entry>> =
    LazyLock::new(|| toml::asset_list(include_str!("../../../assets/cars.toml")));

/// The default is the saloon, which has the plain rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
pub struct CarModel(usize);

impl Named for CarModel {
    fn all() -> Vec<Self> {
        (0..ENTRIES.len()).map(Self).collect()
    }

    /// The ID, as in `hotrod`.
    fn name(self) -> &'static str {
        &ENTRIES[self.0].id
    }
}

impl CarModel {
    pub const SALOON: Self = Self(0);

    /// As in `Hot rod`.
    pub fn title(self) -> &'static str {
        &ENTRIES[self.0].title
    }

    pub fn strength(self) -> &'static str {
        &ENTRIES[self.0].strength
    }

    pub fn weakness(self) -> &'static str {
        &ENTRIES[self.0].weakness
    }

    /// How hard it is to win with, in a word.
    pub fn difficulty(self) -> &'static str {
        &ENTRIES[self.0].difficulty
    }

    /// How many seasons must have ended before the player can drive it.
    pub fn seasons_to_open(self) -> usize {
        self.0
    }

    /// Whether the garage may offer the part. Some do nothing for a car, or make it too easy.
    pub fn can_use(self, part: Part) -> bool {
        ENTRIES[self.0].unfit.iter().all(|id| id != part.id())
    }

    pub fn has(self, effect: Effect) -> bool {
        self.effects().contains(&effect)
    }

    pub(super) fn effects(self) -> &'static [Effect] {
        &ENTRIES[self.0].effects
    }
}
