//! The thread that runs the protocol. It answers the other side at once, whatever the screen does.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use rand::TryRng;
use rand::rngs::SysRng;

use super::dial::dial;
use super::listener::Listener;
use super::socket::{LineReader, MAX_LINE, MAX_WELCOME, ReadError, Socket};
use super::{Farewell, Input, addresses, spawn};
use crate::live::chain::Secret;
use crate::live::ending::{Ending, Fault};
use crate::live::message::{Hello, Message};
use crate::live::peer::Peer;
use crate::live::{Connection, Invite, Plan, Side, Snapshot};

/// How many pings, or attempts to reconnect, fit into the timeout.
const TRIES_PER_TIMEOUT: u32 = 4;
/// How long a guest tries to reconnect.
const MAX_LOST: Duration = Duration::from_secs(600);
/// How long to wait for the other side to close too. Closing first may discard the last message.
const LINGER: Duration = Duration::from_millis(300);

struct Driver<'a> {
    plan: &'a Plan,
    peer: Peer,
    inputs: Sender<Input>,
    socket: Option<Socket>,
    /// Counts the connections, so that what an earlier one has read is ignored.
    connection: u64,
    next_ping: Instant,
    lost_at: Instant,
}

/// Returns when the link has ended. Fails only if it could not be opened.
pub fn run(
    plan: &Plan,
    inputs: Sender<Input>,
    received: &Receiver<Input>,
    report: &impl Fn(Snapshot),
) -> Result<(), Ending> {
    let peer = Peer::new(plan.clone(), random_secret()?);
    let key = peer.key();
    let listener = match &plan.side {
        Side::Host(host) => Some(Listener::open(host.listen, key, plan.timeout, inputs.clone())?),
        Side::Guest(_) => None,
    };
    let invites: Vec<_> = listener
        .iter()
        .flat_map(|listener| addresses::of_listener(listener.address))
        .map(|address| Invite { address: address.to_string(), key })
        .collect();
    let now = Instant::now();
    let mut driver =
        Driver { plan, peer, inputs, socket: None, connection: 0, next_ping: now, lost_at: now };
    driver.dial_after(Duration::ZERO);
    driver.run(received, |peer| {
        let connection = peer.connection.clone();
        report(Snapshot { invites: invites.clone(), connection, race: peer.race.clone() });
    });
    drop(listener);
    driver.linger(received);
    Ok(())
}

fn random_secret() -> Result<Secret, Ending> {
    let mut bytes = [0; 32];
    SysRng.try_fill_bytes(&mut bytes).map_err(|error| Ending::System(error.to_string()))?;
    Ok(Secret::new(bytes))
}

