//! Two real binaries on loopback.

mod bot;
#[cfg(unix)]
mod full_screen;
mod proxy;

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::thread;

use serde_json::{Value, json};

use crate::piped::{run, run_in};
use bot::Bot;
use proxy::Proxy;

const KEY: &str = "0000-0000-0000";
/// A guest gives up if its first welcome takes longer, so this leaves room for a busy machine.
const SHORT_TIMEOUT: &str = "--timeout 2";

fn address(invite: &str) -> &str {
    invite.split_once('/').unwrap().0
}

/// The proxy, and the invite that leads through it.
fn through_proxy(invite: &str) -> (Proxy, String) {
    let proxy = Proxy::to(address(invite));
    let invite = invite.replace(address(invite), &proxy.address);
    (proxy, invite)
}

/// Plays a race to its end, and checks that both sides agree on it.
fn finish(host: &mut Bot, guest: &mut Bot, after_answer: impl FnMut()) -> Value {
    let [own, other] = thread::scope(|scope| {
        let host = scope.spawn(|| host.finish_with(|| {}));
        let guest = guest.finish_with(after_answer);
        [host.join().unwrap(), guest]
    });
    assert_eq!(own["positions"], json!([other["positions"][1], other["positions"][0]]));
    let results = [&own, &other].map(|state| state["result"].as_str().unwrap());
    assert!(matches!(results, ["win", "loss"] | ["loss", "win"] | ["tie", "tie"]), "{results:?}");
    own
}

#[test]
fn two_bots_play_a_rally_and_a_rematch_and_keep_the_score() {
    let (mut host, invite) = Bot::host("--seed 7 --races 2");
    let (_proxy, invite) = through_proxy(&invite);
    let mut guest = Bot::guest(&format!("Race me: racegame join {invite}!"), "--races 2");
    let races = [(); 2].map(|()| finish(&mut host, &mut guest, || {}));
    host.exits(0);
    guest.exits(0);

    let solo = run("rally --seed 7 --json", "").stdout;
    assert_eq!(races[1]["track"], serde_json::from_str::<Value>(&solo).unwrap()["track"]);
    let records = run_in(guest.home.path(), "records --json", "").stdout;
    let score = &serde_json::from_str::<Value>(&records).unwrap()["live"]["Ada"];
    assert_eq!(score["lost"], races.iter().filter(|race| race["result"] == "win").count());
    assert_eq!(score["won"], races.iter().filter(|race| race["result"] == "loss").count());
}

#[test]
fn a_person_reads_the_race_in_words_with_a_review_of_both_cars() {
    let (mut host, invite) = Bot::host("--track canyon");
    let mut guest = Bot::start(&format!("join {invite} --describe --name Bob"));
    guest.type_in(&"1 2 3 4 5 6 ".repeat(300));
    host.finish_with(|| {});
    let text = guest.exits(0);
    for words in ["You are racing Ada.", "Waiting for Ada.", "and Ada is on", "Live races: you"] {
        assert!(text.contains(words), "no {words:?} in {text}");
    }
    assert!(text.contains("\nAda gave away") || text.contains("\nAda made no mistake"), "{text}");
}

#[test]
fn a_race_survives_a_cut_after_every_answer() {
    let (mut host, invite) = Bot::host("--classic");
    let (proxy, invite) = through_proxy(&invite);
    let mut guest = Bot::guest(&invite, SHORT_TIMEOUT);
    finish(&mut host, &mut guest, || proxy.cut());
    host.exits(0);
    guest.exits(0);
    guest.warns("The connection is back.");
}

#[test]
fn both_sides_notice_a_silent_link_even_at_a_prompt_and_then_race_on() {
    let (mut host, invite) = Bot::host(&format!("--classic {SHORT_TIMEOUT}"));
    let (proxy, invite) = through_proxy(&invite);
    let mut guest = Bot::guest(&invite, SHORT_TIMEOUT);
    let question = guest.state();
    proxy.stall(true);
    host.warns("The connection to Bob is lost.");
    guest.warns("The connection to Ada is lost.");
    guest.answer(&question);
    proxy.stall(false);
    finish(&mut host, &mut guest, || {});
}

