//! An encrypted connection that carries lines of JSON.
//!
//! Each side first names its version in the clear. A Noise handshake follows, with the invite's key
//! as the shared secret. The key itself is never sent.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use serde::Deserialize;
use snow::{Builder, HandshakeState, TransportState};

use super::socket::{ReadError, Reader, Socket, frame};
use crate::live::invite::Key;
use crate::live::message::{Message, VERSION};

/// In bytes.
pub const MAX_LINE: usize = 4096;
/// The host's welcome holds the whole race so far.
pub const MAX_WELCOME: usize = 4 << 20;

/// Anyone can replay this pattern's first message, so that carries nothing. The hello follows it.
const PATTERN: &str = "Noise_NNpsk0_25519_ChaChaPoly_SHA256";
const PROLOGUE: &[u8] = b"racegame 2";
const _: () = assert!(VERSION == 2, "the prologue names the version");
/// More than Noise adds to any message.
const OVERHEAD: usize = 64;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OpenError {
    Read(ReadError),
    NotARacegame,
    Version(u32),
    WrongKey,
}

impl From<ReadError> for OpenError {
    fn from(error: ReadError) -> Self {
        Self::Read(error)
    }
}

/// The half that sends. Only one thread may use it, since the order of messages is checked.
#[derive(Clone)]
pub struct Writer {
    pub socket: Socket,
    noise: Arc<Mutex<TransportState>>,
}

impl Writer {
    pub fn send(&self, messages: &[Message]) {
        let lines: String = messages.iter().map(Message::to_line).collect();
        let mut bytes = Vec::new();
        for piece in lines.as_bytes().chunks(MAX_LINE) {
            let mut sealed = [0; MAX_LINE + OVERHEAD];
            let Ok(length) = self.noise().write_message(piece, &mut sealed) else {
                return self.socket.close();
            };
            bytes.extend(frame(&sealed[..length]));
        }
        self.socket.send(&bytes);
    }

    fn noise(&self) -> MutexGuard<'_, TransportState> {
        self.noise.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Channel {
    pub writer: Writer,
    reader: Reader,
    /// Decrypted, and not yet part of a returned line.
    unread: Vec<u8>,
}

impl Channel {
    pub fn open_as_guest(socket: Socket, key: Key, deadline: Instant) -> Result<Self, OpenError> {
        let mut reader = Reader::new(socket);
        send_version(reader.socket());
        check_version(&reader.line(MAX_LINE, deadline)?)?;
        let secret = key.secret();
        let mut noise = builder(&secret).build_initiator().expect("the pattern is built in");
        send_handshake(&mut noise, reader.socket())?;
        read_handshake(&mut noise, &reader.frame(deadline)?)?;
        Ok(Self::new(reader, noise))
    }

    /// What is not a racegame at all gets no reply.
    pub fn open_as_host(socket: Socket, key: Key, deadline: Instant) -> Result<Self, OpenError> {
        let mut reader = Reader::new(socket);
        let version = check_version(&reader.line(MAX_LINE, deadline)?);
        if version != Err(OpenError::NotARacegame) {
            send_version(reader.socket());
        }
        version?;
        let secret = key.secret();
        let mut noise = builder(&secret).build_responder().expect("the pattern is built in");
        // The guest cannot decrypt an empty reply either, and so learns that the keys differ.
        read_handshake(&mut noise, &reader.frame(deadline)?)
            .inspect_err(|_| reader.socket().send(&frame(&[])))?;
        send_handshake(&mut noise, reader.socket())?;
        Ok(Self::new(reader, noise))
    }

    fn new(reader: Reader, noise: HandshakeState) -> Self {
        let noise = noise.into_transport_mode().expect("the handshake has two messages");
        let writer = Writer { socket: reader.socket().clone(), noise: Arc::new(noise.into()) };
        Self { writer, reader, unread: Vec::new() }
    }

    /// A changed byte counts as a closed connection, so the guest just connects again.
    pub fn line(&mut self, max_length: usize, timeout: Duration) -> Result<Vec<u8>, ReadError> {
        let deadline = Instant::now() + timeout;
        let mut searched = 0;
        loop {
            let end = self.unread[searched..].iter().position(|&byte| byte == b'\n');
            searched = end.map_or(self.unread.len(), |end| searched + end + 1);
            if searched > max_length {
                return Err(ReadError::TooLong);
            }
            if end.is_some() {
                return Ok(self.unread.drain(..searched).collect());
            }
            let sealed = self.reader.frame(deadline)?;
            let mut piece = vec![0; sealed.len()];
            let length = self
                .writer
                .noise()
                .read_message(&sealed, &mut piece)
                .map_err(|_| ReadError::Closed)?;
            self.unread.extend(&piece[..length]);
        }
    }
}

fn send_version(socket: &Socket) {
    socket.send(format!("{{\"version\":{VERSION}}}\n").as_bytes());
}

/// The first line of every version is JSON with this field.
fn check_version(line: &[u8]) -> Result<(), OpenError> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    match serde_json::from_slice(line) {
        Ok(Header { version: VERSION }) => Ok(()),
        Ok(Header { version }) => Err(OpenError::Version(version)),
        Err(_) => Err(OpenError::NotARacegame),
    }
}

fn builder(secret: &[u8; 32]) -> Builder<'_> {
    let builder = Builder::new(PATTERN.parse().expect("a pattern's name"));
    builder.prologue(PROLOGUE).and_then(|builder| builder.psk(0, secret)).expect("each is set once")
}

fn send_handshake(noise: &mut HandshakeState, socket: &Socket) -> Result<(), ReadError> {
    let mut message = [0; OVERHEAD];
    let length = noise.write_message(&[], &mut message).map_err(|_| ReadError::Closed)?;
    socket.send(&frame(&message[..length]));
    Ok(())
}

fn read_handshake(noise: &mut HandshakeState, message: &[u8]) -> Result<(), OpenError> {
    noise.read_message(message, &mut []).map(drop).map_err(|_| OpenError::WrongKey)
}
