//! Small helpers that know nothing of either game.

pub mod calendar;
pub mod code;
pub mod name;
pub mod named;
pub mod num;
pub mod rng;
pub mod text;
pub mod toml;
