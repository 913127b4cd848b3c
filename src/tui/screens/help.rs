//! The rules as the help page tells them.

use crate::setup::Players;
use crate::tui::action::Action::{Down, Inspect, Left, Right, Step, Up};
use crate::tui::keymap::Keymap;
use crate::tui::look::Camera;
use crate::tui::widgets::page::Entry;

pub fn dice_points(players: Players) -> [&'static str; 5] {
    [
        "Be the first to reach spot 20.",
        "A regular move goes as far as your roll.",
        "Double or nothing goes twice an odd roll, and nowhere on an even one.",
        match players {
            Players::One => "The computer rolls after you, and always makes a regular move.",
            Players::Two => "Both players choose before either die is rolled.",
        },
        "If both cars finish in the same round, it's a tie.",
    ]
}

pub fn dice(players: Players) -> Vec<Entry> {
    Entry::section("Dice race", &dice_points(players))
}

pub fn highway(keymap: &Keymap, camera: Camera) -> Vec<Entry> {
    let [up, down, left, right, step, inspect] =
        [Up, Down, Left, Right, Step, Inspect].map(|action| keymap.name(action));
    let [one, other, brake, throttle] =
        if camera == Camera::Side { [up, down, left, right] } else { [left, right, down, up] };
    let points = [
        "Touch another car and the run is over.",
        "You have 60 seconds. Coins give points and more time.",
        "A coin loses worth as it ages, so speed pays. Later coins give less time.",
        &format!(
            "{one} and {other} change lane. Hold {brake} to brake and {throttle} to speed up, to 100 at most."
        ),
        "A driver shows an arrow before changing lane, and lights when braking.",
        "The radar shows the cars and coins beyond the screen.",
        &format!("While paused, {step} runs one tick and {inspect} shows the state as text."),
    ];
    Entry::section("Highway", &points)
}

pub fn records() -> Vec<Entry> {
    let points = [
        "Only one-player games on unchosen chance count.",
        "So a fixed die, a seed, a custom road, the autopilot and stepping do not.",
        "A streak is wins in a row. Leaving a race after its first move ends it.",
        "Best moves is the share of your moves without the coach that were the best.",
        "A highway run that you leave early keeps its score. One with no points is left out.",
        "The daily table has the best run of each day, by the date in UTC.",
    ];
    Entry::section("Records", &points)
}

pub fn settings() -> Vec<Entry> {
    let points = [
        "A change takes effect at once, and is saved.",
        "The arrows, Enter, Esc, the digits and Ctrl-C always keep their meaning.",
        "The settings are also a file that you can edit. The command racegame config says where.",
    ];
    Entry::section("Settings", &points)
}
