//! The device on Linux: a `PulseAudio` or `PipeWire` server, reached with no system library.

use std::error::Error;
use std::fs;
use std::io::{self, BufReader, ErrorKind};
use std::os::unix::net::UnixStream;
use std::time::Duration;

use pulseaudio::protocol::{self, Command, CommandReply, ProtocolError, stream};

use super::SharedMixer;

const RATE: u32 = 44_100;
/// 40 ms of samples. A shorter buffer would run dry on a busy machine.
const BUFFER_BYTES: u32 = RATE / 25 * 4;
const TIMEOUT: Option<Duration> = Some(Duration::from_secs(3));

/// Opens the device, plays until the mixer is idle, and closes the device.
pub(super) fn play(mixer: &SharedMixer) -> Result<(), Box<dyn Error>> {
    let socket = pulseaudio::socket_path_from_env()
        .and_then(|path| UnixStream::connect(path).ok())
        .ok_or("no PulseAudio or PipeWire server was found")?;
    stream_to(&socket, mixer).map_err(|error| match error {
        ProtocolError::Io(error) if error.kind() == ErrorKind::WouldBlock => {
            "the sound server stopped answering".into()
        }
        ProtocolError::Io(_) => "the sound server has gone".into(),
        error => format!("the sound server reports \"{error}\"").into(),
    })
}

// The crate's own client is asynchronous, and has no timeouts.
fn stream_to(mut socket: &UnixStream, mixer: &SharedMixer) -> Result<(), ProtocolError> {
    socket.set_read_timeout(TIMEOUT)?;
    socket.set_write_timeout(TIMEOUT)?;
    let mut server = Server { reader: BufReader::new(socket), version: protocol::MAX_VERSION };
    let stream = server.open_stream()?;
    let mut wanted_bytes = stream.requested_bytes;
    while !mixer.lock().is_idle() {
        let bytes: Vec<u8> = {
            let mut mixer = mixer.lock();
            (0..wanted_bytes / 4).flat_map(|_| mixer.next_sample(RATE).to_le_bytes()).collect()
        };
        protocol::write_memblock(&mut socket, stream.channel, &bytes, 0)?;
        wanted_bytes = server.next_request()?;
    }
    Ok(())
}

struct Server<'a> {
    reader: BufReader<&'a UnixStream>,
    version: u16,
}

impl Server<'_> {
    fn open_stream(&mut self) -> Result<protocol::CreatePlaybackStreamReply, ProtocolError> {
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
        let reply: protocol::AuthReply = self.ask(&Command::Auth(protocol::AuthParams {
            version: self.version,
            supports_shm: false,
            supports_memfd: false,
            // The server refuses a cookie of the wrong length even where it needs none.
            cookie: cookie.unwrap_or(vec![0; 256]),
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