#[test]
fn a_guest_who_was_killed_joins_again_and_has_the_same_roll() {
    let (mut host, invite) = Bot::host("");
    let mut guest = Bot::guest(&invite, "");
    for _ in ["move", "face"] {
        host.answer(&host.state());
    }
    guest.answer(&guest.state());
    let rolled = guest.state();
    assert!(rolled["roll"].is_u64());
    let home = guest.home.clone();
    drop(guest);
    host.warns("The connection to Bob is lost.");

    Bot::guest(&invite, "").warns("already has two players");
    let mut guest = Bot::start_in(home, &format!("join {invite} --name Bob --json"));
    assert_eq!(guest.state(), rolled);
    guest.answer(&rolled);
    finish(&mut host, &mut guest, || {});
}

#[cfg(unix)]
#[test]
fn only_the_guest_can_read_the_guests_secret() {
    use std::os::unix::fs::PermissionsExt;
    let (_host, guest, _proxy) = begun();
    let secret = std::fs::metadata(guest.home.path().join("racegame/guest-secret.txt")).unwrap();
    assert_eq!((secret.permissions().mode() & 0o777, secret.len()), (0o600, 64));
}

#[test]
fn leaving_tells_the_other_side_even_at_its_prompt() {
    let (mut host, invite) = Bot::host("--classic");
    let mut guest = Bot::guest(&invite, "");
    guest.state();
    drop(host.child.stdin.take());
    guest.warns("Ada has left");
    guest.exits(1);
}

#[test]
fn visitors_without_the_key_neither_get_in_nor_get_in_the_way() {
    let (mut host, invite) = Bot::host("--classic --timeout 60");
    let connect = || TcpStream::connect(address(&invite)).unwrap();
    let reply_to = |request: &[u8]| {
        let mut visitor = connect();
        let mut reply = String::new();
        _ = visitor.write_all(request);
        _ = visitor.read_to_string(&mut reply);
        reply
    };
    let mut silent: Vec<_> = (0..100).map(|_| connect()).collect();
    assert_eq!(silent[0].read(&mut [0]).unwrap(), 0, "the oldest has been closed");
    assert_eq!(reply_to(b"GET / HTTP/1.1\r\n\r\n"), "");
    assert_eq!(reply_to(&[0xff; 5000]), "");
    assert_eq!(reply_to(b"{\"type\":\"hello\",\"version\":1}\n"), "{\"version\":2}\n");
    let wrong = run(&format!("join {}/{KEY}", address(&invite)), "");
    assert!(wrong.stderr.contains("the host has another key"), "{}", wrong.stderr);

    let mut guest = Bot::guest(&invite, "");
    let question = guest.state();
    let third = run(&format!("join {invite} --name Bob"), "");
    assert!(third.stderr.contains("already has two players"), "{}", third.stderr);
    guest.answer(&question);
    finish(&mut host, &mut guest, || {});
}

#[test]
fn a_visitor_who_says_nothing_is_closed_in_time() {
    let (_host, invite) = Bot::host("--timeout 0.2");
    assert_eq!(TcpStream::connect(address(&invite)).unwrap().read(&mut [0]).unwrap(), 0);
}

#[test]
fn each_failure_names_its_cause() {
    let fails = |args: String, status, words| {
        let result = run(&args, "");
        assert_eq!(result.status, Some(status), "{args}");
        assert!(result.stderr.contains(words), "{args}: {}", result.stderr);
    };
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = silent.local_addr().unwrap();
    fails(format!("host --listen {taken}"), 1, "is in use. Close the program");
    fails(format!("join {taken}/{KEY} --timeout 0.2"), 1, "did not answer in time");
    fails(format!("join {taken}/0000-0000-0001"), 2, "is mistyped");
    fails("join hello".to_owned(), 2, "An invite looks like");

    // The port of a connection's own end is ours, and nothing listens on it.
    let connection = TcpStream::connect(taken).unwrap();
    fails(format!("join {}/{KEY}", connection.local_addr().unwrap()), 1, "refused the connection");
}

