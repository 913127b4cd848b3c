//! The rules of the highway game, with no I/O.
//!
//! ```
//! use racegame::highway::{CarGame, Keys, Settings};
//!
//! let settings = Settings::default().with_lanes(3)?.with_countdown(0)?;
//! let mut game = CarGame::new(settings, 7);
//! for _ in 0..10 {
//!     game.update_keystrokes(Keys::RIGHT);
//!     game.tick();
//! }
//! assert_eq!(game.player().velocity(), 60.0);
//! assert!(game.to_string().starts_with("Tick 10, score: 0, time left: 60"));
//! # Ok::<(), racegame::highway::SettingError>(())
//! ```
//!
//! The game has no clock. The caller runs [`CarGame::TICKS_PER_SECOND`] ticks a second,
//! and each one returns the [`Event`]s that happened in it:
//!
//! ```text
//! tick   -120 . . . . . . . -1   0 . . . . . . . . . . . . . . . . end
//!        countdown: cars only    keys, drivers, coins, clock       crash or time up
//! ```
//!
//! The same settings, seed and keys give the same game on every platform, and in
//! every later release.

pub(crate) mod autopilot;
mod classic;
pub(crate) mod controls;
mod cornering;
mod dump;
mod event;
mod game;
mod keys;
pub(crate) mod recording;
mod result;
mod rivals;
mod road;
mod rules;
mod settings;
#[cfg(test)]
mod tests;
pub(crate) mod tour;
mod world;

pub use crate::util::rng::Generator;
pub use event::{Event, GameOver};
pub use game::CarGame;
pub use keys::Keys;
pub(crate) use result::RunResult;
pub(crate) use road::Road;
pub use settings::{Difficulty, SettingError, Settings};
pub(crate) use world::Kind;
pub use world::{Car, Coin, Driver, Highway, Side};

pub(crate) const TICKS_PER_SECOND: u32 = 40;

/// No car goes faster without the boost.
pub(crate) const TOP_VELOCITY: f64 = 100.0;
