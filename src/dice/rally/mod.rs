//! The rally: the dice race in turns, with shifts, shunts and slipstreams. docs/rally.md has the rules.

mod car;
mod pace;
mod part;
mod plays;
mod rival;
mod rules;
mod shift_table;
mod solution;
#[cfg(test)]
mod tests;
mod track;

use super::{Position, Question, Seat, Standing};
pub use car::CarRules;
pub use part::{Effect, Part, PartError, Trigger};
pub use rival::rivals_answer;
pub use rules::Rules;
pub use solution::Solution;
pub use track::generate_track;

pub const START: Position = Position {
    standing: Standing { positions: [0, 0], shifts: [1, 1] },
    question: Question::of_move(Seat::One),
};
pub const MAX_SHIFTS: usize = 3;
