//! Each measure here runs twice: on a few seeds as a test, and in full on request:
//!
//! ```sh
//! cargo test --release --lib in_full -- --ignored --nocapture
//! ```

mod rules;
mod tour;
mod traffic;

use super::*;

const MINUTE: u32 = 60 * TICKS_PER_SECOND;

/// A game whose countdown has just ended.
fn started(settings: Settings, seed: u64) -> CarGame {
    let mut game = CarGame::new(settings, seed);
    while game.tick_number() < 0 {
        game.tick();
    }
    game
}

fn press(game: &mut CarGame, keys: Keys) -> Vec<Event> {
    game.update_keystrokes(keys);
    game.tick()
}
