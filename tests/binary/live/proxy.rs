//! A bad network between a guest and a host, both on loopback.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

/// Every few bytes arrive apart, this much later.
const DELAY: Duration = Duration::from_micros(200);
const PIECE: usize = 23;

pub struct Proxy {
    pub address: String,
    state: Arc<State>,
}

#[derive(Default)]
struct State {
    is_stalled: AtomicBool,
    changes_next_piece: AtomicBool,
    /// All that the guest has sent, and all that the host has.
    recorded: [Mutex<Vec<u8>>; 2],
    sockets: Mutex<Vec<TcpStream>>,
}

impl Proxy {
    pub fn to(host: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let state = Arc::new(State::default());
        let shared = state.clone();
        let host = host.to_owned();
        thread::spawn(move || {
            for guest in listener.incoming().flatten() {
                if let Ok(host) = TcpStream::connect(&host) {
                    shared.forward(&guest, &host, 0);
                    shared.forward(&host, &guest, 1);
                }
            }
        });
        Self { address, state }
    }

    /// While it is stalled, all bytes are lost, and so is the news that a side has closed.
    pub fn stall(&self, is_stalled: bool) {
        self.state.is_stalled.store(is_stalled, SeqCst);
    }

    pub fn change_a_byte(&self) {
        self.state.changes_next_piece.store(true, SeqCst);
    }

    /// All that the guest has sent, and all that the host has.
    pub fn recorded(&self) -> [Vec<u8>; 2] {
        self.state.recorded.each_ref().map(|bytes| bytes.lock().unwrap().clone())
    }

    /// Closes every connection, perhaps in the middle of a line.
    pub fn cut(&self) {
        for socket in self.state.sockets.lock().unwrap().drain(..) {
            _ = socket.shutdown(Shutdown::Both);
        }
    }
}

impl State {
    fn forward(self: &Arc<Self>, from: &TcpStream, to: &TcpStream, sender: usize) {
        let [mut from, mut to] = [from, to].map(|socket| socket.try_clone().unwrap());
        to.set_nodelay(true).unwrap();
        self.sockets.lock().unwrap().push(to.try_clone().unwrap());
        let state = self.clone();
        thread::spawn(move || {
            let mut piece = [0; PIECE];
            // TCP never leaves a gap, so a connection that has lost a byte stays silent.
            let mut is_silent = false;
            while let Ok(count @ 1..) = from.read(&mut piece) {
                thread::sleep(DELAY);
                state.recorded[sender].lock().unwrap().extend(&piece[..count]);
                piece[count - 1] ^= u8::from(state.changes_next_piece.swap(false, SeqCst));
                is_silent |= state.is_stalled.load(SeqCst);
                is_silent = is_silent || to.write_all(&piece[..count]).is_err();
            }
            if !is_silent {
                _ = to.shutdown(Shutdown::Write);
            }
        });
    }
}
