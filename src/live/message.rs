//! The messages, each of which is one line of JSON. During a race, unknown fields and types are
//! ignored, so a later release can add some without a new version.

use serde::{Deserialize, Serialize};

use super::chain::Hash;
use crate::setup::GameKind;
use crate::util::name::PlayerName;

pub const VERSION: u32 = 2;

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
        name: PlayerName,
        history: Vec<Entry>,
    },
    Refused {
        reason: Refusal,
    },
    Step(Step),
    Ping,
    Pong,
    /// The player is leaving on purpose, which loses a race that has begun.
    Bye,
    /// The host has to stop, and its player has not chosen to.
    Closed,
    /// The sender has got a message that breaks the rules, and is leaving.
    Rejected,
    #[serde(other)]
    Unknown,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    pub name: PlayerName,
    /// The same whenever this guest joins this hosting, and unknown to any third player.
    pub token: Hash,
    /// Differs for each process, so that an old window cannot take the seat back.
    pub window: Hash,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    Full,
    Replaced,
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
        /// Lets a guest who has restarted tell that it gave this answer. A host has none.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        proof: Option<Hash>,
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
}
