//! A sound server that is missing, stalls or goes away.

use std::os::unix::net::UnixListener;
use std::path::Path;

use crate::pty::{Pty, wait_for};

fn start(args: &str, socket: &Path) -> Pty {
    Pty::start_with(args, |command| {
        command.env("PULSE_SERVER", format!("unix:{}", socket.display()));
    })
}

#[test]
fn with_no_server_the_game_says_so_once_and_plays_on() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = start("dice --roll 5 --sound", &folder.path().join("none"));
    game.sees("without sound: no PulseAudio or PipeWire server was found");
    game.send("22").sees("Play again");
    assert_eq!(game.send("q").finish(), 0);
    let output = game.output();
    let (_, after_exit) = output.rsplit_once("\x1b[?1049l").unwrap();
    assert_eq!(after_exit.matches("without sound").count(), 1);
}

#[test]
fn a_server_that_stalls_or_goes_away_holds_nothing_up() {
    let folder = tempfile::tempdir().unwrap();
    let socket = folder.path().join("socket");
    let server = UnixListener::bind(&socket).unwrap();
    let mut game = start("--sound", &socket);
    server.set_nonblocking(true).unwrap();
    let mut silent = None;
    wait_for("a connection", || {
        silent = server.accept().ok();
        silent.is_some()
    });
    game.sees("Sound is on").send("9").sees("Volume");
    assert!(!game.shows("without sound"));
    game.sees("the sound server stopped answering")
        .send("\x1b")
        .sees("Sound is on, but has no device")
        .send("m")
        .sees("Sound is off")
        .send("m");
    wait_for("a second connection", || server.accept().is_ok());
    game.sees("the sound server has gone");
}
