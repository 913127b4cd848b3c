//! What a dice race counts for, and what each of its answers adds to the records.

use jiff::civil::Date;

use super::counting::Uncounted;
use super::records::{
    Answers, CountedRally, DailyRally, GameResult, Records, SavedAttempt, SavedMatch,
    SavedPosition, SavedRace, SeasonSlot, Timing,
};
use super::season_stakes::SeasonStakes;
use crate::challenge::{Score, SharedGame};
use crate::dice::{Contest, Help, Match, Seat};
use crate::rival::Rival;
use crate::setup::{DiceMode, DiceSetup, Seeds};
use crate::util::calendar;

#[derive(Debug, Clone)]
pub enum Stakes {
    Uncounted(Uncounted),
    /// Holds the numbers of the answers that the practice starts after.
    Practice(Vec<u32>),
    Classic,
    Cup(CupStakes),
    Rally(Rival),
    Daily(DailyStakes),
    /// The one attempt at a rally that a friend has shared.
    Challenge(ChallengeStakes),
    Season(Box<SeasonStakes>),
}

#[derive(Debug, Clone)]
pub struct CupStakes {
    pub rival: Rival,
    now: SavedMatch,
    /// The match as this window last knew the records to have it.
    stored: Option<SavedMatch>,
}

#[derive(Debug, Clone)]
pub struct DailyStakes {
    pub day: Date,
    pub timing: Timing,
    /// The answers that this window last knew the records to have.
    stored: Answers,
}

#[derive(Debug, Clone)]
pub struct ChallengeStakes {
    game: SharedGame,
    /// The answers that this window last knew the records to have.
    stored: Answers,
}

impl Stakes {
    /// Also returns the race to play, which may be one that was left.
    pub fn of_challenge(game: SharedGame, seed: u64, records: &Records) -> (Self, SavedRace) {
        let stored = records.own_attempt(&game).unwrap_or_default().answers;
        let race = SavedRace { moves: stored.clone(), ..SavedRace::new(seed) };
        (Self::Challenge(ChallengeStakes { game, stored }), race)
    }

    /// Also returns the race to play, which may be one that was left.
    pub fn open(
        setup: &DiceSetup,
        records: &Records,
        today: Date,
        seeds: &mut Seeds,
    ) -> (Self, SavedRace) {
        let rival = setup.rival.unwrap_or_default();
        let uncounted = Uncounted::of_race(setup, seeds).map(Self::Uncounted);
        match setup.mode {
            DiceMode::Classic => (uncounted.unwrap_or(Self::Classic), SavedRace::new(seeds.draw())),
            DiceMode::Rally(_) => {
                (uncounted.unwrap_or(Self::Rally(rival)), SavedRace::new(seeds.draw()))
            }
            DiceMode::Season(_) => {
                match SeasonStakes::open(SeasonSlot::of(seeds.is_fixed()), records) {
                    Some(season) => (Self::Season(season.clone().into()), season.race()),
                    None => (Self::Practice(Vec::new()), SavedRace::new(seeds.draw())),
                }
            }
            DiceMode::Cup => CupStakes::open(rival, records, seeds),
            DiceMode::Daily(day) => match uncounted {
                Some(stakes) => (stakes, SavedRace::new(calendar::seed(day))),
                None => DailyStakes::open(day, records, today),
            },
        }
    }

    pub fn uncounted(&self, records: &Records) -> Option<Uncounted> {
        let is_overtaken = match self {
            Self::Uncounted(reason) => return Some(*reason),
            Self::Practice(_) => return Some(Uncounted::Practice),
            Self::Season(season) => return season.uncounted(records),
            Self::Classic | Self::Rally(_) => false,
            Self::Challenge(ChallengeStakes { game, stored }) => {
                records.own_attempt(game).is_some_and(|own| own.answers != *stored)
            }
            Self::Cup(cup) => {
                cup.stored.as_ref().is_some_and(|stored| !records.cup(cup.rival).holds(stored))
            }
            Self::Daily(daily) => !records.rally.is_first_attempt(daily.day, &daily.stored),
        };
        is_overtaken.then_some(Uncounted::OtherWindow)
    }

    /// Whether every answer is saved, so that the race goes on where it was left.
    pub fn is_saved(&self) -> bool {
        matches!(self, Self::Cup(_) | Self::Daily(_) | Self::Challenge(_) | Self::Season(_))
    }

    /// What starting the race adds. A saved race of the cup is over only if its file was edited.
    pub fn on_start(&mut self, contest: &Contest, help: Help) -> Option<GameResult> {
        let is_due = matches!(self, Self::Daily(_)) || contest.game.outcome().is_some();
        is_due.then(|| self.on_change(contest, help))?
    }

