//! The one attempt at a rally that a friend has shared.

use std::cmp::Ordering;

use jiff::civil::Date;

use super::{
    Coach, Context, DailyRace, Ending, Moment, Next, Practice, Race, RaceKind, RacePlan, SavePoint,
    Terms, Verdict,
};
use crate::challenge::{Score, SharedGame};
use crate::dice::{Contest, Help, Outcome};
use crate::messages::friends;
use crate::profile::counting::Uncounted;
use crate::profile::records::{AttemptSlot, CountedRally, Progress, Records, Update};
use crate::setup::DiceSetup;
use crate::util::text;

/// In columns, so that the name fits the card.
const MAX_NAME: usize = 12;

#[derive(Debug, Clone)]
pub struct ChallengeRace {
    attempt: OwnAttempt,
    /// The friend whose result is to be beaten, if the message had one.
    friend: Option<String>,
}

#[derive(Debug, Clone)]
enum OwnAttempt {
    Rally(Progress<AttemptSlot>),
    /// The attempt at a day's rally is the same, whether or not a friend has shared it.
    Daily(Box<dyn RaceKind>),
}

impl ChallengeRace {
    /// `None` unless the game is a race.
    pub fn plan(
        game: &SharedGame,
        friend: Option<&str>,
        records: &Records,
        today: Date,
    ) -> Option<RacePlan> {
        let (setup, seed) = game.race()?;
        let attempt = match game.day() {
            Some(day) => OwnAttempt::Daily(DailyRace::plan(day, Help::None, records, today).kind),
            None => OwnAttempt::Rally(Progress::open(AttemptSlot(game.clone()), records)),
        };
        let kind = Self { attempt, friend: friend.map(str::to_owned) };
        let answers = records.own_attempt(game).unwrap_or_default().answers.to_vec();
        Some(RacePlan { answers, ..RacePlan::new(kind, setup, seed) })
    }

    /// The friend's name as it is shown, and both scores with the player's first.
    fn scores(&self, race: &Race, records: &Records) -> Option<(String, [Score; 2])> {
        let theirs = records.first_attempt(&self.shared_game(race), self.friend.as_ref()?)?;
        let name = text::cut(&theirs.name, MAX_NAME);
        Some((name, [Score::of_race(&race.contest)?, theirs.score()?]))
    }
}

impl RaceKind for ChallengeRace {
    fn terms(&self, setup: &DiceSetup) -> Terms {
        if let OwnAttempt::Daily(daily) = &self.attempt {
            return daily.terms(setup);
        }
        let coach = Coach::Refused("A friend's challenge has no coach.");
        Terms { coach, saving: SavePoint::EveryAnswer, ..Terms::new(setup.title()) }
    }

    fn uncounted(&self, records: &Records) -> Option<Uncounted> {
        match &self.attempt {
            OwnAttempt::Rally(progress) => progress.uncounted(records),
            OwnAttempt::Daily(daily) => daily.uncounted(records),
        }
    }

    fn on(&mut self, moment: Moment, contest: &Contest, help: Help) -> Option<Update> {
        match &mut self.attempt {
            OwnAttempt::Daily(daily) => daily.on(moment, contest, help),
            OwnAttempt::Rally(progress) if moment == Moment::Answer => {
                let AttemptSlot(game) = &progress.slot;
                let counted = game.usual_rival().and_then(|rival| CountedRally::of(contest, rival));
                Some(progress.save(progress.saved().played_on(contest), counted))
            }
            OwnAttempt::Rally(_) => None,
        }
    }

    fn ending(&self, race: &Race, records: &Records, today: Date) -> Ending {
        let mut ending = match &self.attempt {
            OwnAttempt::Daily(daily) => daily.ending(race, records, today),
            OwnAttempt::Rally(_) => {
                Ending::new(&[(Next::Leave, "Go on")], "Kept under Friends".to_owned())
                    .with_rally_buttons(race, records, today)
            }
        };
        if let Some((friend, scores @ [own, theirs])) = self.scores(race, records) {
            let outcome = match own.against(theirs) {
                Ordering::Greater => Outcome::Win,
                Ordering::Equal => Outcome::Tie,
                Ordering::Less => Outcome::Loss,
            };
            ending.verdict = Some(Verdict { outcome, headline: friends::winner(scores, &friend) });
            ending.score = Some(format!("{friend} {}", friends::score(theirs)));
        }
        ending
    }

    fn again(&self, race: &Race, _context: Context) -> Option<RacePlan> {
        Some(Practice::plan(race, Vec::new()))
    }

    fn shared_game(&self, race: &Race) -> SharedGame {
        match &self.attempt {
            OwnAttempt::Rally(progress) => progress.slot.0.clone(),
            OwnAttempt::Daily(daily) => daily.shared_game(race),
        }
    }
}
