//! A dice race against a friend, over one TCP connection.
//!
//! Only `net` does any I/O. A front end opens a [`Link`], sends it [`Command`]s, and shows the
//! latest [`Snapshot`].
//!
//! # The protocol
//!
//! Each side first sends the line `{"version":2}` over TCP. A `Noise_NNpsk0_25519_ChaChaPoly_SHA256` handshake
//! follows, with a hash of the key as its shared secret. After that, each message is an encrypted line of JSON, as
//! `message.rs` defines it. During a race, unknown fields and types of message are ignored.
//!
//! The guest sends `hello`. The host answers `refused`, or `welcome` with every step so far. A `ping` gets a
//! `pong`. `bye` leaves on purpose, `closed` says that the host had to stop, and `rejected` leaves after a broken rule.
//!
//! Each roll combines two random numbers: the host's *link* and the guest's *nonce*. The host sends a hash of its link
//! in advance, as a *promise*. Both sides check every step:
//!
//! | step | from | meaning |
//! |---|---|---|
//! | `start` | host | the game, the track, and the `promise` of the first link |
//! | `seal` | host | in a classic race, a hash of the host's move, which the host reveals after the guest's nonce |
//! | `answer` | either | a move or a face; the guest adds a `proof` by which it knows its own answer later |
//! | `nonce` | guest | a random number, once the move is chosen |
//! | `link` | host | the promised random number, and the next promise |
//! | `seen`, `rematch` | either | the sender knows the result, or wants another race |
//!
//! Each side is bound to its number before it sees the other's, so neither can foresee or choose a roll.
//! A promise is the SHA-256 of `promise:LINK`, and a seal that of `seal:LINK:MOVE`. A roll is one more
//! than the first 64 bits of the hash of `roll:LINK:NONCE:host` (or `guest`), modulo 6.
//!
//! | limit | value |
//! |---|---|
//! | a key | 55 random bits, and a check character |
//! | a name | 24 characters, with no control characters |
//! | a line | 4 KiB, or 4 MiB for `welcome` |
//! | connections that have not said hello | 64; one more closes the oldest |
//! | time to say hello | the timeout |

mod chain;
mod ending;
mod invite;
mod message;
mod net;
mod peer;
mod race;
pub mod sentences;
#[cfg(test)]
pub mod tests;

use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use crate::dice::{Answer, NamedTrack};
use crate::setup::GameKind;
use crate::util::name::PlayerName;
pub use ending::Ending;
use invite::Key;
pub use invite::{Invite, InviteError, is_address};
pub use net::Link;
pub use race::LiveRace;

/// RACE on the keys of a telephone.
pub const DEFAULT_PORT: u16 = 7223;
pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(6);

/// All that is needed to open a link.
#[derive(Debug, Clone)]
pub struct Plan {
    pub side: Side,
    /// The name of the player at this keyboard.
    pub name: PlayerName,
    /// How long the other side may be silent.
    pub timeout: Duration,
}

impl Plan {
    pub fn new(side: Side) -> Self {
        Self { side, name: PlayerName::default(), timeout: DEFAULT_TIMEOUT }
    }

    pub fn is_host(&self) -> bool {
        matches!(self.side, Side::Host(_))
    }
}

#[derive(Debug, Clone)]
pub enum Side {
    Host(Hosting),
    Guest(Invite),
}

/// The host's choices.
#[derive(Debug, Clone)]
pub struct Hosting {
    pub listen: Listen,
    /// The address of a tunnel or a forwarded port, for the invite.
    pub public_address: Option<String>,
    pub game: GameKind,
    pub track: Option<NamedTrack>,
    /// Fixes the track of a rally, and never the rolls.
    pub seed: Option<u64>,
}

impl Default for Hosting {
    fn default() -> Self {
        Self {
            listen: Listen::default(),
            public_address: None,
            game: GameKind::Rally,
            track: None,
            seed: None,
        }
    }
}

/// What the player at this keyboard does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    /// `turn` is the [`LiveRace::turn`] that the player saw, so an answer is never used twice.
    Answer {
        turn: usize,
        answer: Answer,
    },
    Rematch,
    /// The host's network may have changed.
    ReadAddresses,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Listen {
    /// `None` is every address.
    pub ip: Option<IpAddr>,
    /// `None` is the default port. On every address, a free port stands in if that one is taken.
    pub port: Option<u16>,
}

/// Where the host can be reached.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Listening {
    key: Key,
    pub port: u16,
    /// With the likeliest first. A computer that is on no network has none.
    pub addresses: Vec<SocketAddr>,
    pub is_under_wsl: bool,
}

impl Listening {
    /// The one for a public address comes first.
    pub fn invites(&self, public_address: Option<&str>) -> Vec<Invite> {
        let own = self.addresses.iter().map(SocketAddr::to_string);
        let addresses = public_address.map(str::to_owned).into_iter().chain(own);
        addresses.map(|address| Invite { address, key: self.key }).collect()
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Connection {
    /// The friends have not met yet.
    #[default]
    Waiting,
    Up,
    /// The guest is trying to come back.
    Lost,
    Ended(Ending),
}

/// How everything stands at one moment.
#[derive(Debug, Clone, Default)]
pub struct Snapshot {
    /// `None` for a guest, and until the port is open.
    pub listening: Option<Listening>,
    pub connection: Connection,
    pub race: Option<LiveRace>,
    /// How long a lost friend is waited for.
    pub patience: Duration,
}

impl Snapshot {
    pub fn ended(ending: Ending) -> Self {
        Self { connection: Connection::Ended(ending), ..Self::default() }
    }

    pub fn ending(&self) -> Option<&Ending> {
        if let Connection::Ended(ending) = &self.connection { Some(ending) } else { None }
    }

    /// What to tell the player while the link is lost.
    pub fn lost_notice(&self) -> Option<String> {
        let race = self.race.as_ref().filter(|_| self.connection == Connection::Lost)?;
        let friend = race.friend_label();
        let limit = sentences::duration(self.patience);
        Some(match self.listening {
            None => format!("The connection to {friend} is lost. Reconnecting, for up to {limit}."),
            Some(_) => {
                format!("The connection to {friend} is lost. The race waits for up to {limit}.")
            }
        })
    }
}
