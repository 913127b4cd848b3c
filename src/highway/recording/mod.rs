//! A run stored as its setup and its keys. Playing them back gives the rest, including the result.

mod code;
mod keystrokes;
#[cfg(test)]
mod tests;

use super::{CarGame, Event, Keys, Road, RunResult, Settings, TOP_VELOCITY};
pub use code::RecordingError;

#[derive(Debug, Clone, PartialEq)]
pub struct Recording {
    pub settings: Settings,
    pub road: Road,
    /// The keys of each tick, including the countdown.
    keys: Vec<Keys>,
}

impl Recording {
    /// An empty recording of a game that has not yet run a tick.
    pub fn of(game: &CarGame) -> Self {
        Self { settings: game.settings.clone(), road: game.road.clone(), keys: Vec::new() }
    }

    /// Runs a tick of the game, and records its keys.
    pub fn tick(&mut self, game: &mut CarGame, keys: Keys) -> Vec<Event> {
        // Keys that have no effect are recorded in whichever way packs smallest.
        let throttle = self.keys.last().map_or(Keys::NONE, |last| last.only(Keys::RIGHT));
        self.keys.push(if game.tick_number() < 0 {
            Keys::NONE
        } else if game.player().velocity >= TOP_VELOCITY && !keys.contains(Keys::LEFT) {
            keys.only(Keys::UP | Keys::DOWN | Keys::BOOST) | throttle
        } else {
            keys
        });
        game.update_keystrokes(keys);
        game.tick()
    }

    pub fn keys(&self) -> &[Keys] {
        &self.keys
    }

    /// The ticks after the countdown.
    pub fn ticks_played(&self) -> usize {
        self.keys.len().saturating_sub(self.settings.countdown as usize)
    }

    /// The game before its first tick.
    pub fn start(&self) -> CarGame {
        CarGame::on_road(self.settings.clone(), self.road.clone())
    }

    /// Returns the game after its last tick. `watch` is called after each tick.
    pub fn play(&self, mut watch: impl FnMut(&CarGame)) -> CarGame {
        let mut game = self.start();
        for &keys in &self.keys {
            if game.is_game_over() {
                break;
            }
            game.update_keystrokes(keys);
            game.tick();
            watch(&game);
        }
        game
    }

    pub fn result(&self) -> RunResult {
        self.play(|_| {}).result()
    }
}
