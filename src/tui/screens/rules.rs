//! The rules as the help page tells them.

use crate::tui::widgets::page::Entry;

pub const DICE: [&str; 5] = [
    "Be the first to reach spot 20.",
    "A regular move goes as far as your roll.",
    "Double or nothing goes twice an odd roll, and nowhere on an even one.",
    "The computer rolls after you, and always makes a regular move.",
    "If both cars finish in the same round, it's a tie.",
];

pub fn dice() -> Vec<Entry> {
    Entry::section("Dice race", &DICE)
}
