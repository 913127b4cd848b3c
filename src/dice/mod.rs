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
pub(crate) mod classic;
mod contest;
mod cup;
mod die;
mod event;
pub(crate) mod explain;
mod game;
mod grade;
mod named_track;
mod opponent;
pub(crate) mod puzzle;
mod question;
mod race;
pub(crate) mod rally;
mod rolls;
mod round;
mod rule_of_thumb;
mod rules;
pub(crate) mod season;
mod seat;
pub(crate) mod solver;
mod standing;
#[cfg(test)]
mod tests;
mod track;

pub use car::RaceCar;
pub(crate) use contest::Contest;
pub(crate) use cup::Match;
pub use die::{Die, DieError};
pub(crate) use event::{RaceEvent, ShiftSource, Step};
pub(crate) use game::Game;
pub(crate) use grade::{
    Analysis, Decision, DecisionChances, Grade, Help, MISTAKE, Rating, TurnGrade,
};
pub(crate) use named_track::NamedTrack;
pub(crate) use opponent::Opponent;
pub(crate) use question::{Answer, Play, Question, QuestionKind, Roll};
pub use race::{Outcome, RaceGame};
pub(crate) use rolls::{Rolls, SIDES};
pub use round::{Move, Round, Turn};
pub(crate) use rules::Rules;
pub(crate) use seat::Seat;
pub(crate) use standing::{Position, Standing};
pub(crate) use track::{Track, TrackError};

/// The spot that a car must reach to finish.
pub const TRACK_LENGTH: u32 = 20;
