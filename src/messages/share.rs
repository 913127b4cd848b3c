//! The results that players send to their friends. They give away no roll and no answer.

use jiff::civil::Date;

use super::{gave_away, rating};
use crate::dice::season::{Season, SeasonState};
use crate::dice::{Contest, Outcome, Rating, Rival, Seat, TurnGrade};
use crate::profile::puzzle_set::PuzzleSet;
use crate::setup::{DiceMode, DiceSetup};
use crate::util::named::Named;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Symbols {
    Emoji,
    Ascii,
}

impl Symbols {
    /// The symbols differ in shape as well as in colour.
    fn of(self, grade: TurnGrade) -> char {
        match (self, grade) {
            (Self::Emoji, TurnGrade::Best) => '🟩',
            (Self::Emoji, TurnGrade::SmallMistake) => '🟡',
            (Self::Emoji, TurnGrade::LargeMistake) => '❌',
            (Self::Ascii, TurnGrade::Best) => '#',
            (Self::Ascii, TurnGrade::SmallMistake) => 'o',
            (Self::Ascii, TurnGrade::LargeMistake) => 'x',
        }
    }

    pub fn row(self, grades: impl IntoIterator<Item = TurnGrade>) -> String {
        grades.into_iter().map(|grade| self.of(grade)).collect()
    }
}

/// Only a daily rally that has counted is shared as the day's result.
pub fn rally(
    setup: &DiceSetup,
    seed: u64,
    contest: &Contest,
    has_counted: bool,
    symbols: Symbols,
) -> String {
    let title = match setup.mode {
        DiceMode::Daily(day) if has_counted => format!("racegame daily rally, {day}"),
        DiceMode::Daily(day) => format!("racegame rally, practice on the track of {day}"),
        _ => "racegame rally".to_owned(),
    };
    let outcome = if contest.game.outcome() == Some(Outcome::Win) { "Beat" } else { "Lost to" };
    let rival = setup.rival.map_or("Player 2", Rival::driver);
    let error = contest.analysis.errors[Seat::One];
    let coach = if contest.was_coached() { ", with the coach" } else { "" };
    let result =
        format!("{outcome} {rival} and {}{coach}: {}", gave_away(error), rating(Rating::of(error)));
    let turns = symbols.row(contest.turn_grades(Seat::One));
    format!("{title}\n{result}\n{turns}\n{}", setup.rally_command(seed))
}

pub fn puzzles(day: Date, set: &PuzzleSet, symbols: Symbols) -> String {
    let grade = |is_right| if is_right { TurnGrade::Best } else { TurnGrade::LargeMistake };
    let row = symbols.row(set.results().into_iter().map(grade));
    let score = format!("{} of {} right", set.solved(), set.puzzles.len());
    format!("racegame puzzles, {day}\n{score}\n{row}\nracegame puzzles --date {day}")
}

/// For a season that is over.
pub fn season(season: &Season, is_coached: bool, symbols: Symbols) -> String {
    let coach = if is_coached { ", with the coach" } else { "" };
    let grade = |&result: &Outcome| {
        if result == Outcome::Win { TurnGrade::Best } else { TurnGrade::LargeMistake }
    };
    let parts: Vec<_> = season.parts().iter().map(|part| part.name()).collect();
    format!(
        "racegame season, {} league\n{}{coach}\n{}\n{}\nracegame season --league {} --seed {}",
        season.league.name(),
        season_result(season),
        symbols.row(season.results().iter().map(grade)),
        parts.join(", "),
        season.league.number(),
        season.seed,
    )
}

/// How far a season got.
pub fn season_result(season: &Season) -> String {
    match (season.state(), season.lives()) {
        (SeasonState::Won, 1) => "Beat all five rivals, with 1 life left".to_owned(),
        (SeasonState::Won, lives) => format!("Beat all five rivals, with {lives} lives left"),
        _ => format!(
            "Beat {} of 5 rivals, and lost to {}",
            season.rivals_beaten(),
            season.rival().driver()
        ),
    }
}
