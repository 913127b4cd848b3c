//! The records as JSON. A new format version adds its migration here.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::Records;
use crate::util::text;

const VERSION: u64 = 1;

#[derive(Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// With the reason.
    Damaged(String),
    /// With the version.
    Newer(u64),
}

#[derive(Serialize)]
struct File<'a> {
    version: u64,
    #[serde(flatten)]
    records: &'a Records,
}

/// The one field that every version has.
#[derive(Deserialize)]
struct Header {
    version: u64,
}

impl Records {
    pub(super) fn from_json(bytes: &[u8]) -> Result<Self, Unreadable> {
        let damaged = |error: serde_json::Error| {
            Unreadable::Damaged(text::fitted(&error.to_string(), 100).trim().to_owned())
        };
        let json = text::decode(bytes)
            .ok_or_else(|| Unreadable::Damaged("it is not UTF-8 text".to_owned()))?;
        match serde_json::from_str::<Header>(&json).map_err(damaged)?.version {
            0 => Err(Unreadable::Damaged("there is no version 0".to_owned())),
            VERSION => {
                let mut records: Self = serde_json::from_str(&json).map_err(damaged)?;
                records.unknown.remove("version");
                records.sort();
                Ok(records)
            }
            newer => Err(Unreadable::Newer(newer)),
        }
    }

    pub fn to_json(&self) -> String {
        let json = serde_json::to_string_pretty(&File { version: VERSION, records: self });
        let mut safe = String::new();
        // JSON escapes only the ASCII controls, but a terminal acts on others too.
        for c in json.expect("every key is a string").chars().chain(['\n']) {
            if text::is_control(c) && c != '\n' {
                let _ = write!(safe, "\\u{:04x}", u32::from(c));
            } else {
                safe.push(c);
            }
        }
        safe
    }
}
