//! The lanes and all that moves on them, which every version of the rules shares.

mod car;
mod coin;
pub(super) mod driver;
mod lanes;
mod traffic;
mod viewpoint;

pub(crate) use car::Kind;
pub use car::{Car, Side};
pub use coin::Coin;
pub use driver::Driver;
pub use lanes::Highway;
pub(super) use traffic::{ClearStretch, Conditions, KEEP_RIGHT_BIAS};
pub(super) use viewpoint::{PLAYER_LENGTH, Viewpoint};
