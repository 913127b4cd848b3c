//! The host's open port. Only a connection that has the key, and says hello, gets past it.

use std::collections::VecDeque;
use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::channel::{Channel, MAX_LINE};
use super::socket::Socket;
use super::{Input, addresses, spawn};
use crate::live::invite::Key;
use crate::live::message::Message;
use crate::live::{DEFAULT_PORT, Ending, Listen};

/// Connections that have yet to say hello. One more closes the oldest, so a crowd of silent ones
/// cannot keep the guest out.
const MAX_WAITING: usize = 64;
/// After a failure to accept, such as having no file descriptor left.
const PAUSE: Duration = Duration::from_millis(100);

/// The port closes when this is dropped.
pub struct Listener {
    /// Those of `bound`, and IPv4's too, since an IPv6 socket usually takes both kinds.
    pub addresses: Vec<SocketAddr>,
    /// Where each socket is bound, for waking its thread.
    bound: Vec<SocketAddr>,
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
        listen: Listen,
        key: Key,
        timeout: Duration,
        inputs: Sender<Input>,
    ) -> Result<Self, Ending> {
        let listeners = match listen.port {
            Some(port) => bind_all(listen.ip, port)?,
            None if listen.ip.is_some() => bind_all(listen.ip, DEFAULT_PORT)?,
            None => bind_all(None, DEFAULT_PORT).or_else(|_| bind_all(None, 0))?,
        };
        let bound = listeners.iter().map(local_address).collect::<Result<Vec<_>, _>>()?;
        let mut addresses = bound.clone();
        if listen.ip.is_none() {
            addresses.push((Ipv4Addr::UNSPECIFIED, bound[0].port()).into());
        }
        let waiting = Mutex::default();
        let shared = Arc::new(Shared { key, timeout, inputs, waiting, is_closed: false.into() });
        for listener in listeners {
            let shared = shared.clone();
            spawn(move || accept(&listener, &shared))?;
        }
        Ok(Self { addresses, bound, shared })
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.shared.is_closed.store(true, Ordering::SeqCst);
        // Nothing but a connection wakes a thread that is waiting to accept.
        for &socket in &self.bound {
            _ = TcpStream::connect_timeout(&addresses::from_this_computer(socket), PAUSE);
        }
        self.shared.waiting().iter().for_each(Socket::close);
    }
}

/// With no `ip`, listens on every address of IPv6 and of IPv4.
fn bind_all(ip: Option<IpAddr>, port: u16) -> Result<Vec<TcpListener>, Ending> {
    if let Some(ip) = ip {
        return Ok(vec![bind((ip, port).into())?]);
    }
    let on_ipv4 = |port| bind((Ipv4Addr::UNSPECIFIED, port).into());
    match bind((Ipv6Addr::UNSPECIFIED, port).into()) {
        Ok(ipv6) => {
            // This fails on most systems, where the first socket already takes IPv4 too.
            let ipv4 = on_ipv4(local_address(&ipv6)?.port());
            Ok([ipv6].into_iter().chain(ipv4).collect())
        }
        Err(in_use @ Ending::PortInUse(_)) => Err(in_use),
        Err(_) => Ok(vec![on_ipv4(port)?]),
    }
}

fn local_address(listener: &TcpListener) -> Result<SocketAddr, Ending> {
    listener.local_addr().map_err(|error| Ending::System(error.to_string()))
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
        let arrival = self.read_hello(socket);
        self.waiting().retain(|other| !other.is_same(socket));
        if let Some(arrival) = arrival {
            _ = self.inputs.send(arrival);
        }
    }

    fn read_hello(&self, socket: &Socket) -> Option<Input> {
        let deadline = Instant::now() + self.timeout;
        let mut channel = Channel::open_as_host(socket.clone(), self.key, deadline).ok()?;
        let line = channel.line(MAX_LINE, deadline.saturating_duration_since(Instant::now()));
        match Message::parse(&line.ok()?)? {
            Message::Hello(hello) => Some(Input::Arrived(channel, hello)),
            _ => None,
        }
    }
}
