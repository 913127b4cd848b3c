//! Bytes on a socket, with limits on their length and on the time that they take.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// How long to wait for bytes once the deadline has passed. A process that was suspended may find
/// them waiting.
const LAST_TRY: Duration = Duration::from_millis(1);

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
    pub fn send(&self, bytes: &[u8]) {
        if (&*self.0).write_all(bytes).is_err() {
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

/// Each deadline is for a whole line or frame, so a trickle of bytes cannot hold a connection open.
pub struct Reader(BufReader<Socket>);

impl Reader {
    pub fn new(socket: Socket) -> Self {
        Self(BufReader::new(socket))
    }

    pub fn socket(&self) -> &Socket {
        self.0.get_ref()
    }

    pub fn line(&mut self, max_length: usize, deadline: Instant) -> Result<Vec<u8>, ReadError> {
        let mut line = Vec::new();
        while !line.ends_with(b"\n") {
            if line.len() == max_length {
                return Err(ReadError::TooLong);
            }
            line.extend(self.exactly(1, deadline)?);
        }
        Ok(line)
    }

    /// The contents of what [`frame`] has made.
    pub fn frame(&mut self, deadline: Instant) -> Result<Vec<u8>, ReadError> {
        let header = self.exactly(2, deadline)?;
        self.exactly(u16::from_be_bytes([header[0], header[1]]).into(), deadline)
    }

    fn exactly(&mut self, count: usize, deadline: Instant) -> Result<Vec<u8>, ReadError> {
        let mut bytes = Vec::new();
        while bytes.len() < count {
            let ready = self.bytes_by(deadline)?;
            let used = ready.len().min(count - bytes.len());
            bytes.extend(&ready[..used]);
            self.0.consume(used);
        }
        Ok(bytes)
    }

    fn bytes_by(&mut self, deadline: Instant) -> Result<&[u8], ReadError> {
        while self.0.buffer().is_empty() {
            let left = deadline.saturating_duration_since(Instant::now()).max(LAST_TRY);
            // This fails on some systems once the other side has closed, with bytes still to read.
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

/// The bytes, after their length in two bytes.
pub fn frame(bytes: &[u8]) -> Vec<u8> {
    let length = u16::try_from(bytes.len()).expect("a frame is short");
    [&length.to_be_bytes(), bytes].concat()
}
