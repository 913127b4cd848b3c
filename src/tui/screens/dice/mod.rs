//! The screens that show the dice board.

mod animation;
mod board;
mod challenge;
mod choices;
mod die;
mod ending;
mod form;
mod layout;
mod lesson;
mod lesson_screen;
mod live;
mod log;
mod puzzles;
mod race;
mod race_view;
mod review;
mod scene;
mod share;
mod start;
mod summary;
mod tips;
mod view;

use crate::dice::{Rules, Seat};
use crate::setup::DiceSetup;
use crate::tui::screens::prelude::*;
pub use challenge::ChallengeScreen;
pub use lesson_screen::LessonScreen;
pub use live::LiveScreen;
pub use puzzles::PuzzleScreen;
pub use race::RaceScreen;
pub use start::StartScreen;
pub use tips::MEETING_TIP;

fn race_help(setup: &DiceSetup, rules: &Rules, keymap: &Keymap) -> Vec<Entry> {
    let mut entries = match rules {
        Rules::Classic(_) => help::topic("Dice race", keymap),
        Rules::Rally(rules) => help::rally(&rules.cars[Seat::One], keymap),
    };
    entries.extend(setup.habit().map(Entry::Point));
    entries.extend(help::topic("The board", keymap));
    entries
}
