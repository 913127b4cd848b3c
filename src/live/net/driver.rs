//! The thread that runs the protocol. It answers the other side at once, whatever the screen does.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use rand::TryRng;
use rand::rngs::SysRng;

use super::channel::{Channel, MAX_LINE, MAX_WELCOME, Writer};
use super::dial::dial;
use super::listener::Listener;
use super::socket::ReadError;
use super::{Farewell, Input, addresses, spawn};
use crate::live::chain::Secret;
use crate::live::ending::{Ending, Fault};
use crate::live::message::{Hello, Message};
use crate::live::peer::Peer;
use crate::live::{Command, Connection, Invite, Listening, Plan, Side, Snapshot};
use crate::profile::guest_secret;
use crate::profile::records::Update;

/// How many pings, or attempts to reconnect, fit into the timeout.
const TRIES_PER_TIMEOUT: u32 = 4;
/// A host has gone if it refuses this many connections in a row. A tunnel may be back sooner.
const MAX_REFUSALS: u32 = 2 * TRIES_PER_TIMEOUT;
/// How long to wait for the other side to close too. Closing first may discard the last message.
const LINGER: Duration = Duration::from_millis(300);

struct Driver<'a> {
    plan: &'a Plan,
    peer: Peer,
    inputs: Sender<Input>,
    writer: Option<Writer>,
    listener: Option<Listener>,
    listening: Option<Listening>,
    refusals: u32,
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
    mut keep: impl FnMut(Update),
) -> Result<(), Ending> {
    let window = Secret::new(random_bytes()?);
    let (secret, listen) = match &plan.side {
        Side::Host(hosting) => (random_bytes()?, Some(hosting.listen)),
        Side::Guest(_) => (guest_secret(random_bytes()?), None),
    };
    let peer = Peer::new(plan.clone(), &Secret::new(secret), window.derive("window"));
    let open = |listen| Listener::open(listen, peer.key(), plan.timeout, inputs.clone());
    let listener = listen.map(open).transpose()?;
    let now = Instant::now();
    let mut driver = Driver {
        plan,
        peer,
        inputs,
        writer: None,
        listener,
        listening: None,
        refusals: 0,
        connection: 0,
        next_ping: now,
        lost_at: now,
    };
    driver.read_addresses();
    driver.dial_after(Duration::ZERO);
    driver.run(received, report, &mut keep);
    driver.listener = None;
    driver.linger(received);
    driver.peer.finish_leaving();
    driver.peer.take_updates().into_iter().for_each(keep);
    Ok(())
}

fn random_bytes() -> Result<[u8; 32], Ending> {
    let mut bytes = [0; 32];
    SysRng.try_fill_bytes(&mut bytes).map_err(|error| Ending::System(error.to_string()))?;
    Ok(bytes)
}

