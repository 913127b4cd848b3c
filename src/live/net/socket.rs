//! Lines on a socket, with limits on their length and on the time that they take.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::live::message::Message;

/// In bytes.
pub const MAX_LINE: usize = 4096;
/// The host's welcome holds the whole race so far.
pub const MAX_WELCOME: usize = 4 << 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ReadError {
    Closed,
    TimedOut,
    TooLong,
}

/// A connection that one thread reads while another writes.
#[derive(Clone)]
pub struct Socket(Arc<TcpStream>);

impl Socket {
    pub fn new(stream: TcpStream, timeout: Duration) -> io::Result<Self> {
        // A small message would otherwise wait for the reply to the one before.
        stream.set_nodelay(true)?;
        stream.set_write_timeout(Some(timeout))?;
        Ok(Self(Arc::new(stream)))
    }

    /// A failure closes the connection, which the reader then reports.
    pub fn send(&self, messages: &[Message]) {
        let lines: String = messages.iter().map(Message::to_line).collect();
        if (&*self.0).write_all(lines.as_bytes()).is_err() {
            self.close();
        }
    }

    /// The other side still gets all that was sent.
    pub fn finish_sending(&self) {
        _ = self.0.shutdown(Shutdown::Write);
    }

    pub fn close(&self) {
        _ = self.0.shutdown(Shutdown::Both);
    }

    pub fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Read for Socket {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&*self.0).read(buffer)
    }
}

pub struct LineReader(BufReader<Socket>);

impl LineReader {
    pub fn new(socket: Socket) -> Self {
        Self(BufReader::new(socket))
    }

    pub fn socket(&self) -> &Socket {
        self.0.get_ref()
    }

    /// The timeout is for the whole line, so a trickle of bytes cannot hold a connection open.
    pub fn line(&mut self, max_length: usize, timeout: Duration) -> Result<Vec<u8>, ReadError> {
        let deadline = Instant::now() + timeout;
        let mut line = Vec::new();
        loop {
            let bytes = self.bytes_by(deadline)?;
            let end = bytes.iter().position(|&byte| byte == b'\n');
            let used = end.map_or(bytes.len(), |end| end + 1);
            line.extend(&bytes[..used]);
            self.0.consume(used);
            if line.len() > max_length {
                return Err(ReadError::TooLong);
            }
            if end.is_some() {
                return Ok(line);
            }
        }
    }

    fn bytes_by(&mut self, deadline: Instant) -> Result<&[u8], ReadError> {
        while self.0.buffer().is_empty() {
            let left = deadline.saturating_duration_since(Instant::now());
            if left.is_zero() {
                return Err(ReadError::TimedOut);
            }
            // This fails on some systems once the other side has closed, with lines still to read.
            _ = self.socket().0.set_read_timeout(Some(left));
            match self.0.fill_buf().map_err(|error| error.kind()) {
                Ok([_, ..]) | Err(ErrorKind::Interrupted) => {}
                Err(ErrorKind::WouldBlock | ErrorKind::TimedOut) => {
                    return Err(ReadError::TimedOut);
                }
                Ok([]) | Err(_) => return Err(ReadError::Closed),
            }
        }
        Ok(self.0.buffer())
    }
}
