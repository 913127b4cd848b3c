//! The timeline of a round: how far each car's turn has got.
//!
//! ```text
//! car 1  tumble ─► drive
//! car 2            tumble ─► drive
//! ```

use std::time::Duration;

use super::state::{DiceScreen, Phase};
use crate::dice::{Move, Turn};
use crate::util::num::round;

const TUMBLE: Duration = Duration::from_millis(480);
const DRIVE: Duration = Duration::from_millis(480);
const TURN: Duration = TUMBLE.saturating_add(DRIVE);
pub const ROUND: Duration = TURN.saturating_add(TUMBLE);

/// The numbers are the progress of the stage, from 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Stage {
    Waiting,
    Tumbling(f64),
    Driving(f64),
    Done,
}

/// What came of a turn, for picking its effects.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Luck {
    Regular,
    Doubled,
    Lost,
}

impl Luck {
    pub fn of(turn: Turn) -> Self {
        match turn.choice() {
            Move::Regular => Self::Regular,
            Move::Double if turn.spaces() > 0 => Self::Doubled,
            Move::Double => Self::Lost,
        }
    }
}

/// A car's latest turn, as far as the player has seen it.
#[derive(Debug, Clone, Copy)]
pub struct Playback {
    turn: Option<Turn>,
    pub stage: Stage,
}

impl Playback {
    pub fn of(race: &DiceScreen, seat: usize) -> Self {
        let age = match race.phase {
            Phase::Showing(age) if seat == 0 => Some(age),
            Phase::Showing(age) => age.checked_sub(TUMBLE),
            _ => Some(TURN),
        };
        let stage = match age {
            None => Stage::Waiting,
            Some(age) if age < TUMBLE => Stage::Tumbling(age.div_duration_f64(TUMBLE)),
            Some(age) if age < TURN => {
                Stage::Driving(age.saturating_sub(TUMBLE).div_duration_f64(DRIVE))
            }
            Some(_) => Stage::Done,
        };
        Self { turn: race.game.rounds().last().map(|round| round.turns()[seat]), stage }
    }

    /// The turn, once its die has landed.
    pub fn landed(self) -> Option<Turn> {
        self.turn.filter(|_| matches!(self.stage, Stage::Driving(_) | Stage::Done))
    }

    /// How the turn went, and how far its showing has got, while the car is driving.
    pub fn driving(self) -> Option<(Luck, f64)> {
        let Stage::Driving(progress) = self.stage else {
            return None;
        };
        Some((Luck::of(self.turn?), progress))
    }

    /// The roll on which a tumbling die must come to rest.
    pub fn roll_to_come(self) -> u32 {
        self.turn.map_or(1, Turn::roll)
    }

    /// The car's place between its old and its new one, where `place` maps spots to places.
    pub fn between(self, place: impl Fn(u32) -> f64) -> f64 {
        let (start, end) = self.turn.map_or((0, 0), |turn| (turn.start(), turn.end()));
        let share = match self.stage {
            Stage::Waiting | Stage::Tumbling(_) => 0.0,
            // Pulls away gently, and brakes gently.
            Stage::Driving(progress) => progress * progress * (3.0 - 2.0 * progress),
            Stage::Done => 1.0,
        };
        place(start) + (place(end) - place(start)) * share
    }

    /// The spot that the car has reached.
    pub fn spot(self) -> i32 {
        round(self.between(f64::from))
    }
}
