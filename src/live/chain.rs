//! The hashes that make a roll fair.
//!
//! The host promises its next link by sending the link's hash. Once the move is chosen, the guest
//! sends a random nonce, and the host reveals the link. The two make the roll. So the host is bound
//! before it sees the nonce, and the guest before it sees the link. The guest's nonces and
//! proofs come from a stored secret and the race so far, so a new process can check them.

use data_encoding::HEXLOWER;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::message::Role;
use crate::dice::Move;

/// 256 bits, as 64 hex digits in lower case.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Hash(String);

impl TryFrom<String> for Hash {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_valid = HEXLOWER.decode(text.as_bytes()).is_ok_and(|bytes| bytes.len() == 32);
        is_valid.then_some(Self(text)).ok_or("not a hash")
    }
}

impl Hash {
    /// The SHA-256 of the words, with colons between them.
    fn of(words: &[&str]) -> Self {
        Self(HEXLOWER.encode(&Sha256::digest(words.join(":"))))
    }

    /// Stands for everything that this hash stands for, followed by the text.
    pub fn then(&self, text: &str) -> Self {
        Self::of(&[&self.0, text])
    }

    /// The first 64 bits.
    pub fn number(&self) -> u64 {
        u64::from_str_radix(&self.0[..16], 16).expect("hex digits")
    }

    /// What the host sends ahead of this link.
    pub fn promise(&self) -> Self {
        Self::of(&["promise", &self.0])
    }

    /// Hides the host's move in a classic round, until this link is revealed.
    pub fn seal(&self, choice: Move) -> Self {
        Self::of(&["seal", &self.0, &choice.number().to_string()])
    }

    /// The side of the die, from 0 to 5, that this link and the nonce give to a player.
    pub fn throw(&self, nonce: &Self, player: Role) -> u8 {
        let player = if player == Role::Host { "host" } else { "guest" };
        (Self::of(&["roll", &self.0, &nonce.0, player]).number() % 6) as u8
    }
}

/// Random bytes that never leave this computer. All that one side makes up comes from them.
pub struct Secret(String);

impl Secret {
    pub fn new(bytes: [u8; 32]) -> Self {
        Self(HEXLOWER.encode(&bytes))
    }

    /// A value that tells nothing about the secret, or about the value for any other purpose.
    pub fn derive(&self, purpose: &str) -> Hash {
        Hash::of(&[&self.0, purpose])
    }

    /// A secret of its own for one purpose.
    pub fn narrowed(&self, purpose: &str) -> Self {
        Self(self.derive(purpose).0)
    }

    /// The host's link for one roll of one race.
    pub fn for_roll(&self, race: u32, roll: usize) -> Hash {
        self.derive(&format!("race {race} roll {roll}"))
    }

    /// A value that only this secret gives, for the race that has this digest.
    pub fn at(&self, digest: &Hash, purpose: &str) -> Hash {
        Hash::of(&[&self.0, &digest.0, purpose])
    }
}
