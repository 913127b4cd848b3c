//! Recordings in plain mode: making, replaying and racing them.

use std::fs;

use crate::piped::{run, run_in};

const COAST: &str = include_str!("../fixtures/recordings-v1/coast.txt");

#[test]
fn a_replay_prints_the_last_reply_of_its_run() {
    let home = tempfile::tempdir().unwrap();
    for (args, input) in [
        ("highway --autopilot --name Autopilot", ""),
        (
            "highway --lanes 2 --tick-length 0.03 --coins 0.5",
            "125\nup down left right 3\nright 9999",
        ),
        ("highway --name Zoë", "7"),
        ("tour 5", "120\nright\nup boost 400\nwrong\nleft 5"),
        ("tour 2 --autopilot --name Autopilot", ""),
    ] {
        for (json, separator) in [("", "\n\n"), ("--json", "\n")] {
            let driven =
                run_in(home.path(), &format!("{args} {json} --record a.txt"), input).stdout;
            let last = driven.split_inclusive(separator).last().unwrap();
            let word = fs::read_to_string(home.path().join("a.txt")).unwrap();
            for source in ["a.txt", &word] {
                assert_eq!(
                    run_in(home.path(), &format!("replay {source} {json}"), "").stdout,
                    last,
                    "{args}"
                );
            }
        }
    }
    assert!(!home.path().join("racegame").exists());
}

#[test]
fn a_bad_source_fails_with_its_cause() {
    let home = tempfile::tempdir().unwrap();
    for (name, contents) in
        [("cut", &COAST[..100]), ("empty", "\n"), ("huge", &"A".repeat(1_000_001))]
    {
        fs::write(home.path().join(name), contents).unwrap();
    }
    for (source, message) in [
        ("cut", "cut: the recording is damaged"),
        (&COAST[..100], "the recording is damaged"),
        ("empty", "empty: the recording is empty"),
        ("huge", "over 1 MB"),
        ("lost.txt", "no file \"lost.txt\""),
        ("RUN.TXT", "no file \"RUN.TXT\""),
        ("-", "the recording is empty"),
        ("LAST", "no last run"),
        (".", "not a regular file"),
    ] {
        for command in ["replay", "challenge"] {
            let run = run_in(home.path(), &format!("{command} {source}"), "");
            assert!(
                run.status == Some(1) && run.stdout.is_empty() && run.stderr.contains(message),
                "{}",
                run.stderr
            );
        }
    }
}

#[test]
fn a_file_that_cannot_be_written_is_refused_before_the_run() {
    for path in ["no/such/folder", "."] {
        let run = run(&format!("tour 1 --record {path}"), "");
        assert!(
            run.status == Some(1)
                && run.stdout.is_empty()
                && run.stderr.contains("cannot save the recording")
        );
    }
}

#[test]
fn a_read_only_file_is_refused_before_the_run() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("a");
    fs::write(&path, COAST).unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(
        run_in(home.path(), "tour 1 --record a", "").stderr.contains("a: the file is read-only")
    );
    assert_eq!(fs::read_to_string(path).unwrap(), COAST);
}

#[test]
fn a_dash_reads_the_message_from_standard_input() {
    let message = [b"\x93Try it\x94: ", COAST.as_bytes(), b"Good luck!"].concat();
    assert!(run("replay -", message).stdout.contains("FINISHED! Time: 45.400"));
}

#[test]
fn a_challenge_does_not_record_over_its_rival() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("a"), COAST).unwrap();
    assert_eq!(run_in(home.path(), "challenge a --record ./a", "").status, Some(2));
    assert_eq!(fs::read_to_string(home.path().join("a")).unwrap(), COAST);
}

#[test]
fn a_challenge_says_who_won_and_by_how_much() {
    let home = tempfile::tempdir().unwrap();
    let slow = run_in(
        home.path(),
        &format!("challenge {} {} --name Bo --record bo", &COAST[..50], &COAST[50..]),
        "9999",
    );
    assert!(
        slow.stderr.contains("To beat: Ada, 45.400 s")
            && slow.stdout.contains("medal: none\nAda wins by ")
    );
    assert!(run_in(home.path(), "challenge bo", "9999").stdout.ends_with("\nYou tie with Bo.\n\n"));
    let quicker = format!("120\n{}9999", "right\n".repeat(2));
    assert!(run_in(home.path(), "challenge bo", quicker).stdout.contains("\nYou beat Bo by "));
}
