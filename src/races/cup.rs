//! A race of a cup match, which goes to whoever first wins two.

use jiff::civil::Date;

use super::{Coach, Context, Ending, Moment, Next, Race, RaceKind, RacePlan, SavePoint, Terms};
use crate::dice::{Contest, Help};
use crate::messages::stars;
use crate::profile::counting::Uncounted;
use crate::profile::records::{Answers, CupSlot, Progress, Records, SavedMatch, SavedRace, Update};
use crate::rival::Rival;
use crate::setup::DiceSetup;

#[derive(Debug, Clone)]
pub struct CupRace {
    progress: Progress<CupSlot>,
    /// A new match is not saved before its first answer.
    now: SavedMatch,
}

impl CupRace {
    /// The next race of the match against the setup's rival, or the race that was left.
    pub fn plan(setup: DiceSetup, Context { records, seeds }: Context) -> RacePlan {
        let progress = Progress::open(CupSlot(setup.rival.unwrap_or_default()), records);
        let is_over = progress.saved().score().is_over();
        let mut now = if is_over { SavedMatch::default() } else { progress.saved().clone() };
        let race = now.race.get_or_insert_with(|| SavedRace::new(seeds.draw_random())).clone();
        RacePlan {
            answers: race.moves.to_vec(),
            help: Help::of(race.coached),
            ..RacePlan::new(Self { progress, now }, setup, race.seed)
        }
    }
}

impl RaceKind for CupRace {
    fn terms(&self, setup: &DiceSetup) -> Terms {
        let score = self.now.score();
        Terms {
            detail: self.now.race.is_some().then(|| format!("Match {}-{}", score.won, score.lost)),
            coach: Coach::Costs("Coached moves earn no accuracy, which costs stars."),
            saving: SavePoint::EveryAnswer,
            ..Terms::new(setup.title())
        }
    }

    fn uncounted(&self, records: &Records) -> Option<Uncounted> {
        self.progress.uncounted(records)
    }

    fn on(&mut self, moment: Moment, contest: &Contest, help: Help) -> Option<Update> {
        let mut score = self.now.score();
        match (moment, contest.decisions.last()) {
            (Moment::Answer, Some(decision)) => score.grade.add(decision.chances, decision.help),
            // A saved race is over only if its file was edited.
            (Moment::Start, _) if contest.game.outcome().is_some() => {}
            (Moment::CoachAsked, _) => {}
            _ => return None,
        }
        if let Some(outcome) = contest.game.outcome() {
            score.add_race(outcome);
            self.now.race = None;
        } else if let Some(race) = &mut self.now.race {
            race.moves = Answers::new(&contest.answer_numbers());
            race.coached = help == Help::Coach;
        }
        self.now.set_score(score);
        Some(self.progress.save(self.now.clone(), None))
    }

    fn ending(&self, _race: &Race, records: &Records, _today: Date) -> Ending {
        let CupSlot(rival) = self.progress.slot;
        let score = self.now.score();
        let has_won_cup =
            rival == Rival::Champion && score.is_won() && self.uncounted(records).is_none();
        let back = if has_won_cup { Next::Podium } else { Next::Leave };
        let ending = if score.is_over() {
            let accuracy = score.grade.accuracy().floor();
            let note = format!("{}  {accuracy}% accuracy in the match", stars(score.stars()));
            Ending::new(&[(back, "Go on"), (Next::Again, "Rematch")], note)
        } else {
            Ending::new(
                &[(Next::Again, "Next race"), (back, "Cup")],
                "First to two wins".to_owned(),
            )
        };
        let state = match (score.is_over(), score.is_won()) {
            (true, true) => "Match won",
            (true, false) => "Match lost",
            (false, _) => "Match",
        };
        let score = format!("{state}: you {}, {} {}", score.won, rival.driver(), score.lost);
        Ending { back, score: Some(score), ..ending.with_review() }
    }

    fn again(&self, race: &Race, context: Context) -> Option<RacePlan> {
        Some(Self::plan(DiceSetup { coach: false, ..race.setup.clone() }, context))
    }
}
