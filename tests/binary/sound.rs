//! A sound server that is missing, stalls, restarts or is named in one of several ways.

use std::fs;
use std::io::{BufReader, Read};
use std::net::TcpListener;
use std::os::unix::net::{UnixListener, UnixStream};
use std::path::Path;

use pulseaudio::protocol::{self, Command, CommandReply, MAX_VERSION, ProtocolError};

use crate::pty::{EMPTY_HIGHWAY, Pty, wait_for};

/// About 20 ms of samples.
const BLOCK_BYTES: u32 = 4096;

fn start(args: &str, socket: &Path) -> Pty {
    Pty::start_with(args, |command| {
        command.env("PULSE_SERVER", format!("unix:{}", socket.display()));
    })
}

/// What the game leaves at the prompt.
fn exit_messages(game: &mut Pty) -> String {
    assert_eq!(game.send("q").finish(), 0);
    game.output().rsplit_once("\x1b[?1049l").unwrap().1.to_owned()
}

/// The server's end of a connection from the game.
struct Connection(BufReader<UnixStream>);

impl Connection {
    fn accept(server: &UnixListener) -> Self {
        server.set_nonblocking(true).unwrap();
        let mut accepted = None;
        wait_for("a connection", || {
            accepted = server.accept().ok();
            accepted.is_some()
        });
        Self(BufReader::new(accepted.unwrap().0))
    }

    /// Serves the game until it sends a block of samples that passes the check.
    ///
    /// The game gives up on a server that is slow, and connects again. So a busy machine only
    /// makes this take longer.
    fn serve_until(server: &UnixListener, check: fn(&[u8]) -> bool) -> Self {
        let mut open = None;
        wait_for("samples", || {
            let Some(connection) = &mut open else {
                open = Self::accept(server).open_stream().ok();
                return false;
            };
            let Ok(samples) = connection.read_samples() else {
                open = None;
                return false;
            };
            check(&samples)
        });
        open.unwrap()
    }

    fn read_command(&mut self) -> Result<Command, ProtocolError> {
        Ok(protocol::read_command_message(&mut self.0, MAX_VERSION)?.1)
    }

    fn answer(&mut self, reply: &impl CommandReply) -> Result<(), ProtocolError> {
        self.read_command()?;
        protocol::write_reply_message(self.0.get_mut(), 0, reply, MAX_VERSION)
    }

    fn open_stream(mut self) -> Result<Self, ProtocolError> {
        self.answer(&protocol::AuthReply { version: MAX_VERSION, ..Default::default() })?;
        self.answer(&protocol::SetClientNameReply { client_id: 0 })?;
        self.answer(&protocol::CreatePlaybackStreamReply {
            requested_bytes: BLOCK_BYTES,
            channel_map: protocol::ChannelMap::mono(),
            ..Default::default()
        })?;
        Ok(self)
    }

    /// Takes a block of samples, and asks for the next.
    fn read_samples(&mut self) -> Result<Vec<u8>, ProtocolError> {
        let length = protocol::read_descriptor(&mut self.0)?.length;
        let mut samples = vec![0; length as usize];
        self.0.read_exact(&mut samples)?;
        let request = Command::Request(protocol::Request { channel: 0, length: BLOCK_BYTES });
        protocol::write_command_message(self.0.get_mut(), 0, &request, MAX_VERSION)?;
        Ok(samples)
    }
}

fn is_audible(samples: &[u8]) -> bool {
    samples.iter().any(|&byte| byte != 0)
}

#[test]
fn with_no_server_the_game_says_so_once_and_plays_on() {
    let mut game = Pty::start("dice --roll 5 --sound");
    game.sees("without sound: no PulseAudio or PipeWire server was found");
    game.send("22").sees("Play again");
    assert_eq!(exit_messages(&mut game).matches("without sound").count(), 1);
}

#[test]
fn turning_the_sound_on_with_no_server_says_so_during_a_drive() {
    Pty::start(EMPTY_HIGHWAY).drives(1).send("m").sees("No sound device");
}

#[test]
fn a_server_over_tcp_is_named_as_unsupported() {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("tcp:{}", server.local_addr().unwrap());
    Pty::start_with("--sound", |command| command.env("PULSE_SERVER", address))
        .sees("a sound server over TCP is not supported");
}

#[test]
fn a_server_that_stalls_is_reported() {
    let folder = tempfile::tempdir().unwrap();
    let socket = folder.path().join("socket");
    let _server = UnixListener::bind(&socket).unwrap();
    start("--sound", &socket).sees("the sound server stopped answering");
}

#[test]
fn turning_the_sound_off_takes_the_failure_back() {
    let mut game = Pty::start("--sound");
    game.sees("without sound").send("m").sees("Sound is off");
    assert!(!exit_messages(&mut game).contains("without sound"));
}

#[test]
fn the_engine_is_heard_again_after_the_server_restarts() {
    let folder = tempfile::tempdir().unwrap();
    let socket = folder.path().join("socket");
    let server = UnixListener::bind(&socket).unwrap();
    let mut game = start(&format!("{EMPTY_HIGHWAY} --sound"), &socket);
    let connection = Connection::serve_until(&server, is_audible);

    fs::remove_file(&socket).unwrap();
    drop(connection);
    game.sees("No sound device");

    let server = UnixListener::bind(&socket).unwrap();
    Connection::serve_until(&server, is_audible);
}

#[test]
fn the_title_notices_a_server_that_starts_late() {
    let folder = tempfile::tempdir().unwrap();
    let socket = folder.path().join("socket");
    let mut game = start("--sound", &socket);
    game.sees("Sound is on, but has no device");

    let server = UnixListener::bind(&socket).unwrap();
    let _connection = Connection::serve_until(&server, |_| true);
    game.until("recovery", |game| game.shows("Sound is on ") && !game.shows("without sound"));
    assert!(!exit_messages(&mut game).contains("without sound"));
}

#[test]
fn each_server_of_a_list_is_tried_with_the_players_cookie() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().display();
    let first = UnixListener::bind(folder.path().join("first")).unwrap();
    let second = UnixListener::bind(folder.path().join("second")).unwrap();
    fs::create_dir(folder.path().join("pulse")).unwrap();
    fs::write(folder.path().join("pulse/cookie"), [7; 256]).unwrap();
    let _game = Pty::start_with("--sound", |command| {
        command.env("XDG_CONFIG_HOME", folder.path());
        command.env("PULSE_SERVER", format!("{path}/missing unix:{path}/first {path}/second"));
    });
    drop(Connection::accept(&first));
    let Ok(Command::Auth(auth)) = Connection::accept(&second).read_command() else {
        panic!("the game did not authenticate");
    };
    assert_eq!(auth.cookie, [7; 256]);
}
