//! The rules as the help page tells them.

use crate::setup::{DiceSetup, Players};
use crate::store::records::STAR_MARKS;
use crate::tui::action::Action::{Boost, Down, Ghost, Inspect, Left, Right, Step, TakeOver, Up};
use crate::tui::cast::Character;
use crate::tui::keymap::Keymap;
use crate::tui::look::Camera;
use crate::tui::widgets::page::Entry;

pub fn dice_points(setup: &DiceSetup) -> Vec<String> {
    let track = setup.track();
    let mut points = vec![
        format!("Be the first to reach spot {}.", track.length()),
        "A regular move goes as far as your roll.".to_owned(),
        "Double or nothing goes twice an odd roll, and nowhere on an even one.".to_owned(),
        match (setup.players, setup.rival) {
            (Players::Two, _) => "Both players choose before either die is rolled.".to_owned(),
            (_, Some(rival)) => Character::of(rival).habit(),
            _ => "The computer rolls after you, and always makes a regular move.".to_owned(),
        },
        "If both cars finish in the same round, it's a tie.".to_owned(),
    ];
    if track.has_jumps() {
        points.insert(
            3,
            "Land on a ramp (/) or on oil (@), and you go to the spot that it names.".to_owned(),
        );
    }
    points
}

pub fn dice(setup: &DiceSetup) -> Vec<Entry> {
    let mut entries = vec![Entry::Heading("Dice race")];
    entries.extend(dice_points(setup).into_iter().map(Entry::Point));
    let track = setup.track();
    if track.has_jumps() {
        let jumps: Vec<_> = track.jumps().map(|[start, end]| format!("{start}→{end}")).collect();
        entries.push(Entry::Point(format!("The jumps: {}.", jumps.join(", "))));
    }
    entries
}

pub fn cup() -> Vec<Entry> {
    let [two, three] = STAR_MARKS;
    let points = [
        "Beat five rivals in order, each on a home track with ramps and oil.",
        "The first to two wins takes the match. A tie is run again, and a loss costs only that match.",
        "Every move is saved. A race that you leave goes on from where it was.",
        &format!(
            "A match gives a star for the win, one for calls marked {two}% or more, and one for {three}%."
        ),
        "A call counts for as much of the chance to win as hung on it. With the coach, it earns nothing.",
        "One race, and a race for two, are only for fun.",
    ];
    Entry::section("The cup", &points)
}

fn driving(keymap: &Keymap, camera: Camera) -> String {
    let [up, down, left, right] = [Up, Down, Left, Right].map(|action| keymap.name(action));
    let [one, other, brake, throttle] =
        if camera == Camera::Side { [up, down, left, right] } else { [left, right, down, up] };
    format!(
        "{one} and {other} change lane. Hold {brake} to brake and {throttle} to speed up, to 100 at most."
    )
}

pub fn highway(keymap: &Keymap, camera: Camera) -> Vec<Entry> {
    let [step, inspect] = [Step, Inspect].map(|action| keymap.name(action));
    let points = [
        "Touch another car and the run is over.",
        "You have 60 seconds. Coins give points and more time.",
        "A coin loses worth as it ages, so speed pays. Later coins give less time.",
        &driving(keymap, camera),
        "A driver shows an arrow before changing lane, and lights when braking.",
        "The radar shows the cars and coins beyond the screen.",
        &format!("While paused, {step} runs one tick and {inspect} shows the state as text."),
    ];
    Entry::section("Highway", &points)
}

pub fn tour(keymap: &Keymap, camera: Camera) -> Vec<Entry> {
    let points = [
        "Reach the finish as soon as you can. A finish opens the next stage, and a quick one wins a medal.",
        &driving(keymap, camera),
        "Pull out late from behind a car, or pass between two, for a near miss. Each car pays once.",
        "Near misses and coins fill the boost. Near misses within three seconds make a chain, which pays more.",
        &format!(
            "{} lights the boost, for a speed of 150. It burns until it is empty or you brake.",
            keymap.name(Boost)
        ),
        "A crash costs about three seconds, and the boost.",
        "The traffic is the same every time, so a stage can be learned.",
        &format!(
            "Your best run drives along as a ghost, which touches nothing. {} hides it.",
            keymap.name(Ghost)
        ),
    ];
    Entry::section("The tour", &points)
}

pub fn replay(keymap: &Keymap) -> Vec<Entry> {
    let points = [
        "The timeline marks coins ($), near misses (!) and crashes (X). A click goes there.",
        "A digit jumps to so many tenths of the way. Scrolling goes by ticks.",
        &format!(
            "{} takes the wheel from this moment, for practice that does not count.",
            keymap.name(TakeOver)
        ),
        &format!("{} races this run's ghost from the start.", keymap.name(Ghost)),
    ];
    Entry::section("Replay", &points)
}

pub fn records() -> Vec<Entry> {
    let points = [
        "Only one-player games on unchosen chance count.",
        "So a fixed die, a seed, a custom road, the autopilot and stepping do not.",
        "A streak is wins in a row. Leaving a race after its first move ends it.",
        "Best moves is the share of your moves without the coach that were the best.",
        "A highway run that you leave early keeps its score. One with no points is left out.",
        "The daily table has the best run of each day, by the date in UTC.",
        "A run marked ▸ has its recording, and can be watched or raced.",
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
