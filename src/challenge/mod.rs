//! What a friend's message may hold, and how two results of one dice game compare.

mod compare;
mod dice;
mod old_message;
#[cfg(test)]
mod tests;

use crate::highway::recording::{Recording, RecordingError};
use crate::util::code;
pub use compare::{Comparison, Difference, Score, SolvedGame};
pub use dice::{Attempt, DiceChallenge, SharedGame};

#[derive(Debug, Clone, PartialEq)]
pub enum Challenge {
    Drive(Recording),
    Dice(DiceChallenge),
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ChallengeError {
    #[error("{0}")]
    Code(#[from] RecordingError),
    #[error("that message is for {0}, which is still to come here")]
    FutureDay(jiff::civil::Date),
    #[error("that rally was on a track from a file, which the message does not hold")]
    TrackFile,
}

impl ChallengeError {
    /// Whether the text has nothing that even looks like a challenge.
    pub fn is_absent(&self) -> bool {
        matches!(self, Self::Code(RecordingError::Empty | RecordingError::NotFound))
    }
}

impl Challenge {
    pub fn to_code(&self) -> String {
        match self {
            Self::Drive(recording) => recording.to_code(),
            Self::Dice(dice) => dice.to_code(),
        }
    }

    /// The text may be the whole message that a friend sent.
    pub fn from_text(text: &str, today: jiff::civil::Date) -> Result<Self, ChallengeError> {
        let dice = match code::find(text).as_deref() {
            Ok([dice::VERSION, body @ ..]) => {
                DiceChallenge::from_body(body).ok_or(RecordingError::Damaged)?
            }
            Err(code::FindError::NotFound) if old_message::has_command(text) => {
                old_message::read(text)?
            }
            _ => return Ok(Self::Drive(Recording::from_text(text)?)),
        };
        match dice.game.day() {
            Some(day) if day > today => Err(ChallengeError::FutureDay(day)),
            _ => Ok(Self::Dice(dice)),
        }
    }
}