#[test]
fn a_player_who_cannot_be_asked_and_has_no_name_does_not_send_the_login_name() {
    let (mut host, invite) = Bot::host("--classic");
    let home = tempfile::tempdir().unwrap();
    let mut guest = assert_cmd::Command::new(crate::piped::BINARY);
    guest
        .args(["join", &invite, "--json"])
        .env_clear()
        .env("HOME", home.path())
        .env("USER", "jsmith");
    thread::scope(|scope| {
        scope.spawn(|| guest.write_stdin("1 ".repeat(100)).assert().success());
        host.finish_with(|| {});
    });
    host.exits(0);
    let records = run_in(host.home.path(), "records --json", "").stdout;
    assert!(records.contains("\"Player\"") && !records.contains("jsmith"), "{records}");
}

/// A classic race after its first round.
#[cfg(unix)]
fn begun() -> (Bot, Bot, Proxy) {
    let (mut host, invite) = Bot::host("--classic");
    let (proxy, invite) = through_proxy(&invite);
    let mut guest = Bot::guest(&invite, "");
    for bot in [&mut host, &mut guest] {
        bot.answer(&bot.state());
    }
    host.state();
    guest.state();
    (host, guest, proxy)
}

#[test]
fn the_wire_shows_no_name_and_a_replay_or_a_changed_byte_gets_nowhere() {
    let (mut host, invite) = Bot::host(&format!("--classic {SHORT_TIMEOUT}"));
    let (proxy, relayed) = through_proxy(&invite);
    let mut guest = Bot::start(&format!("join {relayed} --name Roberta --json {SHORT_TIMEOUT}"));
    let question = guest.state();
    let [sent, received] = proxy.recorded();
    let wire = String::from_utf8_lossy(&[&sent[..], &received].concat()).into_owned();
    for secret in [invite.split_once('/').unwrap().1, "Roberta", "\"Ada\"", "welcome"] {
        assert!(!wire.contains(secret), "{secret}");
    }

    let mut stranger = TcpStream::connect(address(&invite)).unwrap();
    stranger.write_all(&sent).unwrap();
    let mut reply = Vec::new();
    _ = stranger.read_to_end(&mut reply);
    assert!(reply.len() < 100, "more than a handshake: {} bytes", reply.len());

    proxy.change_a_byte();
    guest.answer(&question);
    guest.warns("The connection is back.");
    finish(&mut host, &mut guest, || {});
}

#[cfg(unix)]
#[test]
fn sigint_loses_the_race_on_both_sides() {
    let (mut host, mut guest, _proxy) = begun();
    guest.signal(rustix::process::Signal::INT);
    host.warns("Bob has left, so you win the race");
    host.exits(1);
    guest.child.wait().unwrap();
    assert_eq!([host.score("Bob"), guest.score("Ada")], [[1, 0, 0], [0, 1, 0]]);
}

#[test]
fn a_guest_stops_waiting_for_a_host_that_keeps_refusing() {
    let (mut host, invite) = Bot::host("");
    let guest = Bot::guest(&invite, SHORT_TIMEOUT);
    host.answer(&host.state());
    host.answer(&host.state());
    guest.state();
    drop(host);
    guest.warns("Ada is no longer hosting");
    assert_eq!(guest.score("Ada"), [0, 0, 1]);
}

#[cfg(unix)]
#[test]
fn a_guest_that_was_suspended_past_the_timeout_still_reads_the_goodbye() {
    use rustix::process::Signal;

    let (mut host, invite) = Bot::host("--classic");
    let guest = Bot::guest(&invite, SHORT_TIMEOUT);
    guest.state();
    guest.signal(Signal::STOP);
    drop(host.child.stdin.take());
    host.exits(1);
    // The delay is the input here: it takes the guest past its timeout.
    thread::sleep(std::time::Duration::from_secs(2));
    guest.signal(Signal::CONT);
    guest.warns("Ada has left");
}
