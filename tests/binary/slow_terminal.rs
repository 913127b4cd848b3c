//! A slow or stalled terminal never holds the game.

use rustix::process::Signal;

use crate::pty::{Pty, wait_for};

/// A run that would send far more than 10 kB a second.
fn busy_highway() -> Pty {
    let mut game = Pty::start("highway --autopilot --seed 1 --countdown 0 --coins 0");
    game.sees("q quit").drives(1);
    game
}

/// The bytes that the game has written, and the times that it has tried to.
fn written(game: &Pty) -> [u64; 2] {
    let counts = std::fs::read_to_string(format!("/proc/{}/io", game.pid())).unwrap();
    ["wchar: ", "syscw: "].map(|name| {
        counts.lines().find_map(|line| line.strip_prefix(name)).unwrap().parse().unwrap()
    })
}

/// Stops reading, and waits until many writes in a row have been refused.
fn stall(game: &mut Pty) {
    let mut last_progress = written(game.throttle(0));
    wait_for("a stall", || {
        let now = written(game);
        if now[0] != last_progress[0] {
            last_progress = now;
        }
        now[1] > last_progress[1] + 20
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
    let [bytes, _] = written(&game);
    wait_for("the pause", || written(&game)[0] > bytes);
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
