//! Keys, clicks, resizes and lapses of time at random, on every screen.

use super::layout::every_screen;
use super::*;
use crate::util::rng::Generator;

fn storm(seed: u64, events: usize) {
    let keys: Vec<_> =
        "↑↓←→↑↓←→⏎⏎⎋⌫⇞⇟ prcvtigx?0123456789wasdé".chars().map(String::from).collect();
    let mut rng = Generator::new(seed);
    for (name, mut player) in [FULL_LOOK, SIMPLE_LOOK].into_iter().flat_map(every_screen) {
        for _ in 0..events {
            let key = &keys[rng.index(keys.len())];
            match rng.index(20) {
                0 => _ = player.resize(rng.within(30..130), rng.within(5..50)),
                1..4 => player.app.click(Position::new(rng.within(0..100), rng.within(0..30))),
                4 => player.app.wheel(rng.pick(&[-3, 3])),
                5 => player.app.interrupt(),
                6 => _ = player.release(key),
                7..10 => _ = player.wait(rng.pick(&[30, 300, 3000])),
                _ => _ = player.press(key),
            }
            player.buffer();
        }
        // Whatever has happened, the player is told what the keys do.
        let screen = player.resize(120, 40).screen();
        assert!(!screen.lines().last().unwrap().is_empty(), "{name}, seed {seed}:\n{screen}");
    }
}

#[test]
fn no_screen_panics_in_a_storm() {
    storm(0, 100);
}

#[test]
#[ignore = "a longer storm"]
fn no_screen_panics_in_a_storm_in_full() {
    for seed in 1..=10 {
        storm(seed, 1000);
    }
}
