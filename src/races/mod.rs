//! The kinds of dice race, each in a file of its own. Both front ends play any of them as a [`Race`].
//!
//! To add one, implement [`RaceKind`], give it a function that returns a [`RacePlan`], and open
//! `Route::Start` with that plan from a menu. `cup.rs` is an example with a score over several races.

mod challenge;
mod classic;
mod cup;
mod daily;
mod kind;
mod live;
mod practice;
mod quick_rally;
mod race;
mod season;

pub use challenge::ChallengeRace;
pub use cup::CupRace;
pub use daily::DailyRace;
pub use kind::{Coach, Context, Ending, Moment, Next, RaceKind, SavePoint, Story, Terms, Verdict};
pub use live::FriendsRace;
pub use practice::Practice;
pub use race::{Race, RacePlan};
pub use season::SeasonRace;
