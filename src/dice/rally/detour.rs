//! The routes that change a rally for both cars, from `assets/routes.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::Effect;
use super::track::TrackShape;
use crate::util::named::Named;
use crate::util::toml;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    id: String,
    title: String,
    rule: String,
    reminder: String,
    track: Option<TrackShape>,
    #[serde(default)]
    effects: Vec<Effect>,
}

static ENTRIES: LazyLock<Vec<Entry>> =
    LazyLock::new(|| toml::asset_list(include_str!("../../../assets/routes.toml")));

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Detour(usize);

impl Named for Detour {
    fn all() -> Vec<Self> {
        (0..ENTRIES.len()).map(Self).collect()
    }

    /// The ID, as in `ramps`.
    fn name(self) -> &'static str {
        &ENTRIES[self.0].id
    }
}

impl Detour {
    /// As in `Ramp park`.
    pub fn title(self) -> &'static str {
        &ENTRIES[self.0].title
    }

    pub fn rule(self) -> &'static str {
        &ENTRIES[self.0].rule
    }

    /// The rule in a few words.
    pub fn reminder(self) -> &'static str {
        &ENTRIES[self.0].reminder
    }

    pub fn has_own_track(self) -> bool {
        self.shape().is_some()
    }

    pub(super) fn shape(self) -> Option<TrackShape> {
        ENTRIES[self.0].track
    }

    pub(super) fn effects(self) -> &'static [Effect] {
        &ENTRIES[self.0].effects
    }
}