impl Driver<'_> {
    fn run(
        &mut self,
        received: &Receiver<Input>,
        report: &impl Fn(Snapshot),
        keep: &mut impl FnMut(Update),
    ) {
        let mut reported = None;
        loop {
            self.peer.take_updates().into_iter().for_each(&mut *keep);
            // A ping changes nothing, and must not wake the screen.
            let state = Some((self.peer.progress(), self.listening.clone()));
            if state != reported {
                reported = state;
                report(Snapshot { listening: self.listening.clone(), ..self.peer.snapshot() });
            }
            if matches!(self.peer.connection, Connection::Ended(_)) {
                return;
            }
            let flow = self.wait(received).map(|input| self.handle(input));
            let messages = self.peer.take_outbox();
            self.send(&messages);
            if flow == Some(ControlFlow::Break(())) {
                return;
            }
        }
    }

    fn read_addresses(&mut self) {
        self.listening = self.listener.as_ref().map(|listener| Listening {
            key: self.peer.key(),
            port: listener.addresses[0].port(),
            addresses: addresses::of_listeners(&listener.addresses),
            is_under_wsl: std::env::var_os("WSL_DISTRO_NAME").is_some(),
        });
    }

    /// Before the friends have met, this sets no deadline.
    fn wait(&mut self, received: &Receiver<Input>) -> Option<Input> {
        let deadline = match self.peer.connection {
            Connection::Up => self.ping_if_due(),
            Connection::Lost => self.lost_at + self.peer.patience(),
            Connection::Waiting | Connection::Ended(_) => return received.recv().ok(),
        };
        let input = received.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok();
        if input.is_none() && self.peer.connection == Connection::Lost {
            self.peer.end(Ending::GaveUp(self.peer.friend()));
        }
        input
    }

    /// Returns when the next ping is due.
    fn ping_if_due(&mut self) -> Instant {
        if Instant::now() >= self.next_ping {
            self.send(&[Message::Ping]);
            self.next_ping = Instant::now() + self.plan.timeout / TRIES_PER_TIMEOUT;
        }
        self.next_ping
    }

    fn handle(&mut self, input: Input) -> ControlFlow<()> {
        match input {
            Input::Command(Command::ReadAddresses) => self.read_addresses(),
            Input::Command(command) => self.peer.command(command),
            Input::Stop(farewell) => {
                match farewell {
                    Farewell::Bye => self.peer.leave(),
                    Farewell::Interrupted => self.peer.interrupt(),
                }
                return ControlFlow::Break(());
            }
            Input::Arrived(channel, hello) => self.admit(channel, hello),
            Input::Dialled(Ok(channel)) => {
                self.refusals = 0;
                self.connect(channel, MAX_WELCOME);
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
        if let Some(writer) = &self.writer {
            writer.send(messages);
        }
    }

    fn admit(&mut self, channel: Channel, hello: Hello) {
        match self.peer.admit(hello) {
            Ok(()) => self.connect(channel, MAX_LINE),
            Err(reason) => channel.writer.send(&[Message::Refused { reason }]),
        }
    }

    /// Makes this the connection to the friend, in place of any other.
    fn connect(&mut self, channel: Channel, max_first_line: usize) {
        self.disconnect();
        self.writer = Some(channel.writer.clone());
        self.next_ping = Instant::now() + self.plan.timeout / TRIES_PER_TIMEOUT;
        let reading = Reading {
            channel,
            connection: self.connection,
            timeout: self.plan.timeout,
            inputs: self.inputs.clone(),
        };
        self.spawn(move || reading.run(max_first_line));
    }

    fn disconnect(&mut self) {
        self.connection += 1;
        if let Some(writer) = self.writer.take() {
            writer.socket.close();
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
        // Another key means that the port now has another hosting.
        let is_refused = matches!(ending, Ending::Refused(_) | Ending::WrongKey);
        self.refusals = if is_refused { self.refusals + 1 } else { 0 };
        if self.peer.connection == Connection::Waiting {
            self.peer.end(ending);
        } else if self.refusals >= MAX_REFUSALS {
            self.peer.end(Ending::HostGone(self.peer.friend()));
        } else {
            self.dial_after(self.plan.timeout / TRIES_PER_TIMEOUT);
        }
    }

    /// Does nothing on the host's side.
    fn dial_after(&mut self, delay: Duration) {
        let Side::Guest(invite) = &self.plan.side else {
            return;
        };
        let invite = invite.clone();
        let timeout = self.plan.timeout;
        let inputs = self.inputs.clone();
        self.spawn(move || {
            thread::sleep(delay);
            _ = inputs.send(Input::Dialled(dial(&invite, timeout)));
        });
    }

    fn spawn(&mut self, work: impl FnOnce() + Send + 'static) {
        if let Err(ending) = spawn(work) {
            self.peer.end(ending);
        }
    }

    /// What the friend had already sent still counts, so that both sides end with the same race.
    fn linger(&mut self, received: &Receiver<Input>) {
        let Some(writer) = &self.writer else {
            return;
        };
        writer.socket.finish_sending();
        let deadline = Instant::now() + LINGER;
        while let Some(left) = deadline.checked_duration_since(Instant::now())
            && let Ok(input) = received.recv_timeout(left)
        {
            match input {
                Input::Read { connection, line, .. } if connection == self.connection => match line
                {
                    Ok(line) => self.peer.receive(&line),
                    Err(_) => break,
                },
                _ => {}
            }
        }
        self.disconnect();
    }
}

/// The thread that reads one connection, until that closes or goes silent.
struct Reading {
    channel: Channel,
    connection: u64,
    timeout: Duration,
    inputs: Sender<Input>,
}

impl Reading {
    fn run(mut self, max_first_line: usize) {
        for max_length in [max_first_line].into_iter().chain(std::iter::repeat(MAX_LINE)) {
            let line = self.channel.line(max_length, self.timeout);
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
