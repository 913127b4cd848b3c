//! What a race counts for, and how it is saved.

use jiff::civil::Date;

use super::DiceScreen;
use crate::dice::{Outcome, Rival};
use crate::profile::records::{
    Answers, DailyRally, GameResult, RallyResult, Records, SavedMatch, SavedRace, Timing,
};
use crate::setup::{DiceMode, DiceSetup, Players};
use crate::tui::screens::prelude::*;
use crate::util::calendar;

pub const OVERTAKEN: &str = "another window played first";
pub const COACHED: &str = "the coach was on";

pub enum Stakes {
    /// Holds the reason why the race does not count.
    Uncounted(&'static str),
    /// Holds the answers that the practice starts after.
    Practice(Vec<u32>),
    /// Counts the moves made without the coach, and how many of them were the best.
    Classic {
        moves: u32,
        best_moves: u32,
    },
    /// Holds the match as it now stands, and as this window last knew the records to have it.
    Cup(Rival, SavedMatch, Option<SavedMatch>),
    Rally(Rival),
    Daily {
        day: Date,
        on_time: bool,
        /// The answers that this window last knew the records to have.
        stored: Answers,
    },
}

impl Stakes {
    /// Also returns the race to play, which may be one that was left.
    pub fn open(setup: &DiceSetup, start: &RaceStart, session: &mut Session) -> (Self, SavedRace) {
        let (rival, new_race) = (setup.rival.unwrap_or_default(), |seed, moves| SavedRace {
            seed,
            moves,
            ..SavedRace::default()
        });
        match (start, &setup.mode) {
            (RaceStart::Practice(seed, answers), _) => {
                (Self::Practice(answers.clone()), new_race(*seed, Answers::new(answers)))
            }
            (_, DiceMode::Cup) => {
                let stored = session.records.cup(rival).current;
                let mut saved =
                    stored.clone().filter(|saved| !saved.score().is_over()).unwrap_or_default();
                let race = saved
                    .race
                    .get_or_insert_with(|| new_race(session.random_seed(), Answers::default()))
                    .clone();
                (Self::Cup(rival, saved, stored), race)
            }
            (_, &DiceMode::Daily(day)) if setup.coach => {
                (Self::Uncounted(COACHED), new_race(calendar::seed(day), Answers::default()))
            }
            (_, &DiceMode::Daily(day)) => {
                let first = session.records.rally.daily.get(&day);
                let stored = first.map(|first| first.answers.clone()).unwrap_or_default();
                let on_time = Timing::of(day, session.today) == Some(Timing::OnItsDay);
                let race = new_race(calendar::seed(day), stored.clone());
                (Self::Daily { day, on_time, stored }, race)
            }
            (_, mode) => {
                let stakes = match mode {
                    _ if setup.players == Players::Two => Self::Uncounted("two players"),
                    _ if setup.die.unwrap_or_default().fixed_roll().is_some() => {
                        Self::Uncounted("fixed die")
                    }
                    _ if setup.track.is_some() => Self::Uncounted("a chosen track"),
                    DiceMode::Classic if rival != Rival::Steady => {
                        Self::Uncounted("a chosen rival")
                    }
                    _ if session.has_fixed_seed() => Self::Uncounted("--seed"),
                    DiceMode::Classic => Self::Classic { moves: 0, best_moves: 0 },
                    _ => Self::Rally(rival),
                };
                (stakes, new_race(session.next_seed(), Answers::default()))
            }
        }
    }

    /// Whether every answer is saved, so that the race goes on where it was left.
    pub fn is_saved(&self) -> bool {
        matches!(self, Self::Cup(..) | Self::Daily { .. })
    }

    /// Whether another window has played this saved game differently, and got there first.
    pub fn is_overtaken(&self, records: &Records) -> bool {
        match self {
            Self::Cup(rival, _, Some(stored)) => !records.cup(*rival).holds(stored),
            Self::Daily { day, stored, .. } => !records.rally.is_first_attempt(*day, stored),
            _ => false,
        }
    }

    /// What the player loses by asking the coach.
    pub fn coach_cost(&self) -> Option<&'static str> {
        match self {
            Self::Cup(..) => Some("Coached moves earn no accuracy, which costs stars."),
            Self::Rally(_) => Some("A coached rally does not count for the records."),
            _ => None,
        }
    }
}

impl DiceScreen {
    /// Takes note of an answer that is about to be played.
    pub(super) fn grade(&mut self, answer: u32) {
        match (&mut self.stakes, self.contest.advice().map(|advice| advice.decision(answer))) {
            (Stakes::Classic { moves, best_moves }, Some(decision)) if !self.is_coached => {
                *moves += 1;
                *best_moves += u32::from(!decision.is_mistake);
            }
            (Stakes::Cup(_, saved, _), Some(decision)) => {
                let mut score = saved.score();
                score.grade.add(decision, self.is_coached);
                saved.set_score(score);
            }
            (Stakes::Rally(_), _) if self.is_coached => self.stakes = Stakes::Uncounted(COACHED),
            _ => {}
        }
    }

    pub(super) fn save(&mut self, session: &mut Session) {
        let (outcome, answers) = (self.contest.outcome(), Answers::new(&self.contest.answers));
        let accuracy = u8::try_from(floor(self.contest.analysis.grade.accuracy())).unwrap_or(0);
        let result = outcome.map(|outcome| RallyResult { won: outcome == Outcome::Win, accuracy });
        if let Some(outcome) = outcome.filter(|_| {
            !self.contest.is_rally()
                && !matches!(self.stakes, Stakes::Cup(..) | Stakes::Practice(_))
        }) {
            session.tallies[self.setup.players as usize][outcome as usize] += 1;
        }
        let record = match &mut self.stakes {
            &mut Stakes::Classic { moves, best_moves } if outcome.is_some() => {
                GameResult::Race { outcome, moves, best_moves }
            }
            Stakes::Cup(rival, saved, stored) => {
                let mut score = saved.score();
                if let Some(outcome) = outcome {
                    score.add_race(outcome);
                }
                saved.set_score(score);
                let race = saved.race.take().filter(|_| outcome.is_none());
                saved.race =
                    race.map(|race| SavedRace { moves: answers, coached: self.is_coached, ..race });
                let before = stored.replace(saved.clone());
                GameResult::Cup { rival: *rival, before, now: saved.clone() }
            }
            &mut Stakes::Rally(rival) => match result {
                Some(result) => GameResult::Rally(rival, result),
                None => return,
            },
            Stakes::Daily { day, on_time, stored } => GameResult::DailyRally {
                day: *day,
                before: std::mem::replace(stored, answers.clone()),
                now: DailyRally { answers, on_time: *on_time, result, ..DailyRally::default() },
            },
            _ => return,
        };
        session.record(record);
    }

    /// Leaving a classic race after its first move ends the streak.
    pub(super) fn abandon(&self, session: &mut Session) {
        if let Stakes::Classic { moves, best_moves } = self.stakes
            && self.contest.outcome().is_none()
            && !self.contest.answers.is_empty()
        {
            session.record(GameResult::Race { outcome: None, moves, best_moves });
        }
    }
}
