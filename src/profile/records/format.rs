//! The records as JSON. A new format version adds its migration here.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::Records;
use crate::util::text;

const VERSION: u64 = 1;

#[derive(Debug, PartialEq, Eq)]
pub enum ParseError {
    /// Holds the reason.
    Damaged(String),
    /// Holds the file's version.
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
    pub(super) fn from_json(bytes: &[u8]) -> Result<Self, ParseError> {
        let damaged = |error: serde_json::Error| {
            // The message may quote a long value, and ends with the place.
            let message = error.to_string();
            let reason = message.rsplit_once(" at line ").map_or(&*message, |(reason, _)| reason);
            ParseError::Damaged(format!(
                "line {}: {}",
                error.line(),
                text::fitted(reason, 80).trim()
            ))
        };
        let json = text::decode(bytes)
            .map_err(|line| ParseError::Damaged(format!("line {line}: it is not UTF-8 text")))?;
        match serde_json::from_str::<Header>(&json).map_err(damaged)?.version {
            0 => Err(ParseError::Damaged("there is no version 0".to_owned())),
            VERSION => {
                let mut records: Self = serde_json::from_str(&json).map_err(damaged)?;
                records.unknown.remove("version");
                records.merge_tables();
                records.sort();
                Ok(records)
            }
            newer => Err(ParseError::Newer(newer)),
        }
    }

    pub fn to_json(&self) -> String {
        escaped(serde_json::to_string_pretty(&File { version: VERSION, records: self }))
    }

    /// For records that would not fit the file with indentation.
    pub(super) fn to_compact_json(&self) -> String {
        escaped(serde_json::to_string(&File { version: VERSION, records: self }))
    }
}

/// JSON escapes only the ASCII controls, but a terminal acts on others too.
fn escaped(json: serde_json::Result<String>) -> String {
    let mut safe = String::new();
    for c in json.expect("every key is a string").chars().chain(['\n']) {
        if text::is_control(c) && c != '\n' {
            let _ = write!(safe, "\\u{:04x}", u32::from(c));
        } else {
            safe.push(c);
        }
    }
    safe
}
