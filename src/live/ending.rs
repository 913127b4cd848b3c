//! Why a link has ended. Each message names the cause, and the next step.

use std::net::SocketAddr;

use super::message::VERSION;
use crate::messages;

const LOCAL_NETWORK: &str = if cfg!(target_os = "macos") {
    ", and allow your terminal under System Settings, Privacy & Security, Local Network"
} else {
    ""
};

/// How the other side has broken the protocol.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("a message that cannot be read")]
    Unreadable,
    #[error("a message that is too long")]
    TooLong,
    #[error("a message out of turn")]
    OutOfTurn,
    #[error("an answer that the rules do not allow")]
    IllegalAnswer,
    #[error("a false link of the chain that makes the rolls")]
    FalseLink,
    #[error("another move than the one that it had sealed")]
    BrokenSeal,
    #[error("a track that cannot be raced")]
    BadTrack,
    #[error("a move of yours that you did not make")]
    ForgedMove,
    #[error("a race that differs from the one that you were playing")]
    ChangedHistory,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Ending {
    #[error("{0} has left")]
    FriendLeft(String),
    #[error("{0} has left, so you win the race")]
    Conceded(String),
    #[error("{0} is no longer hosting. If only a tunnel has closed, open it and join again")]
    HostGone(String),
    #[error("you have joined this race again from another window, and it goes on there")]
    Replaced,
    #[error("the race is off: {0}'s game sent {1}. Check that you both run an unchanged racegame")]
    Fault(String, Fault),
    #[error(
        "the race is off: {0}'s game rejected a message. Check that you both run an unchanged racegame"
    )]
    Rejected(String),
    #[error("{0} did not come back in time")]
    GaveUp(String),

    #[error("port {0} is in use. Close the program that has it, or choose another with --listen")]
    PortInUse(u16),
    #[error("cannot listen on {0}: {1}. Give --listen an address of this computer and a free port")]
    CannotListen(SocketAddr, String),
    #[error(
        "this computer is on no network. Connect it to one, or race on this computer alone with --listen 127.0.0.1"
    )]
    NoNetwork,
    #[error("the system could not start the link: {0}. Close some programs and try again")]
    System(String),

    #[error("cannot find the address {0}. Check its spelling in the invite")]
    UnknownHost(String),
    #[error(
        "{0} refused the connection. Check that your friend is still hosting, and that the address is right"
    )]
    Refused(String),
    #[error(
        "{0} did not answer in time. Check the address and the host's firewall. Across the internet you need a VPN or a forwarded port"
    )]
    TimedOut(String),
    #[error("there is no route to {0}. Check the address and the host's firewall{LOCAL_NETWORK}")]
    NoRoute(String),
    #[error("cannot reach {0}: {1}. Check that you are on the host's network")]
    Unreachable(String, String),
    #[error("{0} did not answer as a racegame host. Check the address and the port in the invite")]
    NotAHost(String),
    #[error("the host has another key. Each hosting has a new one, so ask for the latest invite")]
    WrongKey,
    #[error(
        "that race already has two players. If you are one of them, join again from the same computer and under the same name"
    )]
    Full,
    #[error(
        "the host speaks version {0} of the protocol, and this game speaks version {VERSION}. {who} must update racegame",
        who = if *.0 > VERSION { "You" } else { "The host" }
    )]
    Version(u32),
}

impl Ending {
    /// With a full stop, and with a capital unless it begins with a name or an address.
    pub fn sentence(&self) -> String {
        let text = format!("{self}.");
        match self {
            Self::FriendLeft(_)
            | Self::Conceded(_)
            | Self::HostGone(_)
            | Self::GaveUp(_)
            | Self::Refused(_)
            | Self::TimedOut(_)
            | Self::NotAHost(_) => text,
            _ => messages::capitalised(&text),
        }
    }
}
