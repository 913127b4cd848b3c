//! The rally: the dice race in turns, with shifts, shunts and slipstreams. docs/rally.md has the rules.

mod best_reply;
mod car;
mod detour;
mod effect;
mod habit;
mod model;
mod pace;
mod part;
mod plays;
mod rules;
mod shift_table;
mod solution;
#[cfg(test)]
mod tests;
mod track;
mod turns;

use super::{Position, Question, Seat, Standing};
pub use best_reply::BestReply;
pub use car::CarRules;
pub use detour::Detour;
pub use effect::{Effect, Trigger};
pub use habit::Habit;
pub use model::CarModel;
pub use part::{Part, PartError};
pub use rules::{Contact, Rules};
pub use solution::{Solution, TooSlow};
pub use track::{generate_track, route_track};

/// The start of two saloons on a main road. [`Rules::start`] gives any other.
pub const START: Position = Position {
    standing: Standing { positions: [0, 0], shifts: [1, 1] },
    question: Question::of_move(Seat::One),
};
/// No car holds more.
pub const MAX_SHIFTS: usize = 3;
