use rustix::process::Signal;

use super::bot::Bot;
use crate::pty::Pty;

#[test]
fn the_host_shows_its_invite_rings_for_its_turn_and_says_goodbye() {
    let mut host = Pty::start("host --listen 127.0.0.1:0 --name Ada --no-animation --classic");
    host.sees("racegame join 127.0.0.1:");
    let contents = host.screen().contents();
    let invite = contents.lines().find(|line| line.contains("racegame join")).unwrap();
    let mut guest = Bot::guest(invite, "");
    host.sees("Your turn").send("1\x1b[O").sees("Bob's turn");
    assert!(!host.output().contains('\x07'));
    guest.answer(&guest.state());
    host.sees("Round 2").until("the bell", |host| host.output().contains('\x07'));
    host.send("\x03");
    assert_eq!(host.finish(), 0);
    guest.warns("Ada has left");
}

#[test]
fn a_guest_whose_terminal_has_gone_keeps_the_seat() {
    let (host, invite) = Bot::host("");
    let home = tempfile::tempdir().unwrap();
    let join = || Pty::start_in(home.path(), &format!("join {invite} --name Bob"));
    join().sees("Ada's turn").signal(Signal::HUP).status();
    host.warns("The connection to Bob is lost.");
    let mut guest = join();
    guest.sees("Ada's turn").send("q").sees("Leaving ends the race").send("\x1b[C\r");
    assert_eq!(guest.finish(), 0);
    host.warns("Bob has left");
}
