//! The choice of move, and the record of what came of it.

/// What a driver does with the roll.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    /// Go as far as the roll.
    Regular,
    /// Double or nothing: twice an odd roll, and nowhere on an even one.
    Double,
}

impl Move {
    /// Both moves, in the order of their numbers at the prompt.
    pub(crate) const ALL: [Self; 2] = [Self::Regular, Self::Double];

    /// Its number at the prompt.
    pub(crate) fn number(self) -> u32 {
        self as u32 + 1
    }

    pub(crate) fn other(self) -> Self {
        match self {
            Self::Regular => Self::Double,
            Self::Double => Self::Regular,
        }
    }

    pub(crate) fn spaces(self, roll: u32) -> u32 {
        match self {
            Self::Regular => roll,
            Self::Double if roll % 2 == 1 => 2 * roll,
            Self::Double => 0,
        }
    }
}

/// One car's part of a round.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Turn {
    pub(super) choice: Move,
    pub(super) roll: u32,
    pub(super) from: u32,
    pub(super) to: u32,
}

impl Turn {
    /// The move that was chosen.
    #[must_use]
    pub fn choice(self) -> Move {
        self.choice
    }

    /// The number on the die.
    #[must_use]
    pub fn roll(self) -> u32 {
        self.roll
    }

    /// How far the car went.
    #[must_use]
    pub fn spaces(self) -> u32 {
        self.choice.spaces(self.roll)
    }

    /// The car's position before the turn.
    #[must_use]
    pub fn start(self) -> u32 {
        self.from
    }

    /// The car's position after the turn.
    #[must_use]
    pub fn end(self) -> u32 {
        self.to
    }
}

/// One turn of each car.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Round(pub(super) [Turn; 2]);

impl Round {
    /// The turn of car 1, then that of car 2.
    #[must_use]
    pub fn turns(self) -> [Turn; 2] {
        self.0
    }
}
