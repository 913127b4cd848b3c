//! The guest's connection to the host.

use std::io::{self, ErrorKind};
use std::net::{TcpStream, ToSocketAddrs};
use std::time::Duration;

use super::socket::{LineReader, Socket};
use crate::live::Ending;

/// Tries each address that the name has.
pub fn dial(address: &str, timeout: Duration) -> Result<LineReader, Ending> {
    let mut failure = Ending::UnknownHost(address.to_owned());
    for target in address.to_socket_addrs().into_iter().flatten() {
        let stream = TcpStream::connect_timeout(&target, timeout);
        match stream.and_then(|stream| Socket::new(stream, timeout)) {
            Ok(socket) => return Ok(LineReader::new(socket)),
            Err(error) => failure = ending(address.to_owned(), &error),
        }
    }
    Err(failure)
}

fn ending(address: String, error: &io::Error) -> Ending {
    match error.kind() {
        ErrorKind::ConnectionRefused => Ending::Refused(address),
        ErrorKind::TimedOut | ErrorKind::WouldBlock => Ending::TimedOut(address),
        kind => Ending::Unreachable(address, kind.to_string()),
    }
}
