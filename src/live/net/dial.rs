//! The guest's connection to the host.

use std::io::{self, ErrorKind};
use std::net::{TcpStream, ToSocketAddrs};
use std::time::{Duration, Instant};

use super::channel::{Channel, OpenError};
use super::socket::{ReadError, Socket};
use crate::live::{Ending, Invite};

pub fn dial(Invite { address, key }: &Invite, timeout: Duration) -> Result<Channel, Ending> {
    let socket = connect(address, timeout)?;
    Channel::open_as_guest(socket, *key, Instant::now() + timeout).map_err(|error| match error {
        OpenError::Version(version) => Ending::Version(version),
        OpenError::WrongKey => Ending::WrongKey,
        OpenError::Read(ReadError::TimedOut) => Ending::TimedOut(address.clone()),
        OpenError::Read(_) | OpenError::NotARacegame => Ending::NotAHost(address.clone()),
    })
}

/// Tries each address that the name has.
fn connect(address: &str, timeout: Duration) -> Result<Socket, Ending> {
    let mut failure = Ending::UnknownHost(address.to_owned());
    for target in address.to_socket_addrs().into_iter().flatten() {
        let stream = TcpStream::connect_timeout(&target, timeout);
        match stream.and_then(|stream| Socket::new(stream, timeout)) {
            Ok(socket) => return Ok(socket),
            Err(error) => failure = ending(address.to_owned(), &error),
        }
    }
    Err(failure)
}

fn ending(address: String, error: &io::Error) -> Ending {
    match error.kind() {
        ErrorKind::ConnectionRefused => Ending::Refused(address),
        ErrorKind::TimedOut | ErrorKind::WouldBlock => Ending::TimedOut(address),
        ErrorKind::HostUnreachable => Ending::NoRoute(address),
        kind => Ending::Unreachable(address, kind.to_string()),
    }
}
