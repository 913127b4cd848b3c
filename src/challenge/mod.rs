//! What a friend's message may hold, and how two results of one dice game compare.

mod command;
mod compare;
mod dice;
#[cfg(test)]
mod tests;

use crate::dice::season::League;
use crate::highway::recording::{Recording, RecordingError};
use crate::util::code;
pub use compare::{Comparison, Difference, Score, SolvedGame};
pub use dice::{Attempt, DiceChallenge, SharedGame};

#[derive(Debug, Clone, PartialEq)]
pub enum Challenge {
    Drive(Recording),
    Dice(DiceChallenge),
    Season { league: League, seed: u64 },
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
    /// The shortest message that holds the challenge.
    pub fn to_text(&self) -> String {
        match self {
            Self::Drive(recording) => recording.to_code(),
            Self::Dice(dice) => dice.to_code(),
            Self::Season { league, seed } => {
                format!("racegame season --league {} --seed {seed}", league.number())
            }
        }
    }

    /// The text may be the whole message that a friend sent.
    pub fn from_text(text: &str, today: jiff::civil::Date) -> Result<Self, ChallengeError> {
        let challenge = match code::find(text).as_deref() {
            Ok([version, body @ ..]) if dice::VERSIONS.contains(version) => {
                Self::Dice(DiceChallenge::from_body(body).ok_or(RecordingError::Damaged)?)
            }
            Err(code::FindError::NotFound) if command::is_in(text) => command::read(text)?,
            _ => Self::Drive(Recording::from_text(text)?),
        };
        if let Self::Dice(dice) = &challenge
            && let Some(day) = dice.game.day().filter(|&day| day > today)
        {
            return Err(ChallengeError::FutureDay(day));
        }
        Ok(challenge)
    }
}
