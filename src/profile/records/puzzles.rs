//! The answers to the daily puzzles, and the player's own mistakes. The types mirror the file.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{SavedPosition, Unknown};
use crate::dice::puzzle::{DailyPuzzles, Edition, PER_DAY};

const MAX_MISTAKES: usize = 50;
/// A mistake leaves the list when it has been answered rightly on so many different days.
const DAYS_TO_LEARN: usize = 2;

#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct PuzzleRecord {
    /// The answers to the first edition of each day's puzzles.
    daily: BTreeMap<Date, Vec<PuzzleAnswer>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    second_edition: BTreeMap<Date, Vec<PuzzleAnswer>>,
    /// The oldest is first.
    mistakes: Vec<Mistake>,
    #[serde(flatten)]
    unknown: Unknown,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PuzzleAnswer {
    /// The number of the move, or the face.
    pub answer: u32,
    pub right: bool,
    #[serde(flatten)]
    unknown: Unknown,
}

impl PuzzleAnswer {
    pub fn new(answer: u32, right: bool) -> Self {
        Self { answer, right, unknown: Unknown::new() }
    }
}

#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
struct Mistake {
    position: SavedPosition,
    /// The day on which it was last made. Version 1.2 did not keep it.
    #[serde(skip_serializing_if = "Option::is_none")]
    made_on: Option<Date>,
    /// The days on which it has been answered rightly.
    right_on: BTreeSet<Date>,
    #[serde(flatten)]
    unknown: Unknown,
}

impl Mistake {
    fn was_seen_on(&self, day: Date) -> bool {
        self.made_on == Some(day) || self.right_on.contains(&day)
    }
}

#[derive(Debug, Clone)]
pub enum PuzzleUpdate {
    /// The answer to the puzzle with this index.
    Answered(DailyPuzzles, usize, PuzzleAnswer),
    /// A large mistake that was made on this day, in a race or in practice.
    Mistake(SavedPosition, Date),
    /// A kept mistake has been answered rightly on this day.
    Mended(SavedPosition, Date),
}

impl PuzzleRecord {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The puzzles of a day for this player, who may have answered its first edition in version 1.2.
    pub fn set_for(&self, day: Date) -> DailyPuzzles {
        if self.daily.contains_key(&day) && !self.second_edition.contains_key(&day) {
            DailyPuzzles { day, edition: Edition::First }
        } else {
            DailyPuzzles::of(day)
        }
    }

    /// The answers that count, in the order of the puzzles.
    pub fn answers(&self, set: DailyPuzzles) -> &[PuzzleAnswer] {
        let days = match set.edition {
            Edition::First => &self.daily,
            Edition::Second => &self.second_edition,
        };
        days.get(&set.day).map_or(&[], |answers| &answers[..answers.len().min(PER_DAY)])
    }

    /// How many daily puzzles have been answered rightly, and how many at all.
    pub fn totals(&self) -> (usize, usize) {
        let answers = self.daily.values().chain(self.second_edition.values()).flatten();
        (answers.clone().filter(|answer| answer.right).count(), answers.count())
    }

    /// The mistakes to ask, oldest first. None is asked on a day when its answer has been shown.
    pub fn mistakes_due(&self, today: Date) -> Vec<SavedPosition> {
        let due = self.mistakes.iter().filter(|mistake| !mistake.was_seen_on(today));
        due.map(|mistake| &mistake.position)
            .filter(|position| position.is_playable())
            .cloned()
            .collect()
    }

    /// How many mistakes are waiting for a later day.
    pub fn mistakes_resting(&self, today: Date) -> usize {
        self.mistakes.iter().filter(|mistake| mistake.was_seen_on(today)).count()
    }

    pub(super) fn add(&mut self, update: &PuzzleUpdate) {
        match update {
            PuzzleUpdate::Answered(set, index, answer) => self.add_answer(*set, *index, answer),
            PuzzleUpdate::Mistake(position, day) => self.add_mistake(position, *day),
            PuzzleUpdate::Mended(position, day) => self.add_right_answer(position, *day),
        }
    }

    /// Only the first answer to a puzzle counts, from whichever window.
    fn add_answer(&mut self, set: DailyPuzzles, index: usize, answer: &PuzzleAnswer) {
        let days = match set.edition {
            Edition::First => &mut self.daily,
            Edition::Second => &mut self.second_edition,
        };
        let answers = days.entry(set.day).or_default();
        if answers.len() == index {
            answers.push(answer.clone());
        }
    }

    /// A mistake that is made again starts afresh, at the end of the list.
    fn add_mistake(&mut self, position: &SavedPosition, day: Date) {
        self.mistakes.retain(|mistake| mistake.position != *position);
        self.mistakes.push(Mistake {
            position: position.clone(),
            made_on: Some(day),
            ..Mistake::default()
        });
        self.mistakes.drain(..self.mistakes.len().saturating_sub(MAX_MISTAKES));
    }

    fn add_right_answer(&mut self, position: &SavedPosition, day: Date) {
        for mistake in self.mistakes.iter_mut().filter(|mistake| mistake.position == *position) {
            mistake.right_on.insert(day);
        }
        self.mistakes.retain(|mistake| mistake.right_on.len() < DAYS_TO_LEARN);
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    fn on_spot(spot: usize) -> SavedPosition {
        serde_json::from_value(serde_json::json!({ "length": 60, "positions": [spot, 0] })).unwrap()
    }

    #[test]
    fn the_latest_fifty_mistakes_are_kept_until_each_is_right_on_two_days() {
        let day = |number| date(2027, 1, number);
        let mut record = PuzzleRecord::default();
        for spot in (0..55).chain([54]) {
            record.add_mistake(&on_spot(spot), day(9));
        }
        assert_eq!(record.mistakes_due(day(9)), []);
        assert_eq!(record.mistakes_due(day(1)), (5..55).map(on_spot).collect::<Vec<_>>());

        record.add_right_answer(&on_spot(5), day(1));
        record.add_right_answer(&on_spot(5), day(1));
        assert_eq!([1, 2].map(|number| record.mistakes_due(day(number)).len()), [49, 50]);
        record.add_right_answer(&on_spot(5), day(2));
        assert_eq!(record.mistakes_due(day(3)).len(), 49);
    }

    #[test]
    fn a_position_that_was_edited_off_the_track_is_not_asked() {
        let mut record = PuzzleRecord::default();
        record.add_mistake(&on_spot(60), date(2026, 12, 31));
        assert_eq!(record.mistakes_due(date(2027, 1, 1)), []);
    }
}
