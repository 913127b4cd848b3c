//! Each measurement here runs twice: on a few seeds as a test, and in full on request:
//!
//! ```sh
//! cargo test --release --lib in_full -- --ignored --nocapture
//! ```

mod balance;
mod corners;
mod rivals;
mod rules;
mod tour;
mod traffic;

use std::sync::Arc;

use super::tour::Stage;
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

pub fn on_stage(stage: &Arc<Stage>, countdown: u32) -> CarGame {
    CarGame::on_road(Settings { countdown, ..Settings::default() }, Road::Stage(stage.clone()))
}

fn press(game: &mut CarGame, keys: Keys) -> Vec<Event> {
    game.update_keystrokes(keys);
    game.tick()
}
