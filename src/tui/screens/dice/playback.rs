//! The timeline of a round: how far each car's turn has got.
//!
//! ```text
//! car 1  tumble ─► drive ─► any jump
//! car 2            tumble ─► drive ─► any jump
//! ```

use std::time::Duration;

use super::state::{DiceScreen, Phase};
use crate::dice::{Move, Turn};
use crate::tui::widgets::prelude::*;

const TUMBLE: Duration = Duration::from_millis(480);
const DRIVE: Duration = Duration::from_millis(480);
const TURN: Duration = TUMBLE.saturating_add(DRIVE);
const JUMP: Duration = Duration::from_millis(440);

/// How long a car's turn is shown.
fn length(turn: Turn) -> Duration {
    if turn.end() == turn.landing() { TURN } else { TURN + JUMP }
}

/// How long the last round is shown.
pub fn round_length(race: &DiceScreen) -> Duration {
    TUMBLE + race.game.rounds().last().map_or(TURN, |round| length(round.turns()[1]))
}

/// The numbers are the progress of the stage, from 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Stage {
    Waiting,
    Tumbling(f64),
    Driving(f64),
    Jumping(f64),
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
            _ => Some(Duration::MAX),
        };
        let turn = race.game.rounds().last().map(|round| round.turns()[seat]);
        let stage = match age {
            None => Stage::Waiting,
            Some(age) if age < TUMBLE => Stage::Tumbling(age.div_duration_f64(TUMBLE)),
            Some(age) if age < TURN => {
                Stage::Driving(age.saturating_sub(TUMBLE).div_duration_f64(DRIVE))
            }
            Some(age) if age < turn.map_or(TURN, length) => {
                Stage::Jumping(age.saturating_sub(TURN).div_duration_f64(JUMP))
            }
            Some(_) => Stage::Done,
        };
        Self { turn, stage }
    }

    /// The turn, once its die has landed.
    pub fn landed(self) -> Option<Turn> {
        self.turn
            .filter(|_| matches!(self.stage, Stage::Driving(_) | Stage::Jumping(_) | Stage::Done))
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
        let [start, landing, end] =
            self.turn.map_or([0; 3], |turn| [turn.start(), turn.landing(), turn.end()]).map(place);
        // Pulls away gently, and brakes gently.
        let eased = |progress: f64| progress * progress * (3.0 - 2.0 * progress);
        match (self.stage, self.driving(), self.jumping()) {
            (_, Some((_, progress)), _) => start + (landing - start) * eased(progress),
            (.., Some((_, progress))) => landing + (end - landing) * eased(progress),
            (Stage::Done, ..) => end,
            _ => start,
        }
    }

    /// Whether it is flying off a ramp or else spinning on oil, and how far that has got.
    pub fn jumping(self) -> Option<(bool, f64)> {
        let (Stage::Jumping(progress), Some(turn)) = (self.stage, self.turn) else {
            return None;
        };
        Some((turn.end() > turn.landing(), progress))
    }

    /// The spot that the car has reached.
    pub fn spot(self) -> i32 {
        round(self.between(f64::from))
    }
}
