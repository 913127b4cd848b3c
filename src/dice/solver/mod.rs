//! Exact chances for every pair of positions.

mod fixed_point;
mod grid;
mod odds;

pub use grid::{Grid, Steps};
pub use odds::{Advice, Odds};
