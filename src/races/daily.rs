//! The rally of a day, in which only the first attempt counts.

use jiff::civil::Date;

use super::{
    Coach, Context, Ending, Moment, Next, Practice, Race, RaceKind, RacePlan, SavePoint, Terms,
};
use crate::challenge::SharedGame;
use crate::dice::{Contest, Help};
use crate::messages;
use crate::profile::counting::Uncounted;
use crate::profile::records::{
    Answers, CountedRally, DailySlot, Progress, Records, Timing, Update,
};
use crate::rival::Rival;
use crate::setup::DiceSetup;

#[derive(Debug, Clone)]
pub struct DailyRace {
    day: Date,
    timing: Timing,
    /// `None` with the coach, when nothing is saved.
    progress: Option<Progress<DailySlot>>,
}

impl DailyRace {
    /// Without help, this is the first attempt as far as it has got.
    pub fn plan(day: Date, help: Help, records: &Records, today: Date) -> RacePlan {
        let progress = (help == Help::None).then(|| Progress::open(DailySlot(day), records));
        let first = progress.as_ref().and_then(|progress| progress.saved().clone());
        let is_on_time = first.as_ref().map_or(day == today, |first| first.on_time);
        let timing = if is_on_time { Timing::OnItsDay } else { Timing::Late };
        let (setup, seed) = SharedGame::DailyRally(day).race().expect("a rally is a race");
        let setup = DiceSetup { coach: help == Help::Coach, ..setup };
        let plan = RacePlan::new(Self { day, timing, progress }, setup, seed);
        RacePlan { answers: first.unwrap_or_default().answers.to_vec(), ..plan }
    }
}

impl RaceKind for DailyRace {
    fn terms(&self, _setup: &DiceSetup) -> Terms {
        let terms = Terms { detail: Some(self.day.to_string()), ..Terms::new("Daily rally") };
        if self.progress.is_none() {
            return terms;
        }
        let coach = Coach::Refused("The first attempt at a daily rally has no coach.");
        Terms { coach, saving: SavePoint::EveryAnswer, ..terms }
    }

    fn uncounted(&self, records: &Records) -> Option<Uncounted> {
        self.progress.as_ref().map_or(Some(Uncounted::Coached), |first| first.uncounted(records))
    }

    /// The start is saved too, since it counts for the streak.
    fn on(&mut self, moment: Moment, contest: &Contest, _help: Help) -> Option<Update> {
        let progress = self.progress.as_mut()?;
        let mut now = progress.saved().clone().unwrap_or_default();
        if moment == Moment::Leave || now.result.is_some() {
            return None;
        }
        let finished = CountedRally::of(contest, Rival::Champion);
        now.answers = Answers::new(&contest.answer_numbers());
        now.on_time = self.timing == Timing::OnItsDay;
        now.result = finished.map(|race| race.result);
        now.given_away = finished.map(|race| race.given_away);
        let counted = finished.filter(|_| now.on_time);
        Some(progress.save(Some(now), counted))
    }

    fn ending(&self, race: &Race, records: &Records, today: Date) -> Ending {
        let note = messages::streak(self.timing, records, today);
        let ending = Ending::new(&[(Next::Leave, "Back"), (Next::Again, "Replay")], note);
        ending.with_rally_buttons(race, records, today)
    }

    fn again(&self, race: &Race, _context: Context) -> Option<RacePlan> {
        Some(Practice::plan(race, Vec::new()))
    }

    fn shared_game(&self, _race: &Race) -> SharedGame {
        SharedGame::DailyRally(self.day)
    }
}
