//! Keys, clicks, resizes and lapses of time at random, on every screen. Background work ends
//! late, and in any order.

use super::*;
use crate::util::rng::Generator;

/// `RACEGAME_STORM` asks for a longer storm, of so many events.
pub fn run(name: &str, player: &mut Player) {
    let events = std::env::var("RACEGAME_STORM").map_or(100, |count| count.parse().unwrap());
    let keys: Vec<_> =
        "↑↓←→↑↓←→⏎⏎⎋⌫⇞⇟ prcvtigx?0123456789wasdé".chars().map(String::from).collect();
    let pasted = fixture("crash").to_code();
    let mut rng = Generator::new(crc32fast::hash(name.as_bytes()).into());
    player.late_work = Some(Vec::new());
    for _ in 0..events {
        let key = &keys[rng.index(keys.len())];
        match rng.index(20) {
            0 => _ = player.resize(30 + to_u16(rng.index(100)), 5 + to_u16(rng.index(45))),
            1..4 => player.app.click(Position::new(to_u16(rng.index(100)), to_u16(rng.index(30)))),
            4 => player.app.wheel(rng.pick(&[-3, 3])),
            5 => player.app.hide(),
            6 => _ = player.release(key),
            7..10 => _ = player.wait(rng.pick(&[30, 300, 3000])),
            10..13 => finish_any_work(player, &mut rng),
            13 if rng.index(4) == 0 => _ = player.paste(&pasted),
            _ => _ = player.press(key),
        }
        player.buffer();
    }
    // Whatever has happened, no screen waits for ever, and the player is told what the keys do.
    let screen = player.finish_late_work().resize(120, 40).screen();
    assert!(!player.app.is_waiting() && !screen.contains("Working out"), "{name}:\n{screen}");
    assert!(!screen.lines().last().unwrap().is_empty(), "{name}:\n{screen}");
}

fn finish_any_work(player: &mut Player, rng: &mut Generator) {
    if let Some(late) = player.late_work.as_mut().filter(|late| !late.is_empty()) {
        let (owner, work) = late.swap_remove(rng.index(late.len()));
        player.finish_work(owner, work);
    }
}
