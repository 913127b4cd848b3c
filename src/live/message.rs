//! The messages, each of which is one line of JSON. Unknown fields and types are ignored, so a
//! later release can add some without a new version.

use serde::{Deserialize, Serialize};

use super::chain::Hash;
use super::invite::Key;
use crate::setup::GameKind;
use crate::util::name::PlayerName;

pub const VERSION: u32 = 1;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Host,
    Guest,
}

impl Role {
    pub fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Message {
    Hello(Hello),
    /// `history` is the current race from its start.
    Welcome {
        version: u32,
        name: PlayerName,
        history: Vec<Entry>,
    },
    Refused {
        version: u32,
        reason: Refusal,
    },
    Step(Step),
    Ping,
    Pong,
    /// The player is leaving on purpose.
    Bye,
    /// The sender has got a message that breaks the rules, and is leaving.
    Rejected,
    #[serde(other)]
    Unknown,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    pub version: u32,
    pub key: String,
    pub name: PlayerName,
    /// Tells a guest who is back from a third player, while the old connection still seems open.
    pub token: Hash,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    Version,
    Key,
    Full,
}

/// What moves a race on. Both sides keep every step, and check it in the same way.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "step", rename_all = "snake_case")]
pub enum Step {
    Start(Start),
    /// The host has chosen its move in a classic round.
    Seal {
        seal: Hash,
    },
    /// A move or a face, as the number that is typed at its prompt.
    Answer {
        number: u32,
    },
    Nonce {
        nonce: Hash,
    },
    Link {
        link: Hash,
        promise: Hash,
    },
    /// The sender knows the result, so the other side may leave.
    Seen,
    Rematch,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    /// From 1. The host moves first in a race with an odd number.
    pub race: u32,
    pub game: GameKind,
    pub length: i64,
    pub jumps: Vec<[i64; 2]>,
    pub track_name: Option<String>,
    /// Picks the scenery of a track that has no name.
    pub scenery: u8,
    /// That of the first link.
    pub promise: Hash,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub by: Role,
    #[serde(flatten)]
    pub step: Step,
}

impl Message {
    pub fn parse(line: &[u8]) -> Option<Self> {
        serde_json::from_slice(line).ok()
    }

    pub fn to_line(&self) -> String {
        serde_json::to_string(self).expect("every key is a string") + "\n"
    }

    pub fn refused(reason: Refusal) -> Self {
        Self::Refused { version: VERSION, reason }
    }
}

/// The version in a side's first line, if it is not ours. Every version has this one field.
pub fn other_version(line: &[u8]) -> Option<u32> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    let header: Header = serde_json::from_slice(line).ok()?;
    (header.version != VERSION).then_some(header.version)
}

/// Checks the first line of a connection. What is not a racegame at all gets no refusal.
pub fn check_hello(line: &[u8], key: Key) -> Result<Hello, Option<Refusal>> {
    if other_version(line).is_some() {
        return Err(Some(Refusal::Version));
    }
    match Message::parse(line) {
        Some(Message::Hello(hello)) if Key::parse(&hello.key) != Some(key) => {
            Err(Some(Refusal::Key))
        }
        Some(Message::Hello(hello)) => Ok(hello),
        _ => Err(None),
    }
}
