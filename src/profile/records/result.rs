//! All that a game can add to the records.

use jiff::civil::Date;

use super::{
    Answers, CountedRally, DailyRally, Entry, FriendRun, PuzzleAnswer, SavedAttempt, SavedMatch,
    SavedPosition, SavedSeason, SeasonSlot, StageRecord, Timing,
};
use crate::challenge::{Score, SharedGame};
use crate::dice::Outcome;
use crate::dice::puzzle::DailyPuzzles;
use crate::highway::{Difficulty, RunResult};
use crate::profile::replays::{ReplayCode, ReplayId};
use crate::rival::Rival;

/// How a run stood when it was recorded.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RunState {
    UnderWay,
    Left,
    Ended,
}

/// Something from a game that is to be saved.
#[derive(Debug, Clone)]
pub enum GameResult {
    /// A race that was left unfinished has no outcome.
    Race {
        outcome: Option<Outcome>,
        moves: u32,
        best_moves: u32,
    },
    /// The recording of any run, whether it counts or not. It comes before the result that names it.
    Recording(ReplayCode, RunState),
    Run {
        lanes: usize,
        difficulty: Difficulty,
        entry: Entry,
    },
    /// With the ID of a stage of the tour.
    Stage(u8, StageRecord),
    /// One of this day's games has been started on this day.
    DayStarted(Date),
    DailyRoad(Timing, Entry),
    DailyStage(Date, Timing, StageRecord),
    Friend(FriendRun, ReplayCode),
    FriendDeleted(ReplayId),
    /// The player's result on a road that is shared with a friend, with the road's command.
    SharedDrive(String, RunResult),
    FriendsAttempt(SharedGame, SavedAttempt),
    /// With the friend's name.
    FriendsAttemptDeleted(SharedGame, String),
    /// What these answers to a shared game score by today's odds.
    Regraded(SharedGame, Answers, Score),
    /// A step of the player's attempt at a shared rally. It is refused if another window has played on.
    OwnAttempt {
        game: SharedGame,
        before: Answers,
        now: SavedAttempt,
        counted: Option<CountedRally>,
    },
    /// The player has picked the game of this name on the title.
    Picked(&'static str),
    /// With the friend's name, and the ID of the race.
    LiveRace {
        friend: String,
        race: u64,
        outcome: Outcome,
        /// `None` in a classic race.
        given_away: Option<u32>,
    },
    /// With the friend's name.
    LiveScoreDeleted(String),
    /// A step of a cup match. It is refused unless the match still stands as it did `before`,
    /// since another window may have played on.
    Cup {
        rival: Rival,
        before: Option<SavedMatch>,
        now: SavedMatch,
    },
    Rally(CountedRally),
    /// A step of a daily rally. It is refused in the same way.
    DailyRally {
        day: Date,
        before: Answers,
        now: DailyRally,
    },
    /// The answer to the puzzle with this index. Only the first answer to each counts.
    PuzzleAnswered(DailyPuzzles, usize, PuzzleAnswer),
    /// A large mistake that was made on this day, in a race or in practice.
    Mistake(SavedPosition, Date),
    /// A kept mistake has been answered rightly on this day.
    MistakeMended(SavedPosition, Date),
    /// A new season, in place of any that the slot holds.
    SeasonStarted(SeasonSlot, Box<SavedSeason>),
    /// A step of a season. It is refused if another window has played on.
    Season {
        slot: SeasonSlot,
        before: Box<SavedSeason>,
        now: Box<SavedSeason>,
        counted: Option<CountedRally>,
    },
    /// The player has been given the tip of this name.
    Tip(&'static str),
}

impl GameResult {
    pub fn recording(&self) -> Option<(&ReplayCode, RunState)> {
        if let Self::Recording(code, state) = self { Some((code, *state)) } else { None }
    }
}
