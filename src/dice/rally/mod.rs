//! The rally: the dice race in turns, with shifts, shunts and slipstreams. docs/rally.md has the rules.

mod best_reply;
mod car;
mod habit;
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
pub use habit::Habit;
pub use part::{Effect, Part, PartError, Trigger};
pub use rules::Rules;
pub use solution::{Solution, TooSlow};
pub use track::generate_track;

pub const START: Position = Position {
    standing: Standing { positions: [0, 0], shifts: [1, 1] },
    question: Question::of_move(Seat::One),
};
pub const MAX_SHIFTS: usize = 3;
