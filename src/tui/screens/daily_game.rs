//! The three games on Today.

use jiff::civil::Date;

use crate::challenge::{Score, SharedGame};
use crate::dice::Help;
use crate::highway::tour::Stage;
use crate::highway::{Road, RunResult, Settings};
use crate::messages::{self, friends};
use crate::profile::records::Records;
use crate::setup::HighwaySetup;
use crate::tui::route::Route;
use crate::util::text;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DailyGame {
    Rally,
    Puzzles,
    Stage,
}

impl DailyGame {
    pub const ALL: [Self; 3] = [Self::Rally, Self::Puzzles, Self::Stage];

    pub fn name(self) -> &'static str {
        match self {
            Self::Rally => "Daily rally",
            Self::Puzzles => "Puzzles",
            Self::Stage => "Daily stage",
        }
    }

    pub fn route(self, day: Date, name: &str) -> Route {
        match self {
            Self::Rally => Route::DailyRally(day, Help::None),
            Self::Puzzles => Route::Puzzles(day),
            Self::Stage => {
                Route::Drive(HighwaySetup::named(name, Road::Stage(Stage::daily(day))), None)
            }
        }
    }

    pub fn is_done(self, day: Date, records: &Records) -> bool {
        match self {
            Self::Rally => {
                records.rally.daily.get(&day).is_some_and(|first| first.result.is_some())
            }
            Self::Puzzles => records
                .own_attempt(&SharedGame::Puzzles(records.puzzles.set_for(day)))
                .is_some_and(|own| own.score().is_some()),
            Self::Stage => records.daily_stage(day).is_some(),
        }
    }

    /// `None` if the game has not been started on that day.
    pub fn result(self, day: Date, records: &Records) -> Option<String> {
        let Some(shared) = self.shared(day, records) else {
            return Some(format!(
                "best: {}",
                messages::result(RunResult::Time(records.daily_stage(day)?.time))
            ));
        };
        let outcome = |won| if won { "won" } else { "lost" };
        let older = records
            .rally
            .daily
            .get(&day)
            .and_then(|first| first.result)
            .filter(|_| self == Self::Rally);
        Some(match (records.own_attempt(&shared)?.score(), older) {
            (Some(Score::Rally { won, given_away }), _) => {
                format!("{}, gave away {given_away}", outcome(won))
            }
            (Some(score), _) => friends::score(score),
            (None, Some(result)) => {
                format!("{}, {}% accuracy", outcome(result.won), result.accuracy)
            }
            (None, None) => "under way".to_owned(),
        })
    }

    /// The best result that a friend has sent, as in `Ann got 4 of 5 right`.
    pub fn friends_result(self, day: Date, records: &Records) -> Option<String> {
        let shown = |name: &str| text::cut(name, 12);
        let Some(shared) = self.shared(day, records) else {
            let run = *records
                .friends_on(&Road::Stage(Stage::daily(day)), &Settings::default())
                .first()?;
            return Some(format!("{}: {}", shown(&run.name), messages::result(run.result)));
        };
        let attempts = records.friends_attempts(&shared).iter();
        let scores = attempts.filter_map(|attempt| Some((&attempt.name, attempt.score()?)));
        let (name, score) = scores.max_by(|(_, one), (_, other)| one.against(*other))?;
        Some(format!("{} {}", shown(name), friends::score(score)))
    }

    /// `None` for the stage, which is shared as a recording.
    fn shared(self, day: Date, records: &Records) -> Option<SharedGame> {
        match self {
            Self::Rally => Some(SharedGame::DailyRally(day)),
            Self::Puzzles => Some(SharedGame::Puzzles(records.puzzles.set_for(day))),
            Self::Stage => None,
        }
    }
}
