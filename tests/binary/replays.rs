//! Recordings in the full screen: keeping and sharing them.

use std::fs;

use data_encoding::BASE64;

use crate::piped::run_in;
use crate::pty::{EMPTY_HIGHWAY, Pty};

#[test]
fn a_run_is_kept_as_the_last_and_in_its_file_and_is_shared() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("run.txt");
    let mut game = Pty::start_with(
        "highway --seed 1 --lanes 1 --countdown 0 --tick-length 0.1 --traffic 0.9 --no-animation --name Ada",
        |command| {
            command.env("XDG_DATA_HOME", home.path());
            command.args(["--record".as_ref(), file.as_os_str()]);
        },
    );
    while !game.shows("YOU CRASHED!") {
        game.send(crate::pty::RIGHT).next_frame();
    }
    game.send("c").sees("Send this to a friend");
    assert_eq!(game.send("q").finish(), 0);

    let output = game.output();
    let word = fs::read_to_string(file).unwrap();
    let copied = output.split_once("\x1b]52;c;").unwrap().1.split_once('\x1b').unwrap().0;
    let message = String::from_utf8(BASE64.decode(copied.as_bytes()).unwrap()).unwrap();
    assert!(
        message.starts_with("Ada scored ")
            && message.ends_with(&format!("\nracegame challenge {}", word.trim()))
    );
    assert!(output.ends_with(&format!("{message}\n").replace('\n', "\r\n")));
    assert!(run_in(home.path(), "replay last", "").stdout.contains("YOU CRASHED!"));
}

const COAST: &str = include_str!("../fixtures/recordings-v1/coast.txt");

#[test]
fn an_earlier_run_is_not_shared_under_the_login_name_while_runs_are_recorded() {
    let home = tempfile::tempdir().unwrap();
    let mut first = Pty::start_in(home.path(), "highway --lanes 1 --countdown 0");
    assert_eq!(first.drives(5).send("q").finish(), 0);

    let mut game = Pty::start_in(home.path(), "challenge last --record run.txt");
    game.sees("Watch").send(crate::pty::RIGHT).send("\r").sees("x drive").send("c");
    game.sees("What name should your friends see?").sees("jsmith");
}

#[test]
fn everything_that_was_copied_is_printed_on_exit() {
    let city = include_str!("../fixtures/recordings-v1/city.txt");
    let mut game = Pty::start(&format!("replay {}", COAST.trim()));
    game.sees("skip")
        .send("c")
        .sees("Send this")
        .send("\r")
        .sees("skip")
        .send("\x1b")
        .sees("Classic race");
    game.send(&format!("\x1b[200~{city}\x1b[201~")).sees("Watch");
    game.send(crate::pty::RIGHT).send("\r").sees("skip").send("c").sees("Send this");
    assert_eq!(game.send("q").finish(), 0);
    assert!([COAST, city].iter().all(|code| game.output().contains(code.trim())));
}

#[test]
fn a_run_that_is_left_does_not_replace_a_longer_one() {
    let home = tempfile::tempdir().unwrap();
    let files = ["run.txt", "racegame/replays/last.txt"].map(|name| home.path().join(name));
    fs::create_dir_all(files[1].parent().unwrap()).unwrap();
    for file in &files {
        fs::write(file, COAST).unwrap();
    }
    let mut game = Pty::start_with(&format!("{EMPTY_HIGHWAY} --record run.txt"), |command| {
        command.env("XDG_DATA_HOME", home.path());
        command.cwd(home.path());
    });
    assert_eq!(game.drives(1).send("q").finish(), 0);
    assert!(game.shows("run.txt holds a longer run"));
    assert_eq!(files.map(|file| fs::read_to_string(file).unwrap()), [COAST; 2]);
}

#[test]
fn plain_mode_saves_its_recording_on_ctrl_c() {
    let home = tempfile::tempdir().unwrap();
    let mut game =
        Pty::start_with(&format!("{EMPTY_HIGHWAY} --plain --record run.txt"), |command| {
            command.cwd(home.path());
        });
    game.sees("Tick 0,").send("25\r").sees("Tick 25,").send("\x03").status();
    assert!(run_in(home.path(), "replay run.txt", "").stdout.starts_with("Tick 25,"));
}

#[test]
fn a_piped_challenge_opens_the_full_screen_and_tmux_is_told_its_option() {
    let mut game = Pty::script(&format!("echo {} | TMUX=1 $GAME replay -", COAST.trim()));
    game.sees("q quit").send("c").sees("set -s set-clipboard on");
    assert_eq!(game.send("q").finish(), 0);
}
