//! What a driver is asked, and what they may answer.

use super::{Move, Seat};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Question {
    pub seat: Seat,
    pub kind: QuestionKind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum QuestionKind {
    /// A regular move, or double or nothing?
    Move,
    /// Keep this roll, or shift it to another face?
    Face(Roll),
}

impl Question {
    pub const fn of_move(seat: Seat) -> Self {
        Self { seat, kind: QuestionKind::Move }
    }

    /// The roll that the question is about, once there is one.
    pub fn roll(self) -> Option<Roll> {
        match self.kind {
            QuestionKind::Move => None,
            QuestionKind::Face(roll) => Some(roll),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Move(Move),
    Face(u32),
}

impl Answer {
    /// What a player types for it at a prompt. Files keep this number too.
    pub fn number(self) -> u32 {
        match self {
            Self::Move(choice) => choice.number(),
            Self::Face(face) => face,
        }
    }
}

/// A move, and the face that came up for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Roll {
    pub choice: Move,
    pub face: u32,
}

impl Roll {
    pub fn kept(self) -> Play {
        self.played_as(self.face)
    }

    pub fn played_as(self, face: u32) -> Play {
        Play { roll: self, face }
    }
}

/// A roll, and the face that the driver plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Play {
    pub roll: Roll,
    pub face: u32,
}

impl Play {
    pub fn is_shifted(self) -> bool {
        self.face != self.roll.face
    }
}
