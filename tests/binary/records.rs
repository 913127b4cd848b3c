use std::fs;
use std::path::{Path, PathBuf};

use rustix::process::Signal;
use serde_json::Value;
use tempfile::{TempDir, tempdir};

use crate::piped::run_in;
use crate::pty::{DOWN, Pty, wait_for};

const VERSION_1: &str = include_str!("../fixtures/records-v1.json");

fn file(home: &Path) -> PathBuf {
    home.join("racegame/records.json")
}

fn home_holding(contents: &str) -> TempDir {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("racegame")).unwrap();
    fs::write(file(home.path()), contents).unwrap();
    home
}

fn start(home: &Path, args: &str) -> Pty {
    let mut game = Pty::start_with(args, |command| command.env("XDG_DATA_HOME", home));
    game.sees("q quit");
    game
}

fn stored(home: &Path) -> Value {
    serde_json::from_str(&run_in(home, "records --json", "").stdout).unwrap()
}

fn races(home: &Path) -> u64 {
    let records = stored(home);
    ["won", "tied", "lost"].iter().map(|outcome| records["dice"][outcome].as_u64().unwrap()).sum()
}

/// No race is longer than twenty rounds, and further moves do not dismiss the end.
const WHOLE_RACE: &str = "111111111111111111111";

#[test]
fn with_no_file_the_records_are_empty_and_nothing_is_written() {
    let home = tempdir().unwrap();
    assert!(stored(home.path())["version"] == 1 && races(home.path()) == 0);
    run_in(home.path(), "--roll -1", "1 ".repeat(20));
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn a_version_1_file_prints_whole() {
    let home = home_holding(VERSION_1);
    assert_eq!(run_in(home.path(), "records --json", "").stdout, VERSION_1);
    insta::assert_snapshot!(run_in(home.path(), "records", "").stdout);
}

#[test]
fn twenty_races_that_end_at_once_all_count_even_if_killed() {
    let home = tempdir().unwrap();
    let mut games: Vec<_> = (0..20).map(|_| start(home.path(), "dice")).collect();
    for game in &mut games {
        game.send(WHOLE_RACE);
    }
    for game in &mut games {
        game.sees("Review").until("the save", |game| !game.shows("Saving")).signal(Signal::KILL);
    }
    assert_eq!(races(home.path()), 20);
}

#[test]
fn a_game_left_by_key_signal_or_hang_up_is_kept() {
    let home = tempdir().unwrap();
    let [mut by_key, mut by_signal, mut by_hang_up] = [(); 3].map(|()| start(home.path(), "dice"));
    for game in [&mut by_key, &mut by_signal, &mut by_hang_up] {
        game.send("1p").sees("PAUSED");
    }
    assert_eq!((by_key.send("q").finish(), by_signal.signal(Signal::TERM).finish()), (0, 143));
    by_hang_up.hang_up().status();
    assert_eq!(stored(home.path())["dice"]["moves"], 3);
}

#[test]
fn a_result_that_could_not_be_saved_is_saved_on_exit_with_no_complaint() {
    let home = home_holding(r#"{"version": 1}"#);
    let lock = home.path().join("racegame/records.lock");
    fs::create_dir(&lock).unwrap();
    let mut game = start(home.path(), "dice");
    game.send(WHOLE_RACE).sees("Could not save the result");
    fs::remove_dir(lock).unwrap();
    assert_eq!((game.send("q").finish(), races(home.path())), (0, 1));
    assert!(!game.shows("Could not"));
}

#[test]
fn the_game_plays_on_while_the_lock_is_held_and_saves_once_it_is_free() {
    let home = home_holding(r#"{"version": 1}"#);
    let lock = fs::File::create(home.path().join("racegame/records.lock")).unwrap();
    lock.lock().unwrap();
    let mut game = start(home.path(), "dice");
    game.send(WHOLE_RACE)
        .sees("Saving…")
        .send("r")
        .sees("You 0/20")
        .send(WHOLE_RACE)
        .sees("Saving…");
    lock.unlock().unwrap();
    assert_eq!((game.sees("Streak").send("q").finish(), races(home.path())), (0, 2));
}

#[test]
fn the_player_is_told_where_a_damaged_file_went() {
    let home = home_holding("{ oops");
    let mut game = start(home.path(), "");
    assert_eq!(game.sees("was damaged").send("q").finish(), 0);
    assert!(game.shows("records.damaged-1.json"));
    assert_eq!(
        fs::read_to_string(home.path().join("racegame/records.damaged-1.json")).unwrap(),
        "{ oops"
    );
}

#[test]
fn a_file_that_cannot_be_used_is_left_alone_and_the_game_still_plays() {
    let newer = r#"{"version": 2}"#;
    let home = home_holding(newer);
    start(home.path(), "dice").send(WHOLE_RACE).sees("Could not save the result").sees("newer");
    let run = run_in(home.path(), "records", "");
    assert!(run.status == Some(1) && run.stderr.contains("newer racegame"), "{}", run.stderr);
    assert_eq!(fs::read_to_string(file(home.path())).unwrap(), newer);

    // Not even root can make a folder inside a file.
    let mut game = start(&file(home.path()), "dice");
    assert_eq!(game.send(WHOLE_RACE).sees("Could not save the records").send("q").finish(), 0);
}

#[test]
fn a_name_from_the_file_stays_text() {
    let home = home_holding(&VERSION_1.replace("Zoë", r"\u001b]0;x\u0007\u009b2J\u202e"));
    let on_screen = start(home.path(), "")
        .send("8")
        .sees("Overview")
        .send(DOWN)
        .send("\r")
        .sees(r"\u{1b}]0;x")
        .output();
    let printed = ["records", "records --json"].map(|args| run_in(home.path(), args, "").stdout);
    for output in printed.into_iter().chain([on_screen]) {
        assert!(
            !output.contains("\x1b]") && !output.contains(['\x07', '\u{9b}', '\u{202e}']),
            "{output:?}"
        );
    }
}

#[test]
fn a_saved_cup_opens_whole_and_a_kill_dodges_no_move() {
    let saved = include_str!("../fixtures/records-v1-cup.json");
    let home = home_holding(saved);
    assert_eq!(run_in(home.path(), "records --json", "").stdout, saved);
    let mut game = start(home.path(), "cup");
    game.sees("4 of 15 stars").send("\r").sees("Round 3").sees("Match 1-0").send("1");
    wait_for("the save", || {
        stored(home.path())["cup"]["gambler"]["match"]["race"]["moves"] == "121"
    });
    game.signal(Signal::KILL);
    start(home.path(), "cup").sees("4 of 15 stars").send("\r").sees("Round 4");
}

#[test]
fn a_window_that_was_left_open_sees_what_another_has_saved() {
    let home = home_holding(r#"{"version": 1}"#);
    let mut game = start(home.path(), "cup");
    game.sees("0 of 15 stars");
    fs::write(file(home.path()), include_str!("../fixtures/records-v1-cup.json")).unwrap();
    game.send("\x1b[I").sees("4 of 15 stars");
    fs::write(file(home.path()), include_str!("../fixtures/records-v1-tour.json")).unwrap();
    game.send("\x1b").sees("Classic race").send("4").sees("45.400");
}

#[test]
fn the_tip_on_16_colours_is_given_once() {
    let home = tempdir().unwrap();
    for is_told in [true, false] {
        let mut game = Pty::start_with("", |command| {
            command.env("XDG_DATA_HOME", home.path());
            command.env("TERM", "xterm");
        });
        game.sees("q quit").send("q").finish();
        assert_eq!(game.output().contains("TERM=xterm-256color"), is_told);
    }
}

#[test]
fn saved_rallies_open_whole_and_a_daily_rally_goes_on_where_it_was_left() {
    let saved = include_str!("../fixtures/records-v1-rally.json");
    let home = home_holding(saved);
    assert_eq!(run_in(home.path(), "records --json", "").stdout, saved);
    start(home.path(), "rally").sees("Ace 0/36");
    let mut game = start(home.path(), "rally --date 2026-12-25");
    game.sees("Round 2").send("1");
    wait_for("the save", || {
        stored(home.path())["rally"]["daily"]["2026-12-25"]["answers"].as_str().unwrap().len() == 3
    });
    game.signal(Signal::KILL);
}

#[test]
fn friends_and_daily_stages_open_whole() {
    let saved = include_str!("../fixtures/records-v1-friends.json");
    let home = home_holding(saved);
    assert_eq!(run_in(home.path(), "records --json", "").stdout, saved);
    start(home.path(), "").send("7").sees("Highway, seed 1").send("\x1b[F\r").sees("to beat: ");
}

#[test]
fn a_message_with_two_codes_says_that_it_has_set_damaged_records_aside() {
    let home = home_holding("{");
    let codes = [
        include_str!("../fixtures/recordings-v1/coast.txt"),
        include_str!("../fixtures/recordings-v1/desert.txt"),
    ];
    fs::write(home.path().join("reply.txt"), codes.join("and before that:\n")).unwrap();
    let run = run_in(home.path(), "challenge reply.txt --plain", "");
    assert!(run.stderr.contains("records.damaged-1.json"), "{}", run.stderr);
}
