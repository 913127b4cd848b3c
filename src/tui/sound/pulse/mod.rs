//! The device on Linux: a `PulseAudio` or `PipeWire` server, reached with no system library.

mod discovery;
#[cfg(test)]
mod tests;

use std::error::Error;
use std::io::{self, BufReader, ErrorKind};
use std::os::unix::net::UnixStream;
use std::time::Duration;

use pulseaudio::protocol::{self, Command, CommandReply, ProtocolError, stream};
use rustix::net::sockopt::set_socket_passcred;

use super::{DeviceResult, SharedMixer, Stream};
use discovery::{Address, Environment};

const RATE: u32 = 44_100;
const SAMPLE_BYTES: u32 = 4;
/// 40 ms of samples. A shorter buffer would run dry on a busy machine.
const BUFFER_BYTES: u32 = RATE / 25 * SAMPLE_BYTES;
const TIMEOUT: Option<Duration> = Some(Duration::from_secs(3));

/// Plays on the first server that accepts a stream.
pub(super) fn open(mixer: &SharedMixer) -> DeviceResult<Box<dyn Stream>> {
    let environment = Environment::current();
    let mut refusal = None;
    let addresses = environment.addresses();
    for address in &addresses {
        if let Address::Local(path) = address
            && let Ok(socket) = UnixStream::connect(path)
        {
            match Playback::start(socket, environment.cookie(), mixer) {
                Ok(playback) => return Ok(Box::new(playback)),
                Err(error) => refusal = Some(describe(error)),
            }
        }
    }
    let absence = if addresses.contains(&Address::Tcp) {
        "a sound server over TCP is not supported"
    } else {
        "no PulseAudio or PipeWire server was found"
    };
    Err(refusal.unwrap_or_else(|| absence.into()))
}

fn describe(error: ProtocolError) -> Box<dyn Error> {
    match error {
        ProtocolError::Io(error) if error.kind() == ErrorKind::WouldBlock => {
            "the sound server stopped answering".into()
        }
        ProtocolError::Io(_) => "the sound server has gone".into(),
        error => format!("the sound server reports \"{error}\"").into(),
    }
}

struct Playback {
    server: Server,
    mixer: SharedMixer,
    channel: u32,
    wanted_bytes: u32,
}

impl Playback {
    fn start(
        socket: UnixStream,
        cookie: Vec<u8>,
        mixer: &SharedMixer,
    ) -> Result<Self, ProtocolError> {
        let mut server = Server::new(socket)?;
        let reply = server.open_stream(cookie)?;
        Ok(Self {
            server,
            mixer: mixer.clone(),
            channel: reply.channel,
            wanted_bytes: reply.requested_bytes,
        })
    }

    fn wanted_samples(&self) -> Vec<u8> {
        let mut mixer = self.mixer.lock();
        let count = self.wanted_bytes / SAMPLE_BYTES;
        (0..count).flat_map(|_| mixer.next_sample(RATE).to_le_bytes()).collect()
    }
}

impl Stream for Playback {
    fn advance(&mut self) -> DeviceResult<()> {
        let samples = self.wanted_samples();
        self.server.send_samples(self.channel, &samples).map_err(describe)?;
        self.wanted_bytes = self.server.next_request().map_err(describe)?;
        Ok(())
    }
}

// The crate's own client is asynchronous, and has no timeouts.
struct Server {
    reader: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    fn new(socket: UnixStream) -> io::Result<Self> {
        socket.set_read_timeout(TIMEOUT)?;
        socket.set_write_timeout(TIMEOUT)?;
        // Sends our user ID with each message, so that the player's own server needs no cookie.
        _ = set_socket_passcred(&socket, true);
        Ok(Self { reader: BufReader::new(socket), version: protocol::MAX_VERSION })
    }

    fn open_stream(
        &mut self,
        cookie: Vec<u8>,
    ) -> Result<protocol::CreatePlaybackStreamReply, ProtocolError> {
        let reply: protocol::AuthReply = self.ask(&Command::Auth(protocol::AuthParams {
            version: self.version,
            supports_shm: false,
            supports_memfd: false,
            cookie,
        }))?;
        self.version = self.version.min(reply.version);

        let mut props = protocol::Props::new();
        props.set(protocol::Prop::ApplicationName, c"racegame");
        self.ask::<protocol::SetClientNameReply>(&Command::SetClientName(props))?;

        self.ask(&Command::CreatePlaybackStream(protocol::PlaybackStreamParams {
            sample_spec: protocol::SampleSpec {
                format: protocol::SampleFormat::Float32Le,
                channels: 1,
                sample_rate: RATE,
            },
            channel_map: protocol::ChannelMap::mono(),
            buffer_attr: stream::BufferAttr { target_length: BUFFER_BYTES, ..Default::default() },
            flags: stream::StreamFlags { adjust_latency: true, ..Default::default() },
            ..Default::default()
        }))
    }

    fn ask<T: CommandReply>(&mut self, command: &Command) -> Result<T, ProtocolError> {
        protocol::write_command_message(self.reader.get_mut(), 0, command, self.version)?;
        Ok(protocol::read_reply_message(&mut self.reader, self.version)?.1)
    }

    fn send_samples(&mut self, channel: u32, bytes: &[u8]) -> Result<(), ProtocolError> {
        // The server drops a client that sends an empty block.
        if bytes.is_empty() {
            return Ok(());
        }
        protocol::write_memblock(self.reader.get_mut(), channel, bytes, 0)
    }

    /// Waits until the server wants more samples, and returns how many bytes of them.
    fn next_request(&mut self) -> Result<u32, ProtocolError> {
        loop {
            match protocol::read_command_message(&mut self.reader, self.version)?.1 {
                Command::Request(request) => return Ok(request.length),
                Command::PlaybackStreamKilled(_) => {
                    return Err(io::Error::from(ErrorKind::BrokenPipe).into());
                }
                _ => {}
            }
        }
    }
}
