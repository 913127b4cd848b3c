//! The rules of the dice race, with no I/O.
//!
//! ```
//! use racegame::dice::{Die, Move, Outcome, RaceGame};
//!
//! // Every roll is 5, which is odd, so double or nothing always pays.
//! let mut race = RaceGame::new(Die::fixed(5)?, 0);
//! while let Some(round) = race.play(Move::Double) {
//!     assert_eq!(round.turns().map(|turn| turn.spaces()), [10, 5]);
//! }
//! assert_eq!(race.outcome(), Some(Outcome::Win));
//! assert_eq!(race.cars()[1].to_string(), "__/2\\__\n__________-O---O-");
//! # Ok::<(), racegame::dice::DieError>(())
//! ```
//!
//! In a round the player moves car 1, and then the computer moves car 2. The
//! race ends after the round in which a car reaches [`TRACK_LENGTH`].

mod car;
mod contest;
mod cup;
mod die;
mod event;
mod grade;
mod named_track;
mod opponent;
mod race;
pub(crate) mod rally;
mod round;
pub(crate) mod solver;
#[cfg(test)]
mod tests;
mod track;

pub(crate) use crate::rival::Rival;
pub use car::RaceCar;
pub(crate) use contest::{Contest, Question};
pub(crate) use cup::Match;
pub use die::{Die, DieError};
pub(crate) use event::{Event, Standing, Step};
pub(crate) use grade::{Analysis, Decision, Grade};
pub(crate) use named_track::NamedTrack;
pub(crate) use opponent::Opponent;
pub use race::{Outcome, RaceGame};
pub use round::{Move, Round, Turn};
pub(crate) use track::{Track, TrackError};

/// The spot that a car must reach to finish.
pub const TRACK_LENGTH: u32 = 20;
