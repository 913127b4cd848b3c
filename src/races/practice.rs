//! A race that is played again from some point, with the same rolls.

use jiff::civil::Date;

use super::classic::coach_for;
use super::{Context, Ending, Next, Race, RaceKind, RacePlan, Terms};
use crate::profile::counting::Uncounted;
use crate::profile::records::Records;
use crate::setup::DiceSetup;

#[derive(Debug, Clone)]
pub struct Practice {
    /// The numbers of the answers that it starts after.
    answers: Vec<u32>,
}

impl Practice {
    pub fn plan(race: &Race, answers: Vec<u32>) -> RacePlan {
        let kind = Self { answers: answers.clone() };
        RacePlan { answers, ..RacePlan::new(kind, race.setup.clone(), race.seed) }
    }
}

impl RaceKind for Practice {
    fn terms(&self, setup: &DiceSetup) -> Terms {
        Terms { coach: coach_for(setup), ..Terms::new("Practice") }
    }

    fn uncounted(&self, _records: &Records) -> Option<Uncounted> {
        Some(Uncounted::Practice)
    }

    fn ending(&self, _race: &Race, _records: &Records, _today: Date) -> Ending {
        Ending::new(&[(Next::Again, "Try again"), (Next::Leave, "Back")], String::new())
    }

    fn again(&self, race: &Race, _context: Context) -> Option<RacePlan> {
        Some(Self::plan(race, self.answers.clone()))
    }
}
