//! Compares two players' answers to one game. Both had the same rolls, so only decisions differ.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::SharedGame;
use crate::dice::explain::Explanation;
use crate::dice::puzzle::{PER_DAY, Puzzle};
use crate::dice::rally::TooSlow;
use crate::dice::{Answer, Contest, MISTAKE, Outcome};

/// How a player did in a shared game. The type mirrors the records file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Score {
    /// `given_away` is in whole points, as it is shown.
    Rally {
        won: bool,
        given_away: u32,
    },
    Puzzles {
        right: usize,
    },
}

impl Score {
    /// `None` until the race is over.
    pub fn of_race(contest: &Contest) -> Option<Self> {
        let won = contest.game.outcome()? == Outcome::Win;
        Some(Self::Rally { won, given_away: contest.points_given_away() })
    }

    /// `Greater` if `self` is better. Who won the race plays no part, since that is partly luck.
    pub fn against(self, other: Self) -> Ordering {
        match (self, other) {
            (Self::Rally { given_away: own, .. }, Self::Rally { given_away: other, .. }) => {
                other.cmp(&own)
            }
            (Self::Puzzles { right: own }, Self::Puzzles { right: other }) => own.cmp(&other),
            _ => Ordering::Equal,
        }
    }
}

/// A shared game before its first answer.
#[derive(Debug, Clone)]
pub enum SolvedGame {
    Rally(Box<Contest>),
    Puzzles(Vec<Puzzle>),
}

/// The first question that two players answered differently.
#[derive(Debug, Clone)]
pub struct Difference {
    pub contest: Contest,
    /// As in `round 3` or `puzzle 2`.
    pub place: String,
    /// The player's own answer, and then the friend's.
    pub answers: [Answer; 2],
    pub explanation: Explanation,
}

#[derive(Debug, Clone)]
pub struct Comparison {
    /// The player's own score, and then the friend's.
    pub scores: [Score; 2],
    pub difference: Option<Difference>,
}

impl SolvedGame {
    /// Takes some milliseconds, so the full screen calls it in the background.
    pub fn new(game: &SharedGame) -> Result<Self, TooSlow> {
        Ok(match game {
            SharedGame::Puzzles(set) => Self::Puzzles(set.find()),
            SharedGame::Rally(_) | SharedGame::DailyRally(_) => {
                let (setup, seed) = game.race().expect("a rally is a race");
                Self::Rally(setup.contest(seed)?.into())
            }
        })
    }

    /// `None` unless the answers play the game to its end.
    pub fn score(&self, answers: &[u32]) -> Option<Score> {
        match self {
            Self::Rally(start) => Score::of_race(&Contest::clone(start).after(answers)),
            Self::Puzzles(puzzles) => {
                let is_right = |&(puzzle, &number): &(&Puzzle, &u32)| {
                    puzzle.is_right(puzzle.answer_numbered(number))
                };
                let right = puzzles.iter().zip(answers).filter(is_right).count();
                (answers.len() == PER_DAY).then_some(Score::Puzzles { right })
            }
        }
    }

    pub fn compare(&self, own: &[u32], friends: &[u32]) -> Option<Comparison> {
        let scores = [self.score(own)?, self.score(friends)?];
        Some(Comparison { scores, difference: self.first_difference(own, friends) })
    }

    fn first_difference(&self, own: &[u32], friends: &[u32]) -> Option<Difference> {
        let index = own.iter().zip(friends).position(|(own, friends)| own != friends)?;
        let contest = match self {
            Self::Rally(start) => Contest::clone(start).after(&own[..index]),
            Self::Puzzles(puzzles) => puzzles.get(index)?.contest.clone(),
        };
        let place = match self {
            Self::Rally(_) => format!("round {}", contest.game.round()),
            Self::Puzzles(_) => format!("puzzle {}", index + 1),
        };
        let answers = [
            contest.game.answer_numbered(own[index])?,
            contest.game.answer_numbered(friends[index])?,
        ];
        let advice = contest.advice()?;
        // Neither of two mistakes deserves the mark of the right answer.
        let are_both_wrong = answers.iter().all(|&answer| advice.error(answer) >= MISTAKE);
        let compared = if are_both_wrong { [advice.best(), answers[0]] } else { answers };
        let explanation = Explanation::between(&contest, compared)?;
        Some(Difference { contest, place, answers, explanation })
    }
}
