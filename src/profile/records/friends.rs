//! What friends have sent, and the best run of each friend on each road. The type mirrors the file.

use serde::{Deserialize, Serialize};

use super::{Answers, Records, SavedAttempt, TableId, Unknown};
use crate::challenge::{Challenge, Score, SharedGame};
use crate::dice::Outcome;
use crate::highway::recording::Recording;
use crate::highway::{Road, RunResult, Settings};
use crate::profile::replays::{ReplayCode, ReplayId};
use crate::util::calendar;
use crate::util::name::PlayerName;

#[derive(Debug, Clone)]
pub enum FriendUpdate {
    Run(FriendRun, ReplayCode),
    RunDeleted(ReplayId),
    /// The player's result on a road that is shared with a friend, with the road's command.
    OwnDrive(String, RunResult),
    Attempt(SharedGame, SavedAttempt),
    /// With the friend's name.
    AttemptDeleted(SharedGame, String),
    /// What these answers to a shared game score by today's odds.
    Regraded(SharedGame, Answers, Score),
    /// The player has shared a result of their own, in the code that has this ID.
    Sent(ReplayId),
    /// With the friend's name, and the ID of the race.
    LiveRace {
        friend: String,
        race: u64,
        /// `None` while the race is unfinished.
        outcome: Option<Outcome>,
        /// `None` unless it is a rally that was driven to its end.
        given_away: Option<u32>,
    },
    /// With the friend's name.
    LiveScoreDeleted(String),
}

/// The texts come straight from the file, so show them with `text::fitted`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct FriendRun {
    pub name: String,
    /// The command that gives the road.
    pub road: String,
    pub title: String,
    pub result: RunResult,
    pub replay: ReplayId,
    #[serde(flatten)]
    unknown: Unknown,
}

impl FriendRun {
    pub fn of(recording: &Recording) -> Self {
        Self {
            name: recording.settings.name.clone(),
            road: recording.road.command(&recording.settings),
            title: recording.road.title(),
            result: recording.result(),
            replay: ReplayId::of(&recording.to_code()),
            unknown: Unknown::new(),
        }
    }

    /// Puts the run first in the list, unless the list has as good a run by this friend on this road.
    fn add_to(&self, runs: &mut Vec<Self>) {
        let is_same = |run: &Self| run.name == self.name && run.road == self.road;
        runs.retain(|run| !is_same(run) || run.result.against(self.result).is_ge());
        if !runs.iter().any(is_same) {
            runs.insert(0, self.clone());
        }
    }
}

impl Records {
    pub(super) fn apply_friend_update(&mut self, update: &FriendUpdate) {
        match update {
            FriendUpdate::Run(run, code) => {
                self.codes.insert(run.replay.clone(), code.clone());
                run.add_to(&mut self.friends);
            }
            FriendUpdate::RunDeleted(id) => self.friends.retain(|run| run.replay != *id),
            FriendUpdate::OwnDrive(road, result) => self.add_shared_drive(road, *result),
            FriendUpdate::Attempt(game, attempt) => self.add_friends_attempt(game, attempt),
            FriendUpdate::AttemptDeleted(game, name) => self.delete_friends_attempt(game, name),
            FriendUpdate::Regraded(game, answers, score) => self.regrade(game, answers, *score),
            FriendUpdate::Sent(id) => _ = self.sent.insert(id.clone()),
            FriendUpdate::LiveRace { friend, race, outcome, given_away } => {
                let is_new = self.live.entry(friend.clone()).or_default().add(*race, *outcome);
                if let Some(given_away) = given_away.filter(|_| is_new) {
                    self.rally.add_to_form(given_away);
                }
            }
            FriendUpdate::LiveScoreDeleted(friend) => _ = self.live.remove(friend),
        }
    }

    /// Whether the player made this result, under any name. `name` is the one that they have now.
    pub fn is_own(&self, challenge: &Challenge, name: &PlayerName) -> bool {
        let looks_own = match challenge {
            // Anyone who has set no name is called the default one.
            Challenge::Drive(_) => *name != PlayerName::default(),
            Challenge::Dice(dice) => {
                let own = self.own_attempt(&dice.game).map(|own| own.answers.to_vec());
                own.as_ref() == dice.attempt.as_ref().map(|attempt| &attempt.answers)
            }
            Challenge::Season { .. } => false,
        };
        looks_own && challenge.name() == Some(name)
            || self.sent.contains(&ReplayId::of(&challenge.to_code()))
    }

    /// Of the challenges in one message, the one that is new to the player. Of equals it takes the last.
    pub fn newest(&self, challenges: Vec<Challenge>, name: &PlayerName) -> Option<Challenge> {
        challenges
            .into_iter()
            .max_by_key(|challenge| (!self.is_own(challenge, name), !self.is_kept(challenge)))
    }

    fn is_kept(&self, challenge: &Challenge) -> bool {
        match challenge {
            Challenge::Drive(run) => self.has_recording(&ReplayId::of(&run.to_code())),
            Challenge::Dice(dice) => {
                challenge.name().is_some_and(|name| self.first_attempt(&dice.game, name).is_some())
            }
            Challenge::Season { .. } => false,
        }
    }

    /// The friends' runs on a road, best first.
    pub fn friends_on(&self, road: &Road, settings: &Settings) -> Vec<&FriendRun> {
        let road = road.command(settings);
        let mut runs: Vec<_> = self.friends.iter().filter(|run| run.road == road).collect();
        runs.sort_by(|a, b| b.result.against(a.result));
        runs
    }

    /// The player's best result on the road of a friend's run.
    pub fn own_result(&self, run: &FriendRun) -> Option<RunResult> {
        let recorded = self.recording(&run.replay).and_then(|recording| self.record_on(&recording));
        let shared = self.shared_drives.get(&run.road).copied();
        recorded.into_iter().chain(shared).max_by(|one, other| one.against(*other))
    }

    /// What the tables have for the road of a recording.
    fn record_on(&self, Recording { road, settings, .. }: &Recording) -> Option<RunResult> {
        match road {
            Road::Stage(stage) => self.stage(stage).map(|best| RunResult::Time(best.time)),
            Road::Classic { .. } | Road::Daily(_) => {
                let table = TableId::of(settings);
                let day = calendar::day_of(road.seed())
                    .filter(|_| table == TableId::of(&Settings::default()));
                let listed = self.entries(&table).iter().find(|entry| entry.seed == road.seed());
                listed.or_else(|| self.daily_road(day?)).map(|entry| RunResult::Points(entry.score))
            }
        }
    }

    fn add_shared_drive(&mut self, road: &str, result: RunResult) {
        let best = self.shared_drives.entry(road.to_owned()).or_insert(result);
        if result.against(*best).is_gt() {
            *best = result;
        }
    }
}
