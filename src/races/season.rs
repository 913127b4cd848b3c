//! The race that is due in a season.

use jiff::civil::Date;

use super::{
    Coach, Context, Ending, Moment, Next, Race, RaceKind, RacePlan, SavePoint, Story, Terms,
};
use crate::dice::season::SeasonState;
use crate::dice::{Contest, Help};
use crate::messages::lives;
use crate::profile::counting::Uncounted;
use crate::profile::records::{Records, Update};
use crate::profile::season::SeasonProgress;
use crate::setup::DiceSetup;

#[derive(Debug, Clone)]
pub struct SeasonRace(SeasonProgress);

impl SeasonRace {
    /// The race goes on after any answers that it has had.
    pub fn plan(progress: SeasonProgress) -> RacePlan {
        let season = progress.season();
        let saved = progress.saved();
        RacePlan {
            answers: saved.answers.to_vec(),
            help: Help::of(saved.race_coached),
            ..RacePlan::new(Self(progress), DiceSetup::season(&season), season.race_seed())
        }
    }
}

impl RaceKind for SeasonRace {
    fn terms(&self, _setup: &DiceSetup) -> Terms {
        let coach = if self.0.saved().coached {
            Coach::Free
        } else {
            Coach::Costs("With the coach, this season will not count.")
        };
        let badge = Some(lives(self.0.season().lives()));
        Terms { badge, coach, saving: SavePoint::EveryAnswer, ..Terms::new("Season") }
    }

    fn uncounted(&self, records: &Records) -> Option<Uncounted> {
        self.0.uncounted(records)
    }

    fn on(&mut self, moment: Moment, contest: &Contest, help: Help) -> Option<Update> {
        let is_due = match moment {
            Moment::Answer | Moment::CoachAsked => true,
            // A saved race is over only if its file was edited.
            Moment::Start => contest.game.outcome().is_some(),
            Moment::Leave => false,
        };
        is_due.then(|| self.0.save_race(contest, help))
    }

    fn ending(&self, _race: &Race, _records: &Records, _today: Date) -> Ending {
        let season = self.0.season();
        let note = format!("Lives left: {}", season.lives());
        let step = Next::Season(self.0.slot());
        match season.state() {
            SeasonState::Racing => {
                let buttons =
                    [(step, "Race again"), (Next::Review, "Review"), (Next::Leave, "Back")];
                Ending { story: Story::Taunt(season.rival()), ..Ending::new(&buttons, note) }
            }
            SeasonState::Picking(_) => Ending::new(&[(step, "Go on")], note).with_review(),
            SeasonState::Won | SeasonState::Lost => {
                Ending { back: step, ..Ending::new(&[(step, "Go on")], note).with_review() }
            }
        }
    }

    fn again(&self, _race: &Race, context: Context) -> Option<RacePlan> {
        let progress = SeasonProgress::open(self.0.slot(), context.records)?;
        (progress.season().state() == SeasonState::Racing).then(|| Self::plan(progress))
    }
}