    /// Call it after each answer. `help` is what the player has for the next one.
    pub fn on_answer(
        &mut self,
        setup: &DiceSetup,
        contest: &Contest,
        help: Help,
        today: Date,
    ) -> Vec<GameResult> {
        match (&mut *self, contest.decisions.last()) {
            (Self::Cup(cup), Some(decision)) => {
                let mut score = cup.score();
                score.grade.add(decision.chances, decision.help);
                cup.now.set_score(score);
            }
            (Self::Rally(_), _) if contest.was_coached() => {
                *self = Self::Uncounted(Uncounted::Coached);
            }
            (Self::Season(season), _) => season.note_decision(contest),
            _ => {}
        }
        let mistake =
            large_mistake(setup, contest, today).filter(|_| !matches!(self, Self::Practice(_)));
        mistake.into_iter().chain(self.on_change(contest, help)).collect()
    }

    /// What the race adds as it now stands. Call it at most once after the end.
    pub fn on_change(&mut self, contest: &Contest, help: Help) -> Option<GameResult> {
        match self {
            Self::Uncounted(_) | Self::Practice(_) => None,
            Self::Classic => contest.game.outcome().map(|_| classic_result(contest)),
            Self::Cup(cup) => Some(cup.step(contest, help)),
            Self::Rally(rival) => CountedRally::of(contest, *rival).map(GameResult::Rally),
            Self::Daily(daily) => Some(daily.step(contest)),
            Self::Challenge(ChallengeStakes { game, stored }) => {
                let now = SavedAttempt::new("", &contest.answer_numbers(), Score::of_race(contest));
                let before = std::mem::replace(stored, now.answers.clone());
                let counted = game.usual_rival().and_then(|rival| CountedRally::of(contest, rival));
                Some(GameResult::OwnAttempt { game: game.clone(), before, now, counted })
            }
            Self::Season(season) => Some(season.step(contest, help)),
        }
    }

    /// Leaving a classic race after its first move ends the streak.
    pub fn on_leave(&self, contest: &Contest) -> Option<GameResult> {
        let is_under_way = contest.game.outcome().is_none() && !contest.answers.is_empty();
        (matches!(self, Self::Classic) && is_under_way).then(|| classic_result(contest))
    }
}

impl CupStakes {
    fn open(rival: Rival, records: &Records, seeds: &mut Seeds) -> (Stakes, SavedRace) {
        let stored = records.cup(rival).current;
        let mut now = stored.clone().filter(|saved| !saved.score().is_over()).unwrap_or_default();
        let race = now.race.get_or_insert_with(|| SavedRace::new(seeds.draw_random())).clone();
        (Stakes::Cup(Self { rival, now, stored }), race)
    }

    pub fn score(&self) -> Match {
        self.now.score()
    }

    fn step(&mut self, contest: &Contest, help: Help) -> GameResult {
        if let Some(outcome) = contest.game.outcome() {
            let mut score = self.score();
            score.add_race(outcome);
            self.now.set_score(score);
            self.now.race = None;
        } else if let Some(race) = &mut self.now.race {
            race.moves = Answers::new(&contest.answer_numbers());
            race.coached = help == Help::Coach;
        }
        let before = self.stored.replace(self.now.clone());
        GameResult::Cup { rival: self.rival, before, now: self.now.clone() }
    }
}

impl DailyStakes {
    fn open(day: Date, records: &Records, today: Date) -> (Stakes, SavedRace) {
        let first = records.rally.daily.get(&day);
        let stored = first.map(|first| first.answers.clone()).unwrap_or_default();
        let is_on_time = first.map_or(day == today, |first| first.on_time);
        let timing = if is_on_time { Timing::OnItsDay } else { Timing::Late };
        let race = SavedRace { moves: stored.clone(), ..SavedRace::new(calendar::seed(day)) };
        (Stakes::Daily(Self { day, timing, stored }), race)
    }

    fn step(&mut self, contest: &Contest) -> GameResult {
        let answers = Answers::new(&contest.answer_numbers());
        let before = std::mem::replace(&mut self.stored, answers.clone());
        let on_time = self.timing == Timing::OnItsDay;
        let counted = CountedRally::of(contest, Rival::Champion);
        let result = counted.map(|counted| counted.result);
        let given_away = counted.map(|counted| counted.given_away);
        let now = DailyRally { answers, on_time, result, given_away, ..DailyRally::default() };
        GameResult::DailyRally { day: self.day, before, now }
    }
}

/// The latest decision, if it is one to practise.
fn large_mistake(setup: &DiceSetup, contest: &Contest, today: Date) -> Option<GameResult> {
    let decision = contest.decisions.last().filter(|decision| decision.is_worth_practising())?;
    let is_latest = decision.index + 1 == contest.answers.len();
    let rival = setup.rival.filter(|_| is_latest && setup.is_rally())?;
    Some(GameResult::Mistake(SavedPosition::of(&contest.before(decision), rival)?, today))
}

/// Moves that were made with the coach are left out.
fn classic_result(contest: &Contest) -> GameResult {
    let mut moves = 0;
    let mut best_moves = 0;
    for decision in contest.decisions_of(Seat::One) {
        if decision.help == Help::None {
            moves += 1;
            best_moves += u32::from(decision.chances.is_best);
        }
    }
    GameResult::Race { outcome: contest.game.outcome(), moves, best_moves }
}
