//! The host's open port. Only a connection that says hello with the right key gets past it.

use std::collections::VecDeque;
use std::io::ErrorKind;
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::socket::{LineReader, MAX_LINE, Socket};
use super::{Input, addresses, spawn};
use crate::live::invite::Key;
use crate::live::message::{self, Message};
use crate::live::{DEFAULT_PORT, Ending};

/// Connections that have yet to say hello. One more closes the oldest, so a crowd of silent ones
/// cannot keep the guest out.
const MAX_WAITING: usize = 64;
/// After a failure to accept, such as having no file descriptor left.
const PAUSE: Duration = Duration::from_millis(100);

/// The port closes when this is dropped.
pub struct Listener {
    pub address: SocketAddr,
    shared: Arc<Shared>,
}

struct Shared {
    key: Key,
    timeout: Duration,
    inputs: Sender<Input>,
    waiting: Mutex<VecDeque<Socket>>,
    is_closed: AtomicBool,
}

impl Listener {
    pub fn open(
        address: Option<SocketAddr>,
        key: Key,
        timeout: Duration,
        inputs: Sender<Input>,
    ) -> Result<Self, Ending> {
        let everywhere = |port| bind((Ipv4Addr::UNSPECIFIED, port).into());
        let listener = match address {
            Some(address) => bind(address)?,
            None => everywhere(DEFAULT_PORT).or_else(|_| everywhere(0))?,
        };
        let address = listener.local_addr().map_err(|error| Ending::System(error.to_string()))?;
        let waiting = Mutex::default();
        let shared = Arc::new(Shared { key, timeout, inputs, waiting, is_closed: false.into() });
        let accepting = shared.clone();
        spawn(move || accept(&listener, &accepting))?;
        Ok(Self { address, shared })
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.shared.is_closed.store(true, Ordering::SeqCst);
        // Nothing but a connection wakes a thread that is waiting to accept.
        _ = TcpStream::connect_timeout(&addresses::from_this_computer(self.address), PAUSE);
        self.shared.waiting().iter().for_each(Socket::close);
    }
}

fn bind(address: SocketAddr) -> Result<TcpListener, Ending> {
    TcpListener::bind(address).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => Ending::PortInUse(address.port()),
        kind => Ending::CannotListen(address, kind.to_string()),
    })
}

fn accept(listener: &TcpListener, shared: &Arc<Shared>) {
    for stream in listener.incoming() {
        if shared.is_closed.load(Ordering::SeqCst) {
            return;
        }
        let Ok(stream) = stream else {
            thread::sleep(PAUSE);
            continue;
        };
        if let Ok(socket) = Socket::new(stream, shared.timeout) {
            shared.add_waiting(socket.clone());
            let shared = shared.clone();
            _ = spawn(move || shared.greet(&socket));
        }
    }
}

impl Shared {
    fn waiting(&self) -> MutexGuard<'_, VecDeque<Socket>> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn add_waiting(&self, socket: Socket) {
        let mut waiting = self.waiting();
        waiting.push_back(socket);
        if waiting.len() > MAX_WAITING
            && let Some(oldest) = waiting.pop_front()
        {
            oldest.close();
        }
    }

    fn greet(&self, socket: &Socket) {
        let mut reader = LineReader::new(socket.clone());
        let line = reader.line(MAX_LINE, self.timeout);
        self.waiting().retain(|other| !other.is_same(socket));
        match line.map(|line| message::check_hello(&line, self.key)) {
            Ok(Ok(hello)) => _ = self.inputs.send(Input::Arrived(reader, hello)),
            Ok(Err(Some(refusal))) => socket.send(&[Message::refused(refusal)]),
            Ok(Err(None)) | Err(_) => {}
        }
    }
}
