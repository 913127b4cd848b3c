//! A slow or stalled terminal never holds the game.

use rustix::process::Signal;

use crate::pty::{Pty, wait_for};

/// A run that would send far more than 10 kB a second.
fn busy_highway() -> Pty {
    let mut game = Pty::start("highway --autopilot --seed 1 --countdown 0 --coins 0");
    game.sees("q quit").drives(1);
    game
}

/// The game's writes so far.
#[derive(Clone, Copy)]
struct Written {
    bytes: u64,
    /// The calls to write, whether or not they succeeded.
    attempts: u64,
}

fn written(game: &Pty) -> Written {
    let counts = std::fs::read_to_string(format!("/proc/{}/io", game.pid())).unwrap();
    let count = |name: &str| {
        counts.lines().find_map(|line| line.strip_prefix(name)).unwrap().parse().unwrap()
    };
    Written { bytes: count("wchar: "), attempts: count("syscw: ") }
}

/// Stops reading, and waits until many writes in a row have been refused.
fn stall(game: &mut Pty) {
    let mut last_progress = written(game.throttle(0));
    wait_for("a stall", || {
        let now = written(game);
        if now.bytes != last_progress.bytes {
            last_progress = now;
        }
        now.attempts > last_progress.attempts + 20
    });
}

#[test]
fn a_pause_goes_ahead_of_a_full_queue() {
    let mut game = busy_highway();
    stall(&mut game);
    let before = game.output().len();
    let output = game.send("p").throttle(20_000).sees("PAUSED").output();
    let waited = output.find("PAUSED").unwrap() - before;
    assert!(waited < 10_000, "{waited} bytes take over a second");
}

#[test]
fn a_stalled_terminal_pauses_the_run() {
    let mut game = busy_highway();
    stall(&mut game);
    // The game then drops what is waiting, and so has room for the pause.
    let bytes = written(&game).bytes;
    wait_for("the pause", || written(&game).bytes > bytes);
    game.throttle(u32::MAX).sees("PAUSED");
}

#[test]
fn a_stalled_terminal_does_not_keep_the_game_from_ending_and_is_restored_later() {
    let mut by_key = busy_highway();
    let mut by_signal = busy_highway();
    for game in [&mut by_key, &mut by_signal] {
        stall(game);
    }
    assert_eq!((by_key.send("\x03").status(), by_signal.signal(Signal::TERM).status()), (0, 143));
    for game in [&mut by_key, &mut by_signal] {
        game.throttle(u32::MAX).finish();
    }
}
