//! The parts that change a car's rules, from `assets/parts.toml`.

use std::fmt;
use std::sync::LazyLock;

use serde::Deserialize;

use super::Effect;
use crate::util::{text, toml};

#[derive(Clone, Copy, PartialEq)]
pub struct Part(&'static Entry);

impl Eq for Part {}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    id: String,
    name: String,
    rule: String,
    rival_rule: Option<String>,
    action: String,
    effect: Effect,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum PartError {
    #[error("there is no part {0}; the parts are {ids}", ids = all_ids())]
    Unknown(String),
    #[error("a car can have {0} only once; the parts are {ids}", ids = all_ids())]
    Repeated(&'static str),
}

fn all_ids() -> String {
    Part::ids(&Part::all()).join(", ")
}

impl Part {
    pub fn all() -> Vec<Self> {
        static ENTRIES: LazyLock<Vec<Entry>> =
            LazyLock::new(|| toml::asset_list(include_str!("../../../assets/parts.toml")));
        ENTRIES.iter().map(Self).collect()
    }

    /// The IDs may be in any letter case.
    pub fn from_ids(ids: &[impl AsRef<str>]) -> Result<Vec<Self>, PartError> {
        let mut parts = Vec::new();
        for id in ids.iter().map(|id| id.as_ref().trim()) {
            let found = Self::all().into_iter().find(|part| part.id().eq_ignore_ascii_case(id));
            let part = found.ok_or_else(|| PartError::Unknown(text::quoted(id)))?;
            if parts.contains(&part) {
                return Err(PartError::Repeated(part.id()));
            }
            parts.push(part);
        }
        Ok(parts)
    }

    pub fn ids(parts: &[Self]) -> Vec<String> {
        parts.iter().map(|part| part.id().to_owned()).collect()
    }

    pub fn id(self) -> &'static str {
        &self.0.id
    }

    pub fn name(self) -> &'static str {
        &self.0.name
    }

    /// What it does, in one sentence.
    pub fn rule(self) -> &'static str {
        &self.0.rule
    }

    /// The rule, in words that do not call the car yours.
    pub fn rival_rule(self) -> &'static str {
        self.0.rival_rule.as_deref().unwrap_or(self.rule())
    }

    /// The end of the log's sentence, as in `adds 2 spots`.
    pub fn action(self) -> &'static str {
        &self.0.action
    }

    pub fn effect(self) -> Effect {
        self.0.effect
    }
}

impl fmt::Debug for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}