impl Driver<'_> {
    fn run(&mut self, received: &Receiver<Input>, report: impl Fn(&Peer)) {
        let mut reported = None;
        loop {
            // A ping changes nothing, and must not wake the screen.
            let progress = Some(self.peer.progress());
            if progress != reported {
                reported = progress;
                report(&self.peer);
            }
            if matches!(self.peer.connection, Connection::Ended(_)) {
                return;
            }
            if let Some(input) = self.wait(received)
                && self.handle(input).is_break()
            {
                return;
            }
            let messages = self.peer.take_outbox();
            self.send(&messages);
        }
    }

    /// With no friend connected, this sets no deadline.
    fn wait(&mut self, received: &Receiver<Input>) -> Option<Input> {
        if self.peer.connection != Connection::Up {
            return received.recv().ok();
        }
        if Instant::now() >= self.next_ping {
            self.send(&[Message::Ping]);
            self.next_ping = Instant::now() + self.plan.timeout / TRIES_PER_TIMEOUT;
        }
        received.recv_timeout(self.next_ping.saturating_duration_since(Instant::now())).ok()
    }

    fn handle(&mut self, input: Input) -> ControlFlow<()> {
        match input {
            Input::Command(command) => self.peer.command(command),
            Input::Stop(farewell) => {
                if farewell == Farewell::Bye || self.plan.is_host() {
                    self.send(&[Message::Bye]);
                }
                return ControlFlow::Break(());
            }
            Input::Arrived(reader, hello) => self.admit(reader, hello),
            Input::Dialled(Ok(reader)) => {
                self.connect(reader, MAX_WELCOME);
                self.send(&[Message::Hello(self.peer.hello())]);
            }
            Input::Dialled(Err(ending)) => self.retry_or_end(ending),
            Input::Read { connection, line, handled } if connection == self.connection => {
                match line {
                    Ok(line) => self.peer.receive(&line),
                    Err(error) => self.handle_read_error(error),
                }
                drop(handled);
            }
            Input::Read { .. } => {}
        }
        ControlFlow::Continue(())
    }

    fn send(&self, messages: &[Message]) {
        if let Some(socket) = &self.socket {
            socket.send(messages);
        }
    }

    fn admit(&mut self, reader: LineReader, hello: Hello) {
        match self.peer.admit(hello) {
            Ok(()) => self.connect(reader, MAX_LINE),
            Err(refusal) => reader.socket().send(&[Message::refused(refusal)]),
        }
    }

    /// Makes this the connection to the friend, in place of any other.
    fn connect(&mut self, reader: LineReader, max_first_line: usize) {
        self.disconnect();
        self.socket = Some(reader.socket().clone());
        self.next_ping = Instant::now() + self.plan.timeout / TRIES_PER_TIMEOUT;
        let reading = Reading {
            reader,
            connection: self.connection,
            timeout: self.plan.timeout,
            inputs: self.inputs.clone(),
        };
        self.spawn(move || reading.run(max_first_line));
    }

    fn disconnect(&mut self) {
        self.connection += 1;
        if let Some(socket) = self.socket.take() {
            socket.close();
        }
    }

    fn handle_read_error(&mut self, error: ReadError) {
        if self.peer.connection == Connection::Up {
            if error == ReadError::TooLong {
                return self.peer.reject(Fault::TooLong);
            }
            self.lost_at = Instant::now();
            self.peer.lose_connection();
        }
        self.disconnect();
        if let Side::Guest(Invite { address, .. }) = &self.plan.side {
            self.retry_or_end(match error {
                ReadError::TimedOut => Ending::TimedOut(address.clone()),
                ReadError::Closed | ReadError::TooLong => Ending::NotAHost(address.clone()),
            });
        }
    }

    /// A guest who has never got in is told why at once.
    fn retry_or_end(&mut self, ending: Ending) {
        if self.peer.connection == Connection::Waiting {
            self.peer.end(ending);
        } else if self.lost_at.elapsed() > MAX_LOST {
            self.peer.end(Ending::GaveUp(self.peer.friend()));
        } else {
            self.dial_after(self.plan.timeout / TRIES_PER_TIMEOUT);
        }
    }

    /// Does nothing on the host's side.
    fn dial_after(&mut self, delay: Duration) {
        let Side::Guest(invite) = &self.plan.side else {
            return;
        };
        let address = invite.address.clone();
        let timeout = self.plan.timeout;
        let inputs = self.inputs.clone();
        self.spawn(move || {
            thread::sleep(delay);
            _ = inputs.send(Input::Dialled(dial(&address, timeout)));
        });
    }

    fn spawn(&mut self, work: impl FnOnce() + Send + 'static) {
        if let Err(ending) = spawn(work) {
            self.peer.end(ending);
        }
    }

    fn linger(&mut self, received: &Receiver<Input>) {
        let Some(socket) = &self.socket else {
            return;
        };
        socket.finish_sending();
        let deadline = Instant::now() + LINGER;
        while let Some(left) = deadline.checked_duration_since(Instant::now())
            && let Ok(input) = received.recv_timeout(left)
            && !matches!(input, Input::Read { line: Err(_), .. })
        {}
        self.disconnect();
    }
}

/// The thread that reads one connection, until that closes or goes silent.
struct Reading {
    reader: LineReader,
    connection: u64,
    timeout: Duration,
    inputs: Sender<Input>,
}

impl Reading {
    fn run(mut self, max_first_line: usize) {
        for max_length in [max_first_line].into_iter().chain(std::iter::repeat(MAX_LINE)) {
            let line = self.reader.line(max_length, self.timeout);
            let has_failed = line.is_err();
            let (handled, until_handled) = mpsc::channel();
            let input = Input::Read { connection: self.connection, line, handled };
            if self.inputs.send(input).is_err() || has_failed {
                return;
            }
            _ = until_handled.recv();
        }
    }
}
