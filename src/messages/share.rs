//! The results that players send to their friends. They give away no roll and no answer.

use std::cmp::Ordering;
use std::fmt;
use std::rc::Rc;

use super::{capitalised, friends, gave_away, rating};
use crate::challenge::{Attempt, Challenge, DiceChallenge, Score, SharedGame};
use crate::dice::puzzle::DailyPuzzles;
use crate::dice::season::{Season, SeasonState};
use crate::dice::{Contest, Outcome, Rating, Seat, TurnGrade};
use crate::profile::puzzle_set::PuzzleSet;
use crate::rival::Rival;
use crate::setup::DiceSetup;
use crate::util::name::PlayerName;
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

/// Who shares a result, and what their terminal can show.
#[derive(Debug, Clone, Copy)]
pub struct Sender<'a> {
    pub name: &'a PlayerName,
    pub symbols: Symbols,
}

impl Sender<'_> {
    /// The last line of a message, which lets a friend play the same game and compare.
    fn challenge(self, game: SharedGame, answers: Vec<u32>) -> String {
        let attempt = Some(Attempt { name: self.name.to_string(), answers });
        Challenge::Dice(DiceChallenge { game, attempt }).to_command()
    }
}

/// A message before it is shared. The player may have yet to be asked for their name.
#[derive(Clone)]
pub enum Draft {
    /// It does not name the player.
    Ready(String),
    Unsigned(Rc<dyn Fn(Sender) -> String>),
}

impl Draft {
    pub fn new(write: impl Fn(Sender) -> String + 'static) -> Self {
        Self::Unsigned(Rc::new(write))
    }

    pub fn signed(&self, sender: Sender) -> String {
        match self {
            Self::Ready(message) => message.clone(),
            Self::Unsigned(write) => write(sender),
        }
    }
}

impl fmt::Debug for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Draft")
    }
}

/// Only a first attempt without the coach is a challenge. Any other only names its race.
pub fn rally(
    setup: &DiceSetup,
    game: SharedGame,
    contest: &Contest,
    is_first_attempt: bool,
    sender: Sender,
) -> String {
    let title = match game.day() {
        Some(day) if is_first_attempt => format!("racegame daily rally, {day}"),
        Some(day) => format!("racegame rally, practice on the track of {day}"),
        None => "racegame rally".to_owned(),
    };
    let outcome = if contest.game.outcome() == Some(Outcome::Win) { "beat" } else { "lost to" };
    let rival = setup.rival.map_or("Player 2", Rival::driver);
    let error = contest.analysis.errors[Seat::One];
    let coach = if contest.was_coached() { ", with the coach" } else { "" };
    let result = format!("{} {outcome} {rival} and {}{coach}", sender.name, gave_away(error));
    let turns = sender.symbols.row(contest.turn_grades(Seat::One));
    let last_line = if is_first_attempt {
        sender.challenge(game, contest.answer_numbers())
    } else {
        Challenge::Dice(DiceChallenge { game, attempt: None }).to_command()
    };
    format!("{title}\n{result}: {}\n{turns}\n{last_line}", rating(Rating::of(error)))
}

pub fn puzzles(daily: DailyPuzzles, set: &PuzzleSet, sender: Sender) -> String {
    let grade = |is_right| if is_right { TurnGrade::Best } else { TurnGrade::LargeMistake };
    let row = sender.symbols.row(set.results().into_iter().map(grade));
    let score = friends::score(Score::Puzzles { right: set.solved() });
    let challenge = sender.challenge(SharedGame::Puzzles(daily), set.answer_numbers());
    format!("racegame puzzles, {}\n{} {score}\n{row}\n{challenge}", daily.day, sender.name)
}

/// The answer to a friend's challenge, with both results.
pub fn reply(
    game: SharedGame,
    answers: Vec<u32>,
    scores: [Score; 2],
    friend: &str,
    sender: Sender,
) -> String {
    let [own, friends] = scores;
    let verdict = match own.against(friends) {
        Ordering::Greater => format!("{} wins!", sender.name),
        Ordering::Less => format!("You won, {friend}!"),
        Ordering::Equal => "It's a tie.".to_owned(),
    };
    let results = format!(
        "{} {}, and {friend} {}.",
        sender.name,
        friends::score(own),
        friends::score(friends)
    );
    format!("racegame: {}\n{results} {verdict}\n{}", game.title(), sender.challenge(game, answers))
}

/// For a season that is over.
pub fn season(season: &Season, is_coached: bool, symbols: Symbols) -> String {
    let coach = if is_coached { ", with the coach" } else { "" };
    let grade = |&result: &Outcome| {
        if result == Outcome::Win { TurnGrade::Best } else { TurnGrade::LargeMistake }
    };
    format!(
        "racegame season, {} league\n{}{coach}\n{}\n{}\n{}",
        season.league.name(),
        capitalised(&season_result(season)),
        symbols.row(season.results().iter().map(grade)),
        super::car_with_parts(season.car, season.parts()),
        Challenge::Season { league: season.league, seed: season.seed, car: season.car }
            .to_command(),
    )
}

/// How far a season got, in words that can follow "You".
pub fn season_result(season: &Season) -> String {
    match (season.state(), season.lives()) {
        (SeasonState::Won, 1) => "beat all five rivals, with 1 life left".to_owned(),
        (SeasonState::Won, lives) => format!("beat all five rivals, with {lives} lives left"),
        _ => format!(
            "beat {} of 5 rivals, and lost to {}",
            season.rivals_beaten(),
            season.rival().driver()
        ),
    }
}

/// How far a season got, in a few columns.
pub fn season_score(season: &Season) -> String {
    match season.state() {
        SeasonState::Won => format!("won {}", super::lives(season.lives())),
        _ => format!("{} of 5", season.rivals_beaten()),
    }
}
