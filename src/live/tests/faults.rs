use serde_json::json;

use super::*;
use crate::live::ending::Fault;

/// The receiver names the fault, and the sender is told.
#[track_caller]
fn assert_rejected(mut pair: Pair, sender: Role, fault: Fault) {
    pair.deliver(usize::MAX);
    let [name, other] = if sender == Host { ["Ada", "Bob"] } else { ["Bob", "Ada"] };
    let ending = Ending::Fault(name.to_owned(), fault);
    assert_eq!(pair.peer(sender.other()).connection, Connection::Ended(ending));
    assert_eq!(pair.peer(sender).connection, Connection::Ended(Ending::Rejected(other.to_owned())));
}

#[test]
fn a_message_that_breaks_the_rules_ends_the_race() {
    let hash = "0".repeat(64);
    let step = |mut fields: serde_json::Value| {
        fields["type"] = "step".into();
        fields.to_string()
    };
    for (sender, line, fault) in [
        (Guest, step(json!({"step": "answer", "number": 1})), Fault::OutOfTurn),
        (Guest, step(json!({"step": "nonce", "nonce": hash})), Fault::OutOfTurn),
        (Guest, step(json!({"step": "rematch"})), Fault::OutOfTurn),
        (Host, step(json!({"step": "link", "link": hash, "promise": hash})), Fault::OutOfTurn),
        (Host, step(json!({"step": "answer", "number": 3})), Fault::IllegalAnswer),
        (Host, step(json!({"step": "seal", "seal": "é"})), Fault::Unreadable),
        (Guest, "GET / HTTP/1.1".to_owned(), Fault::Unreadable),
    ] {
        let mut pair = Pair::new(GameKind::Rally, 0);
        pair.wire.push_back((sender, line));
        assert_rejected(pair, sender, fault);
    }
}

#[test]
fn the_host_cannot_choose_a_roll() {
    let mut pair = Pair::new(GameKind::Rally, 0);
    pair.choose(Host);
    pair.deliver(2);
    let (_, line) = pair.wire.back_mut().unwrap();
    let mut forged: serde_json::Value = serde_json::from_str(line).unwrap();
    forged["link"] = "0".repeat(64).into();
    *line = forged.to_string();
    assert_rejected(pair, Host, Fault::FalseLink);
}

#[test]
fn the_host_cannot_change_a_sealed_move() {
    let mut pair = Pair::new(GameKind::Classic, 0);
    pair.play(Host);
    pair.choose(Guest);
    pair.deliver(2);
    let (_, line) = pair.wire.front_mut().unwrap();
    *line = line.replace("\"number\":2", "\"number\":1");
    assert_rejected(pair, Host, Fault::BrokenSeal);
}

#[test]
fn the_host_cannot_take_back_a_move_or_a_race_after_a_cut() {
    for seed in [0, 1] {
        let mut pair = Pair::new(GameKind::Rally, 0);
        pair.play(Host);
        pair.cut();
        let mut earlier = Pair::new(GameKind::Rally, seed);
        earlier.host.admit(earlier.guest.hello()).unwrap();
        pair.guest.receive(earlier.host.take_outbox()[0].to_line().as_bytes());
        let ending = Ending::Fault("Ada".to_owned(), Fault::ChangedHistory);
        assert_eq!(pair.guest.connection, Connection::Ended(ending));
    }
}

#[test]
fn unknown_messages_and_fields_are_ignored() {
    let mut pair = Pair::new(GameKind::Classic, 0);
    pair.host.receive(br#"{"type":"chat","text":"hello"}"#);
    pair.host.receive(br#"{"type":"ping","sent_at":5}"#);
    assert_eq!(pair.host.take_outbox(), [Message::Pong]);
}

#[test]
fn a_hello_needs_a_name_that_is_text() {
    let line = Message::Hello(Pair::new(GameKind::Classic, 0).guest.hello()).to_line();
    let parses = |name: &str| Message::parse(line.replace("Bob", name).as_bytes()).is_some();
    assert_eq!(["Bo", "\\u001b[2J", &"b".repeat(25)].map(parses), [true, false, false]);
}

#[test]
fn a_new_guest_accepts_no_move_of_its_own_that_it_did_not_make() {
    let mut pair = Pair::new(GameKind::Rally, 0);
    pair.finish();
    pair.host.admit(pair.guest.hello()).unwrap();
    let welcome = pair.host.take_outbox()[0].to_line();
    let guests_move = "\"by\":\"guest\",\"step\":\"answer\",\"number\":";
    let changed = welcome.replacen(&format!("{guests_move}1"), &format!("{guests_move}2"), 1);
    let forged = Connection::Ended(Ending::Fault("the host".to_owned(), Fault::ForgedMove));
    for (secret, line, expected) in
        [(!0, &welcome, Connection::Up), (!0, &changed, forged.clone()), (9, &welcome, forged)]
    {
        let mut guest = new_guest(&pair.host, "Bob", secret);
        guest.receive(line.as_bytes());
        assert_eq!(guest.connection, expected);
        assert_eq!(guest.take_updates().is_empty(), expected != Connection::Up);
    }
}

#[test]
fn a_guest_is_told_why_it_did_not_get_in() {
    let pair = Pair::new(GameKind::Classic, 0);
    let welcome = pair.transcript.lines().nth(1).unwrap().trim_start_matches("host:");
    for (line, words) in [
        (r#"{"type":"refused","reason":"full"}"#, "already has two players"),
        ("SSH-2.0-OpenSSH", "did not answer as a racegame host"),
        (&welcome.replace("Ada", "\\u001b[2J"), "did not answer as a racegame host"),
        (&welcome.replace("\"length\":20", "\"length\":9999"), "a track that cannot be raced"),
    ] {
        let mut guest = new_guest(&pair.host, "Bob", 0);
        guest.receive(line.as_bytes());
        assert!(
            matches!(&guest.connection, Connection::Ended(ending) if ending.sentence().contains(words)),
            "{line}: {:?}",
            guest.connection
        );
    }
}
