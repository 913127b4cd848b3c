//! A dice race against a friend, over one TCP connection. docs/friends.md describes the protocol.
//!
//! Only `net` does any I/O. A front end opens a [`Link`], sends it [`Command`]s, and shows the
//! latest [`Snapshot`].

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

use std::net::SocketAddr;
use std::time::Duration;

use crate::dice::{Answer, NamedTrack};
use crate::setup::GameKind;
use crate::util::name::PlayerName;
pub use ending::Ending;
pub use invite::Invite;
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
    /// `None` is every address, on the default port if that is free.
    pub listen: Option<SocketAddr>,
    pub game: GameKind,
    pub track: Option<NamedTrack>,
    /// Fixes the track of a rally, and never the rolls.
    pub seed: Option<u64>,
}

impl Default for Hosting {
    fn default() -> Self {
        Self { listen: None, game: GameKind::Rally, track: None, seed: None }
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
    /// One for each address of the host, with the likeliest first. A guest has none.
    pub invites: Vec<Invite>,
    pub connection: Connection,
    pub race: Option<LiveRace>,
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
        Some(if self.invites.is_empty() {
            format!("The connection to {friend} is lost. Reconnecting; the race is kept.")
        } else {
            format!("The connection to {friend} is lost. The race goes on when {friend} is back.")
        })
    }
}
