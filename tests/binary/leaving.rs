//! However the program ends or stops, the terminal is as it was.

use std::io::Write;
use std::process::{Command, Stdio};

use rustix::process::{Pid, Signal, WaitOptions, waitpid};

use crate::piped::BINARY;
use crate::pty::{EMPTY_HIGHWAY, Pty, RIGHT, every_screen, wait_for};

#[test]
fn quitting_restores_the_terminal_from_every_screen() {
    for key in ["q", "\x03"] {
        for mut game in every_screen("") {
            assert!(!game.is_restored());
            assert_eq!(game.send(key).finish(), 0);
        }
    }
}

#[test]
fn a_signal_restores_the_terminal_from_every_screen() {
    for (signal, status) in
        [(Signal::HUP, 129), (Signal::INT, 130), (Signal::QUIT, 131), (Signal::TERM, 143)]
    {
        for mut game in every_screen("") {
            assert_eq!(game.signal(signal).finish(), status);
        }
    }
}

#[test]
fn an_error_restores_the_terminal_and_says_why() {
    // The game draws on a second terminal, which is then closed.
    let mut display = Pty::script("read line; read line");
    let mut keyboard =
        Pty::script(&format!("exec $GAME {EMPTY_HIGHWAY} >{}", display.device().display()));
    display.sees("Speed 50");
    display.hang_up();
    assert_eq!(keyboard.sees("racegame: cannot use the terminal").finish(), 1);
}

#[test]
fn closing_the_terminal_ends_the_process() {
    for game in every_screen("") {
        // A failed read or write may be noticed before the signal is.
        assert!(matches!(game.hang_up().status(), 1 | 129));
    }
}

#[test]
fn closing_the_terminal_ends_a_process_that_gets_no_signal() {
    let mut game = Pty::start_with("", |command| command.set_controlling_tty(false));
    game.sees("Classic race");
    assert!(matches!(game.hang_up().status(), 1 | 129));
}

#[test]
fn a_suspended_highway_comes_back_repainted_and_paused() {
    let mut game = Pty::start(EMPTY_HIGHWAY);
    game.sees("Speed 50")
        .signal(Signal::TSTP)
        .until("main screen", |game| !game.screen().alternate_screen());
    let pid = Pid::from_raw(game.pid().cast_signed());
    assert!(waitpid(pid, WaitOptions::UNTRACED).unwrap().unwrap().1.stopped());
    assert!(game.is_restored());
    game.signal(Signal::CONT).sees("PAUSED").sees("radar").send("p");
    while game.next_frame().number("Speed") < Some(60) {
        game.send(RIGHT);
    }
    assert_eq!(game.send("q").finish(), 0);
}

#[test]
fn ctrl_z_only_pauses_where_no_shell_could_resume() {
    assert_eq!(
        Pty::start(EMPTY_HIGHWAY).sees("Speed 50").send("\x1a").sees("PAUSED").send("q").finish(),
        0
    );
}

#[test]
fn a_job_in_the_background_leaves_the_terminal_alone_and_can_be_killed() {
    // `wait` returns once the job has stopped again.
    let script = "set -m; $GAME dice; bg; wait %1; kill %1; fg; echo status $?";
    let mut shell = Pty::script(script);
    shell.sees("You 0/20").send("\x1a").sees("status 143");
    assert!(shell.is_restored());
}

#[test]
fn ctrl_z_and_fg_work_under_a_shell_with_job_control() {
    let mut shell =
        Pty::script("set -m; $GAME dice --roll 3 --no-animation; echo suspended; read line; fg");
    shell.sees("You 0/20").send("1").sees("Computer 3/20").send("\x1a").sees("suspended");
    assert!(shell.is_restored());
    shell.send("\r").sees("Computer 3/20").send("1").sees("You 6/20");
    assert_eq!(shell.send("q").finish(), 0);
}

fn run_into(args: &str, stdout: impl Into<Stdio>) -> (Option<i32>, String) {
    let home = tempfile::tempdir().unwrap();
    let mut command = Command::new(BINARY);
    command.args(args.split(' ')).env("HOME", home.path()).env("XDG_DATA_HOME", home.path());
    let mut child =
        command.stdin(Stdio::piped()).stdout(stdout).stderr(Stdio::piped()).spawn().unwrap();
    let _ = child.stdin.take().unwrap().write_all(b"5 1 1 1 1\n");
    let output = child.wait_with_output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

const PRINTING: &[&str] = &[
    "--plain",
    "highway",
    "highway --autopilot",
    "odds",
    "records --json",
    "completions bash",
    "config",
    "man",
    "--help",
];

#[test]
fn a_closed_pipe_ends_the_output_quietly() {
    for args in PRINTING {
        // A process that another test is starting may hold the reading end for a
        // moment. The writes then succeed, so wait until one fails.
        let (_, mut writer) = std::io::pipe().unwrap();
        wait_for("a broken pipe", || writer.write(b"x").is_err());
        assert_eq!(run_into(args, writer), (Some(0), String::new()), "{args}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_a_failure_with_a_message() {
    for args in PRINTING {
        let (status, message) = run_into(args, std::fs::File::create("/dev/full").unwrap());
        assert_eq!(status, Some(1), "{args}");
        assert!(message.contains("cannot write the output: No space left"), "{args}: {message}");
    }
}

#[test]
fn a_job_started_in_the_background_can_be_killed_or_brought_forward() {
    let mut shell = Pty::script("set -m; $GAME & wait %1; kill %1; bg; wait %1; echo status $?");
    assert!(!shell.sees("status 143").output().contains('\x1b'));
    let mut shell = Pty::script("set -m; $GAME & wait %1; fg");
    assert_eq!(shell.sees("Classic race").send("q").finish(), 0);
}

#[test]
fn a_stop_that_is_called_off_at_once_leaves_the_game_running() {
    let mut game = Pty::start("dice");
    game.sees("You 0/20");
    for _ in 0..200 {
        game.signal(Signal::TSTP).signal(Signal::CONT);
    }
    assert_eq!(game.signal(Signal::TERM).finish(), 143);
}

#[test]
fn a_terminal_with_no_alternate_screen_is_left_clean() {
    let mut game = Pty::start("");
    game.sees("q quit").send("q").finish();
    let mut single_screen = vt100::Parser::default();
    single_screen.process(game.output().replace("?1049", "?0").as_bytes());
    assert_eq!(single_screen.screen().contents().trim(), "");
}
