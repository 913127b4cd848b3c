//! The sockets and the threads. One thread runs the protocol, and sleeps on one channel, which the
//! player, the listener and the connection's reader feed.

mod addresses;
mod channel;
mod dial;
mod driver;
mod listener;
mod socket;

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use super::ending::Ending;
use super::message::Hello;
use super::{Command, Plan, Snapshot};
use crate::profile::records::Update;
use channel::Channel;
use socket::ReadError;

/// How long leaving may wait for the last message to be sent.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

/// What wakes the thread that runs the protocol.
enum Input {
    Command(Command),
    Stop(Farewell),
    /// A guest has said hello, with the right key.
    Arrived(Channel, Hello),
    Dialled(Result<Channel, Ending>),
    /// The reader reads on once `handled` is dropped, so a flood of lines takes no memory.
    Read {
        connection: u64,
        line: Result<Vec<u8>, ReadError>,
        handled: Sender<()>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Farewell {
    /// The player is leaving on purpose.
    Bye,
    /// The process has to end, and the player may be back.
    Interrupted,
}

/// The handle of a link. Only closing it ever waits.
pub struct Link {
    inputs: Sender<Input>,
    /// Disconnects when the thread has ended.
    finished: Mutex<Receiver<()>>,
}

impl Link {
    /// `report` is called from another thread, with each change. A failure is a change too. `keep`
    /// gets what belongs in the records, even after this player has left.
    pub fn open(
        plan: Plan,
        report: impl Fn(Snapshot) + Send + 'static,
        keep: impl FnMut(Update) + Send + 'static,
    ) -> Result<Self, Ending> {
        let (inputs, received) = mpsc::channel();
        let (running, finished) = mpsc::channel();
        let sender = inputs.clone();
        spawn(move || {
            if let Err(ending) = driver::run(&plan, sender, &received, &report, keep) {
                report(Snapshot::ended(ending));
            }
            drop(running);
        })?;
        Ok(Self { inputs, finished: finished.into() })
    }

    pub fn send(&self, command: Command) {
        _ = self.inputs.send(Input::Command(command));
    }

    /// Tells the friend that this player has left, which loses a race that has begun.
    pub fn leave(&self) {
        _ = self.inputs.send(Input::Stop(Farewell::Bye));
    }

    /// A guest keeps its seat, and can join again. Without its host a race stays unfinished.
    pub fn interrupt(&self) {
        _ = self.inputs.send(Input::Stop(Farewell::Interrupted));
    }

    /// Call it before the process ends, so that the last message is sent.
    pub fn wait_until_closed(&self) {
        if let Ok(finished) = self.finished.lock() {
            _ = finished.recv_timeout(CLOSE_TIMEOUT);
        }
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.interrupt();
    }
}

fn spawn(work: impl FnOnce() + Send + 'static) -> Result<(), Ending> {
    thread::Builder::new().spawn(work).map(drop).map_err(|error| Ending::System(error.to_string()))
}
