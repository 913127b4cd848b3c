//! Exact chances for every pair of positions.

mod advice;
mod fixed_point;
mod grid;
mod odds;

pub use advice::{Advice, Chances};
pub use grid::{Grid, Steps};
pub use odds::Odds;
