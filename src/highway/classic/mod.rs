//! What the classic rules add to the tick: cars and coins that appear at random.

mod cars;
mod coins;

pub(super) use cars::CarSpawner;
pub(super) use coins::CoinSpawner;
