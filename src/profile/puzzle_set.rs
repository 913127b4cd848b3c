//! Some puzzles in a row, and what each answer adds to the records.

use jiff::civil::Date;

use super::records::{PuzzleAnswer, Records, SavedPosition, Update};
use crate::dice::Answer;
use crate::dice::puzzle::{DailyPuzzles, PER_DAY, Puzzle};
use crate::profile::records::PuzzleUpdate;

#[derive(Debug, Clone, PartialEq)]
pub enum PuzzleSource {
    Daily(DailyPuzzles),
    Mistakes(Vec<SavedPosition>),
}

impl PuzzleSource {
    /// The next few of the player's own mistakes.
    pub fn mistakes(records: &Records, today: Date) -> Self {
        Self::Mistakes(records.puzzles.mistakes_due(today).into_iter().take(PER_DAY).collect())
    }

    /// Solves the tracks, so the full screen calls it in the background.
    pub fn load(self) -> PuzzleSet {
        let puzzles = match &self {
            Self::Daily(set) => set.find(),
            Self::Mistakes(positions) => {
                positions.iter().filter_map(SavedPosition::to_puzzle).collect()
            }
        };
        self.with_puzzles(puzzles)
    }

    /// For puzzles that have been found already.
    pub fn with_puzzles(self, puzzles: Vec<Puzzle>) -> PuzzleSet {
        PuzzleSet { source: self, puzzles, answers: Vec::new() }
    }
}

#[derive(Debug, Clone)]
pub struct PuzzleSet {
    pub source: PuzzleSource,
    pub puzzles: Vec<Puzzle>,
    /// In the order of the puzzles.
    pub answers: Vec<Answer>,
}

impl PuzzleSet {
    /// Takes over the answers that the records have, perhaps from another window.
    pub fn catch_up(&mut self, records: &Records) {
        if let PuzzleSource::Daily(set) = self.source {
            let answered = self.puzzles.iter().zip(records.puzzles.answers(set));
            self.answers =
                answered.map(|(puzzle, stored)| puzzle.answer_numbered(stored.answer)).collect();
        }
    }

    /// What opening the set adds to the records.
    pub fn on_start(&self, today: Date) -> Option<Update> {
        matches!(self.source, PuzzleSource::Daily(set) if set.day == today)
            .then_some(Update::DayStarted(today))
    }

    /// The first puzzle that has no answer.
    pub fn next(&self) -> Option<&Puzzle> {
        self.puzzles.get(self.answers.len())
    }

    /// Answers the next puzzle.
    pub fn answer(&mut self, answer: Answer, today: Date) -> Option<Update> {
        let index = self.answers.len();
        let is_right = self.next()?.is_right(answer);
        self.answers.push(answer);
        Some(match &self.source {
            PuzzleSource::Daily(set) => Update::Puzzle(PuzzleUpdate::Answered(
                *set,
                index,
                PuzzleAnswer::new(answer.number(), is_right),
            )),
            PuzzleSource::Mistakes(positions) if is_right => {
                Update::Puzzle(PuzzleUpdate::Mended(positions.get(index)?.clone(), today))
            }
            PuzzleSource::Mistakes(positions) => {
                Update::Puzzle(PuzzleUpdate::Mistake(positions.get(index)?.clone(), today))
            }
        })
    }

    pub fn answer_numbers(&self) -> Vec<u32> {
        self.answers.iter().map(|answer| answer.number()).collect()
    }

    /// Whether each answer so far was right.
    pub fn results(&self) -> Vec<bool> {
        self.puzzles
            .iter()
            .zip(&self.answers)
            .map(|(puzzle, &answer)| puzzle.is_right(answer))
            .collect()
    }

    pub fn solved(&self) -> usize {
        self.results().into_iter().filter(|&is_right| is_right).count()
    }
}
