//! The screens that show the dice board.

mod answers;
mod board;
mod challenge;
mod die;
mod display;
mod form;
mod layout;
mod lesson;
mod lesson_screen;
mod live;
mod log;
mod puzzles;
mod race;
mod review;
mod scene;
mod start;
mod tips;
mod view;

use crate::dice::Rules;
use crate::messages;
use crate::setup::DiceSetup;
use crate::tui::input::Keymap;
use crate::tui::screens::help;
use crate::tui::widgets::page::Entry;
pub use challenge::ChallengeScreen;
pub use lesson_screen::LessonScreen;
pub use live::LiveScreen;
pub use puzzles::PuzzleScreen;
pub use race::RaceScreen;
pub use start::{StartScreen, single_race};
pub use tips::MEETING_TIP;

fn race_help(setup: &DiceSetup, rules: &Rules, keymap: &Keymap) -> Vec<Entry> {
    let mut entries = match rules {
        Rules::Classic(_) => help::topic("Dice race", keymap),
        Rules::Rally(rules) => help::rally(&rules.cars, keymap),
    };
    entries.extend(messages::habit_in(setup).map(Entry::Point));
    entries.extend(help::topic("The board", keymap));
    entries
}
