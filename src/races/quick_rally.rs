//! One rally on a new track.

use jiff::civil::Date;

use super::{Coach, Context, Ending, Moment, Next, Race, RaceKind, RacePlan, Terms};
use crate::dice::{Contest, Help, Outcome};
use crate::profile::counting::Uncounted;
use crate::profile::records::{CountedRally, Records, Update};
use crate::rival::Rival;
use crate::setup::{DiceSetup, Players};

#[derive(Debug, Clone)]
pub struct QuickRally {
    pub rival: Rival,
    pub uncounted: Option<Uncounted>,
}

impl RaceKind for QuickRally {
    fn terms(&self, setup: &DiceSetup) -> Terms {
        let coach = match self.uncounted {
            None => Coach::Costs("A coached rally does not count for the records."),
            Some(_) => Coach::Free,
        };
        // Against a rival, the records keep the score.
        Terms { coach, has_tally: setup.players == Players::Two, ..Terms::new(setup.title()) }
    }

    fn uncounted(&self, _records: &Records) -> Option<Uncounted> {
        self.uncounted
    }

    fn on(&mut self, moment: Moment, contest: &Contest, _help: Help) -> Option<Update> {
        if contest.was_coached() {
            self.uncounted.get_or_insert(Uncounted::Coached);
        }
        let counts = moment == Moment::Answer && self.uncounted.is_none();
        CountedRally::of(contest, self.rival).filter(|_| counts).map(Update::Rally)
    }

    fn ending(&self, race: &Race, records: &Records, today: Date) -> Ending {
        let is_won = race.contest.game.outcome() == Some(Outcome::Win);
        let first = match race.setup.rival.and_then(Rival::next).filter(|_| is_won) {
            Some(next) => (Next::Rival(next), "Next rival"),
            None => (Next::Again, "Play again"),
        };
        let [won, lost] = records.rally.score(self.rival);
        let note = format!("Against {}: won {won} · lost {lost}", self.rival.driver());
        Ending::new(&[first, (Next::Leave, "Menu")], note).with_rally_buttons(race, records, today)
    }

    fn again(&self, race: &Race, context: Context) -> Option<RacePlan> {
        Some(RacePlan::single(race.setup.clone(), context.seeds.draw(), context.seeds))
    }
}
