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
    game.sees("Dice race");
    assert!(matches!(game.hang_up().status(), 1 | 129));
}

#[test]
fn a_suspended_highway_comes_back_repainted_and_paused() {
    let suspends: [fn(&mut Pty); 2] =
        [|game| _ = game.send("\x1a"), |game| _ = game.signal(Signal::TSTP)];
    for suspend in suspends {
        let mut game = Pty::start(EMPTY_HIGHWAY);
        suspend(game.sees("Speed 50"));
        game.until("main screen", |game| !game.screen().alternate_screen());
        let pid = Pid::from_raw(game.pid().cast_signed());
        assert!(waitpid(pid, WaitOptions::UNTRACED).unwrap().unwrap().1.stopped());
        assert!(game.is_restored());
        game.signal(Signal::CONT).sees("PAUSED").sees("radar").send("p");
        while !game.next_frame().shows("Speed 100") {
            game.send(RIGHT);
        }
        assert_eq!(game.send("q").finish(), 0);
    }
}

#[test]
fn ctrl_z_and_fg_work_under_a_shell_with_job_control() {
    let mut shell = Pty::script("set -m; $GAME dice --roll 3; echo suspended; read line; fg");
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
    "man",
    "--help",
];

#[test]
fn a_closed_pipe_ends_the_output_quietly() {
    for args in PRINTING {
        // A process that another test is starting may hold the reading end for a moment.
        wait_for(args, || {
            let (_, writer) = std::io::pipe().unwrap();
            run_into(args, writer) == (Some(0), String::new())
        });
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
