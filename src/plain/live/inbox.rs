//! Waits for the keyboard and for the friend at once, so that a prompt never hides bad news.

use std::cell::RefCell;
use std::io::{self, ErrorKind, Read};
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use crate::error::print_error;
use crate::live::{Connection, Snapshot};

const CHUNK: usize = 1024;

pub enum Arrival {
    Snapshot(Box<Snapshot>),
    /// No bytes means the end of the input.
    Typed(io::Result<Vec<u8>>),
}

pub struct Inbox {
    arrivals: Receiver<Arrival>,
    /// Asks the thread on standard input for more bytes.
    requests: Sender<()>,
    pub latest: Snapshot,
}

impl Inbox {
    /// Also returns where to send the link's snapshots.
    pub fn open() -> io::Result<(Self, Sender<Arrival>)> {
        let (sender, arrivals) = mpsc::channel();
        let (requests, requested) = mpsc::channel();
        let typed = sender.clone();
        thread::Builder::new().spawn(move || {
            for () in requested {
                let mut bytes = [0; CHUNK];
                let read = io::stdin().read(&mut bytes);
                _ = typed.send(Arrival::Typed(read.map(|count| bytes[..count].to_vec())));
            }
        })?;
        Ok((Self { arrivals, requests, latest: Snapshot::default() }, sender))
    }

    /// Sleeps until the race or the connection changes.
    pub fn wait(&mut self) {
        while self.receive().is_some() {}
    }

    /// Returns what was typed, or `None` after a snapshot.
    fn receive(&mut self) -> Option<io::Result<Vec<u8>>> {
        let snapshot = match self.arrivals.recv().ok()? {
            Arrival::Typed(bytes) => return Some(bytes),
            Arrival::Snapshot(snapshot) => *snapshot,
        };
        match (&self.latest.connection, &snapshot.connection) {
            (Connection::Up, Connection::Lost) => {
                snapshot.lost_notice().into_iter().for_each(print_error);
            }
            (Connection::Lost, Connection::Up) => print_error("The connection is back."),
            _ => {}
        }
        self.latest = snapshot;
        None
    }

    fn typed(&mut self) -> io::Result<Vec<u8>> {
        _ = self.requests.send(());
        while self.latest.ending().is_none() {
            if let Some(bytes) = self.receive() {
                return bytes;
            }
        }
        Err(ErrorKind::ConnectionAborted.into())
    }
}

/// Standard input, which fails as soon as the link has ended.
pub struct Keyboard {
    inbox: Rc<RefCell<Inbox>>,
    unread: io::Cursor<Vec<u8>>,
}

impl Keyboard {
    pub fn new(inbox: Rc<RefCell<Inbox>>) -> Self {
        Self { inbox, unread: io::Cursor::default() }
    }
}

impl Read for Keyboard {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.unread.read(buffer)?;
        if count > 0 {
            return Ok(count);
        }
        self.unread = io::Cursor::new(self.inbox.borrow_mut().typed()?);
        self.unread.read(buffer)
    }
}
