//! What a friend's message may hold, and how two results of one dice game compare.

mod compare;
mod dice;
#[cfg(test)]
mod tests;

use jiff::civil::Date;

use crate::dice::rally::CarModel;
use crate::dice::season::League;
use crate::highway::recording::{Recording, RecordingError};
pub use compare::{Comparison, Difference, Score, SolvedGame};
pub use dice::{Attempt, DiceChallenge, SharedGame};

/// For a friend who does not have the game.
pub const ABOUT_THE_GAME: &str = "racegame, a car game for the terminal";

#[derive(Debug, Clone, PartialEq)]
pub enum Challenge {
    Drive(Recording),
    Dice(DiceChallenge),
    Season { league: League, seed: u64, car: CarModel },
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ChallengeError {
    #[error("{0}")]
    Code(#[from] RecordingError),
    #[error("that message is for {0}, which is still to come here")]
    FutureDay(Date),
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
            &Self::Season { league, seed, car } => dice::season_code(league, seed, car),
        }
    }

    /// The end of a message. Its last line is also a command.
    pub fn to_command(&self) -> String {
        format!("Play it in {ABOUT_THE_GAME}:\nracegame challenge {}", self.to_code())
    }

    /// Who played it, if it holds a result.
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Drive(recording) => Some(&recording.settings.name),
            Self::Dice(dice) => Some(&dice.attempt.as_ref()?.name),
            Self::Season { .. } => None,
        }
    }

    /// Every challenge in a friend's message, which may quote earlier ones. There is at least one.
    /// One that cannot be played is an error: it is likelier to be the new one than a quoted one.
    pub fn all_in(text: &str, today: Date) -> Result<Vec<Self>, ChallengeError> {
        Recording::find_codes(text)?.iter().map(|code| Self::from_bytes(code, today)).collect()
    }

    fn from_bytes(code: &[u8], today: Date) -> Result<Self, ChallengeError> {
        let challenge = match code {
            [version, body @ ..] if dice::VERSIONS.contains(version) => {
                dice::decode(body).ok_or(RecordingError::Damaged)?
            }
            _ => Self::Drive(Recording::from_bytes(code)?),
        };
        if let Self::Dice(dice) = &challenge
            && let Some(day) = dice.game.day().filter(|&day| day > today)
        {
            return Err(ChallengeError::FutureDay(day));
        }
        Ok(challenge)
    }
}
