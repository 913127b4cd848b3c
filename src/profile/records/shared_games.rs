//! The dice games that have been shared with friends. The types mirror the file.

use serde::{Deserialize, Serialize};

use super::progress::Slot;
use super::{Answers, FriendUpdate, Records, Unknown, Update};
use crate::challenge::{Attempt, DiceChallenge, Score, SharedGame, SolvedGame};
use crate::dice::Contest;
use crate::dice::puzzle::PER_DAY;

#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SharedRecord {
    /// The game's code, with no answers in it.
    game: String,
    /// The player's own attempt. That of a daily game is with the daily games instead.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub own: Option<SavedAttempt>,
    pub friends: Vec<SavedAttempt>,
    #[serde(flatten)]
    unknown: Unknown,
}

#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedAttempt {
    /// Straight from the file, so it may hold anything. Show it with `text::fitted`.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    pub answers: Answers,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<Score>,
    /// The score by today's odds, where version 1.2 had judged the race against a perfect rival.
    #[serde(skip_serializing_if = "Option::is_none")]
    regraded: Option<Score>,
    #[serde(flatten)]
    unknown: Unknown,
}

impl SavedAttempt {
    pub fn new(name: &str, answers: &[u32], score: Option<Score>) -> Self {
        Self { name: name.to_owned(), answers: Answers::new(answers), score, ..Self::default() }
    }

    /// The same attempt, played on to where this race stands.
    pub fn played_on(&self, contest: &Contest) -> Self {
        Self {
            answers: Answers::new(&contest.answer_numbers()),
            score: Score::of_race(contest),
            ..self.clone()
        }
    }

    /// `None` until the game has been played to its end.
    pub fn score(&self) -> Option<Score> {
        self.regraded.or(self.score)
    }
}

/// The player's one attempt at this shared rally.
#[derive(Debug, Clone)]
pub struct AttemptSlot(pub SharedGame);

impl Slot for AttemptSlot {
    type Saved = SavedAttempt;

    fn read(&self, records: &Records) -> SavedAttempt {
        records.own_attempt(&self.0).unwrap_or_default()
    }

    fn write(&self, saved: &SavedAttempt, records: &mut Records) {
        records.shared_record_mut(&self.0).own = Some(saved.clone());
    }
}

impl SharedRecord {
    /// `None` if the file was edited into something that is no game.
    pub fn game(&self) -> Option<SharedGame> {
        SharedGame::from_key(&self.game)
    }
}

impl Records {
    /// The player's one attempt at a game, as far as it has got.
    pub fn own_attempt(&self, game: &SharedGame) -> Option<SavedAttempt> {
        match *game {
            SharedGame::Rally(_) => self.shared_record(game)?.own.clone(),
            SharedGame::DailyRally(day) => {
                let first = self.rally.daily.get(&day)?;
                let score = first.result.zip(first.given_away);
                let score =
                    score.map(|(result, given_away)| Score::Rally { won: result.won, given_away });
                Some(SavedAttempt::new("", &first.answers.to_vec(), score))
            }
            SharedGame::Puzzles(set) => {
                let answers = self.puzzles.answers(set);
                let right = answers.iter().filter(|answer| answer.right).count();
                let numbers: Vec<_> = answers.iter().map(|answer| answer.answer).collect();
                let score = (answers.len() == PER_DAY).then_some(Score::Puzzles { right });
                (!answers.is_empty()).then(|| SavedAttempt::new("", &numbers, score))
            }
        }
    }

    pub fn friends_attempts(&self, game: &SharedGame) -> &[SavedAttempt] {
        self.shared_record(game).map_or(&[], |record| &record.friends)
    }

    /// A friend's first attempt at a game, which is the one that is kept.
    pub fn first_attempt(&self, game: &SharedGame, friend: &str) -> Option<&SavedAttempt> {
        self.friends_attempts(game).iter().find(|kept| kept.name == friend)
    }

    /// What a friend's message adds to the records. Answers that do not finish the game add no attempt.
    pub fn on_challenge(&self, challenge: &DiceChallenge, solved: &SolvedGame) -> Vec<Update> {
        let DiceChallenge { game, attempt } = challenge;
        let mut updates = self.regrading(game, solved);
        if let Some(Attempt { name, answers }) = attempt
            && let Some(score) = solved.score(answers)
        {
            let attempt = SavedAttempt::new(name, answers, Some(score));
            updates.push(Update::Friend(FriendUpdate::Attempt(game.clone(), attempt)));
        }
        updates
    }

    /// What it takes for all the kept attempts at a game to be graded alike.
    pub fn regrading(&self, game: &SharedGame, solved: &SolvedGame) -> Vec<Update> {
        let record = self.shared_record(game).into_iter();
        let attempts = record.flat_map(|record| record.own.iter().chain(&record.friends));
        let regraded = |attempt: &SavedAttempt| {
            let score = solved.score(&attempt.answers.to_vec())?;
            (attempt.score()? != score).then(|| {
                Update::Friend(FriendUpdate::Regraded(game.clone(), attempt.answers.clone(), score))
            })
        };
        attempts.filter_map(regraded).collect()
    }

    pub(super) fn regrade(&mut self, game: &SharedGame, answers: &Answers, score: Score) {
        let SharedRecord { own, friends, .. } = self.shared_record_mut(game);
        for attempt in own.iter_mut().chain(friends).filter(|attempt| attempt.answers == *answers) {
            attempt.regraded = Some(score);
        }
    }

    /// Only a friend's first attempt is kept.
    pub(super) fn add_friends_attempt(&mut self, game: &SharedGame, attempt: &SavedAttempt) {
        let friends = &mut self.shared_record_mut(game).friends;
        if friends.iter().all(|kept| kept.name != attempt.name) {
            friends.push(attempt.clone());
        }
    }

    /// The player's own attempt stays, so that deleting gives no second one.
    pub(super) fn delete_friends_attempt(&mut self, game: &SharedGame, name: &str) {
        self.shared_record_mut(game).friends.retain(|attempt| attempt.name != name);
        self.shared_games.retain(|record| record.own.is_some() || !record.friends.is_empty());
    }

    fn shared_record(&self, game: &SharedGame) -> Option<&SharedRecord> {
        let key = game.key();
        self.shared_games.iter().find(|record| record.game == key)
    }

    fn shared_record_mut(&mut self, game: &SharedGame) -> &mut SharedRecord {
        let key = game.key();
        let index =
            self.shared_games.iter().position(|record| record.game == key).unwrap_or_else(|| {
                self.shared_games.insert(0, SharedRecord { game: key, ..SharedRecord::default() });
                0
            });
        &mut self.shared_games[index]
    }
}
