//! What a tick reports.

use super::{Car, Coin};

/// Something that happened in a tick.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// The player took this coin, and won what it was worth.
    CoinTaken(Coin),
    /// These cars overlapped, and were removed. The player's may be among them.
    Crash(Vec<Car>),
    /// The clock ran out.
    TimeUp,
    /// On the tour: a near miss, and the length of its chain so far.
    #[doc(hidden)]
    NearMiss(u32),
    /// On the tour: the player passed the checkpoint with this index.
    #[doc(hidden)]
    Checkpoint(usize),
    /// On the tour: the player left a corner, having slid so many lanes in it.
    #[doc(hidden)]
    CornerExit(u32),
}

/// Why a game is over.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameOver {
    /// The player's car overlapped another.
    Crashed,
    /// The clock ran out.
    TimeUp,
    /// On the tour: the player crossed the finish line.
    #[doc(hidden)]
    Finished,
}
