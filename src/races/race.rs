//! A race of any kind, before and after it has been solved.

use jiff::civil::Date;

use super::classic::Classic;
use super::quick_rally::QuickRally;
use super::{Context, Moment, RaceKind, SavePoint, Terms};
use crate::challenge::{SharedGame, SolvedGame};
use crate::dice::{Answer, Contest, Help, Rating, Seat};
use crate::messages::share::{self, Draft};
use crate::profile::counting::Uncounted;
use crate::profile::records::{
    AttemptSlot, Progress, PuzzleUpdate, Records, SavedPosition, Update,
};
use crate::setup::{DiceSetup, GameKind, Players, Seeds};

/// A race that has yet to be solved.
#[derive(Debug, Clone)]
pub struct RacePlan {
    pub kind: Box<dyn RaceKind>,
    pub setup: DiceSetup,
    pub seed: u64,
    /// The numbers of the answers that it starts after.
    pub answers: Vec<u32>,
    /// Whether the coach has already been on.
    pub help: Help,
}

impl RacePlan {
    pub fn new(kind: impl RaceKind + 'static, setup: DiceSetup, seed: u64) -> Self {
        let help = Help::of(setup.coach);
        Self { kind: Box::new(kind), setup, seed, answers: Vec::new(), help }
    }

    /// One classic race, or one quick rally.
    pub fn single(setup: DiceSetup, seed: u64, seeds: &Seeds) -> Self {
        let uncounted = Uncounted::of_race(&setup, seeds);
        match setup.game {
            GameKind::Classic => Self::new(Classic { uncounted }, setup, seed),
            GameKind::Rally => {
                let rival = setup.rival.unwrap_or_default();
                Self::new(QuickRally { rival, uncounted }, setup, seed)
            }
        }
    }

    /// `contest` is the setup's, on the start line.
    pub fn start(self, contest: Contest) -> Race {
        let Self { kind, setup, seed, answers, help } = self;
        Race { kind, setup, seed, contest: contest.after(&answers), help }
    }
}

#[derive(Debug, Clone)]
pub struct Race {
    pub kind: Box<dyn RaceKind>,
    pub setup: DiceSetup,
    pub seed: u64,
    pub contest: Contest,
    /// Whether the coach has been on at any time since the last answer.
    pub help: Help,
}

impl Race {
    pub fn terms(&self) -> Terms {
        self.kind.terms(&self.setup)
    }

    pub fn on(&mut self, moment: Moment) -> Option<Update> {
        self.kind.on(moment, &self.contest, self.help)
    }

    /// Plays a person's answer. Returns what that adds to the records.
    pub fn answer(&mut self, answer: Answer, records: &Records, today: Date) -> Vec<Update> {
        self.contest.answer(answer, self.help);
        self.help = Help::of(self.setup.coach);
        let mistake = self.large_mistake().filter(|_| !self.is_practice(records));
        let mistake =
            mistake.map(|position| Update::Puzzle(PuzzleUpdate::Mistake(position, today)));
        mistake.into_iter().chain(self.on(Moment::Answer)).collect()
    }

    pub fn toggle_coach(&mut self) -> Option<Update> {
        self.setup.coach = !self.setup.coach;
        self.help = Help::Coach;
        self.on(Moment::CoachAsked)
    }

    /// `None` in the middle of a race that is saved, which cannot be thrown away.
    pub fn again(&self, context: Context) -> Option<RacePlan> {
        let is_under_way = self.contest.game.outcome().is_none();
        if is_under_way && self.terms().saving == SavePoint::EveryAnswer {
            return None;
        }
        self.kind.again(self, context)
    }

    /// Whether the player drove a whole rally alone, and made no mistake.
    pub fn is_flawless(&self, records: &Records) -> bool {
        let is_solo_rally = self.setup.is_rally() && self.setup.players == Players::One;
        let is_own_work = !self.contest.was_coached() && !self.is_practice(records);
        let rating = Rating::of(self.contest.analysis.errors[Seat::One]);
        is_solo_rally && is_own_work && rating == Rating::Flawless
    }

    /// The message for a friend, and what must be kept so that their reply can be compared.
    pub fn share(&self, records: &Records) -> (Draft, Vec<Update>) {
        let game = self.kind.shared_game(self);
        let uncounted = self.kind.uncounted(records);
        let stored = records.own_attempt(&game).unwrap_or_default().answers.to_vec();
        let has_other_attempt = !self.contest.answer_numbers().starts_with(&stored);
        let is_first_attempt = !self.contest.was_coached()
            && !matches!(
                uncounted,
                Some(Uncounted::Practice | Uncounted::OtherWindow | Uncounted::TwoPlayers)
            )
            && !has_other_attempt;
        let mut updates = Vec::new();
        if is_first_attempt && let SharedGame::Rally(_) = game {
            updates = records.regrading(&game, &SolvedGame::Rally(self.contest.restarted().into()));
            let mut own = Progress::open(AttemptSlot(game.clone()), records);
            if own.saved().answers.to_vec().is_empty() {
                updates.push(own.save(own.saved().played_on(&self.contest), None));
            }
        }
        let Self { setup, contest, .. } = self.clone();
        let draft = Draft::new(move |sender| {
            share::rally(&setup, game.clone(), &contest, is_first_attempt, sender)
        });
        (draft, updates)
    }

    fn is_practice(&self, records: &Records) -> bool {
        self.kind.uncounted(records) == Some(Uncounted::Practice)
    }

    /// The latest decision, if it is one to practise.
    fn large_mistake(&self) -> Option<SavedPosition> {
        let contest = &self.contest;
        let decision =
            contest.decisions.last().filter(|decision| decision.is_worth_practising())?;
        let is_latest = decision.index + 1 == contest.answers.len();
        SavedPosition::of(&contest.before(decision), self.setup.rival.filter(|_| is_latest)?)
    }
}
