//! One classic race.

use jiff::civil::Date;

use super::{Coach, Context, Ending, Moment, Next, Race, RaceKind, RacePlan, Terms};
use crate::dice::{Contest, Help, Seat};
use crate::profile::counting::Uncounted;
use crate::profile::records::{ClassicRace, Records, Update};
use crate::setup::{DiceSetup, Players};

#[derive(Debug, Clone)]
pub struct Classic {
    pub uncounted: Option<Uncounted>,
}

impl RaceKind for Classic {
    fn terms(&self, setup: &DiceSetup) -> Terms {
        Terms { coach: coach_for(setup), has_tally: true, ..Terms::new(setup.title()) }
    }

    fn uncounted(&self, _records: &Records) -> Option<Uncounted> {
        self.uncounted
    }

    fn on(&mut self, moment: Moment, contest: &Contest, _help: Help) -> Option<Update> {
        let is_over = contest.game.outcome().is_some();
        let is_due = match moment {
            Moment::Answer => is_over,
            // Leaving after the first move ends the streak.
            Moment::Leave => !is_over && !contest.answers.is_empty(),
            Moment::Start | Moment::CoachAsked => false,
        };
        (is_due && self.uncounted.is_none()).then(|| Update::Classic(result(contest)))
    }

    fn ending(&self, _race: &Race, records: &Records, _today: Date) -> Ending {
        let streak = format!("Streak {} · best {}", records.dice.streak, records.dice.best_streak);
        let mut ending = Ending::new(&[(Next::Again, "Play again"), (Next::Leave, "Menu")], streak);
        let is_first_race = self.uncounted.is_none() && records.dice.races() == 1;
        if is_first_race && records.season.is_empty() {
            ending.buttons.insert(0, (Next::Leagues, "Season"));
            "Next, build a car in the season".clone_into(&mut ending.note);
        }
        ending.with_review()
    }

    fn again(&self, race: &Race, context: Context) -> Option<RacePlan> {
        Some(RacePlan::single(race.setup.clone(), context.seeds.draw(), context.seeds))
    }
}

/// In a classic round both players choose before either rolls, so neither one's odds are known.
pub(super) fn coach_for(setup: &DiceSetup) -> Coach {
    if setup.players == Players::Two && !setup.is_rally() {
        Coach::Refused("The coach cannot advise two players in a classic race.")
    } else {
        Coach::Free
    }
}

/// Moves that were made with the coach are left out.
fn result(contest: &Contest) -> ClassicRace {
    let mut race = ClassicRace { outcome: contest.game.outcome(), moves: 0, best_moves: 0 };
    for decision in contest.decisions_of(Seat::One) {
        if decision.help == Help::None {
            race.moves += 1;
            race.best_moves += u32::from(decision.chances.is_best);
        }
    }
    race
}
