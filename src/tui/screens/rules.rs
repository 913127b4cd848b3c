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

pub fn highway() -> Vec<Entry> {
    let points = [
        "You drive the blue car with the 1. Touch another car and the run is over.",
        "You have 60 seconds. Coins give points and more time.",
        "A coin loses worth as it ages, so speed pays. Later coins give less time.",
        "One tap of a speed key changes your speed by 10. The top speed is 100.",
        "Drivers show ▲ or ▼ before they change lane, and * when they brake.",
        "The radar shows the cars and coins beyond the screen.",
        "While paused, t runs one tick and i shows the state as text.",
    ];
    Entry::section("Highway", &points)
}
