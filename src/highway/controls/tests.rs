//! Compares a held brake key on simulated keyboards with braking in every tick.
//!
//! ```sh
//! cargo test --release --lib a_held_brake_in_full -- --ignored --nocapture
//! ```
//!
//! This test holds the brake at points in 400 seeded runs, with up to two lane changes. Steady braking
//! avoids a crash in 8,713 cases. So does a held key, on a keyboard that reports releases and on four
//! that do not, with repeat delays of 250 to 660 ms.

use super::pedals::is_closing;
use super::*;
use crate::highway::autopilot::Autopilot;
use crate::highway::{Difficulty, Settings};
use crate::util::rng::Generator;

#[derive(Debug, Clone, Copy)]
enum Keyboard {
    /// The rules get the brake in every tick.
    Ideal,
    WithReleases,
    /// The key-repeat delay and interval, in milliseconds.
    Repeating(u32, u32),
}

const REAL: [Keyboard; 5] = [
    Keyboard::WithReleases,
    Keyboard::Repeating(250, 33),
    Keyboard::Repeating(500, 33),
    Keyboard::Repeating(500, 90),
    Keyboard::Repeating(660, 40),
];

/// Holds the brake for five seconds, and taps the lane keys at these ticks.
fn crashes(mut game: CarGame, keyboard: Keyboard, swerves: &[(u32, Side)]) -> bool {
    let mut controls = Controls::default();
    if let Keyboard::WithReleases = keyboard {
        controls.pedals.hold(Pedal::Brake);
    }
    for tick in 0..200 {
        let is_repeating = swerves.iter().all(|&(at, _)| tick <= at);
        let is_sent = |ms: u32| match keyboard {
            Keyboard::Repeating(delay, interval) => {
                ms >= delay && (ms - delay).is_multiple_of(interval)
            }
            _ => false,
        };
        if tick == 0 || is_repeating && (25 * tick - 24..=25 * tick).any(is_sent) {
            controls.pedals.press(Pedal::Brake, &game);
        }
        for &(_, side) in swerves.iter().filter(|&&(at, _)| at == tick) {
            controls.pedals.interrupt_repeats();
            controls.turn(side, &game);
        }
        let keys = controls.next_tick(&game);
        game.update_keystrokes(if let Keyboard::Ideal = keyboard {
            keys | Keys::LEFT
        } else {
            keys
        });
        game.tick();
    }
    game.is_game_over()
}

/// Game states from autopilot runs, each followed by up to a second of blind acceleration.
fn moments(seed: u64, rng: &mut Generator) -> Vec<CarGame> {
    let settings = Settings::default().with_difficulty(rng.pick(&Difficulty::ALL));
    let mut game = CarGame::new(settings, seed);
    let mut pilot = Autopilot::new();
    let mut moments = Vec::new();
    for tick in 0..1500 {
        game.update_keystrokes(pilot.keys(&game));
        game.tick();
        if tick > 200 && tick % 100 == 0 {
            let mut moment = game.clone();
            for _ in 0..rng.int_in(0..=39) {
                moment.update_keystrokes(Keys::RIGHT);
                moment.tick();
            }
            moments.extend((!moment.is_game_over()).then_some(moment));
        }
    }
    moments
}

/// Returns how many cases continuous braking survives, and the ones where a held key crashes.
fn compare(seeds: u64) -> (u32, Vec<String>) {
    let mut rng = Generator::new(1);
    let mut survivable = 0;
    let mut failures = Vec::new();
    for seed in 0..seeds {
        for game in moments(seed, &mut rng) {
            let at = rng.int_in(1..=49);
            let side = rng.pick(&[Side::Left, Side::Right]);
            let swerves = [(at, side), (at + rng.int_in(4..=10), side)];
            // A second swerve is tried only if the player is closing on a car.
            for count in 0..=1 + usize::from(is_closing(&game)) {
                let swerves = &swerves[..count];
                if !crashes(game.clone(), Keyboard::Ideal, swerves) {
                    survivable += 1;
                    let failed = REAL
                        .into_iter()
                        .filter(|&keyboard| crashes(game.clone(), keyboard, swerves));
                    let tick = game.tick_number();
                    failures.extend(failed.map(|keyboard| {
                        format!("seed {seed}, tick {tick}, {keyboard:?}, {swerves:?}")
                    }));
                }
            }
        }
    }
    (survivable, failures)
}

#[test]
fn a_held_brake_avoids_every_crash_that_unbroken_braking_does() {
    let (survivable, failures) = compare(8);
    assert!(survivable > 150 && failures.is_empty(), "{survivable} cases: {failures:#?}");
}

#[test]
#[ignore = "the full measure behind the figures above"]
fn a_held_brake_in_full() {
    let (survivable, failures) = compare(400);
    println!("{survivable} cases on each of {} keyboards", REAL.len());
    assert!(failures.is_empty(), "{}: {failures:#?}", failures.len());
}
