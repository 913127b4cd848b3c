//! When the throttle stays down without its key, and what lifts it.

use super::highway::{driving, empty_road};
use super::*;

/// The classic highway at speed 0, which leaves room to see how long the throttle is down.
fn at_rest() -> Player {
    let mut player = driving(empty_road());
    player.hold("←", 250, 1500).wait(1000).sees("Speed 0 ");
    player
}

/// The first stage at the start, seen from behind.
fn on_the_tour() -> Player {
    let mut player = Player::new(stage(1), RICH, None);
    player.wait(3100).sees("Speed 50");
    player
}

#[test]
fn a_held_throttle_stays_down_through_any_other_key() {
    for delay in [250, 500, 660] {
        for other in ["↓", "↑", " ", "x"] {
            at_rest().hold("→", delay, 1000).press(other).wait(2500).sees("Speed 100");
        }
    }
}

#[test]
fn the_brake_lifts_a_locked_throttle() {
    let mut player = at_rest();
    player.hold("→", 250, 1000).press("↓").wait(2500).press("←").wait(2000).sees("Speed 90");
    player.press("↓").wait(2000).sees("Speed 90");
}

#[test]
fn steering_does_not_lock_a_throttle_that_was_tapped_or_let_go() {
    at_rest().press("→").wait(100).press("↓").wait(3000).sees("Speed 10 ");
    at_rest().hold("→", 250, 1000).wait(200).press("↓").wait(3000).sees("Speed 49");
}

#[test]
fn a_throttle_held_in_the_countdown_outlasts_a_turn_there_and_a_tap_does_nothing() {
    let counting =
        || Player::new(highway(Settings { countdown: 120, ..empty_road() }), SIMPLE, None);
    counting().hold("→", 500, 2000).press("↓").wait(3000).sees("Speed 100");
    for pedal in ["→", "←"] {
        counting().wait(2950).press(pedal).press("↓").wait(3000).sees("Speed 50");
    }
}

#[test]
fn a_pause_lifts_a_locked_throttle_except_on_the_tour() {
    let mut classic = at_rest();
    classic
        .hold("→", 250, 1000)
        .press("↓")
        .sees("Speed 40")
        .press("pp")
        .wait(3000)
        .sees("Speed 40");
    on_the_tour().press("↑").press("pp").wait(900).wait(1300).sees("Speed 100");
}

#[test]
fn on_the_tour_one_press_lasts_through_a_crash_until_the_brake() {
    let mut player = on_the_tour();
    player.press("↑").wait(1300).sees("Speed 100");
    player.keep_pressing("", "Speed 0 ").keep_pressing("", "Speed 100");
    on_the_tour().press("↑").wait(250).press("↓").wait(1500).sees("Speed 50");
}

#[test]
fn on_the_tour_a_sign_names_the_throttle_after_the_brake_has_lifted_it() {
    let mut player = on_the_tour();
    player.press("↑").wait(500).lacks("Coasting");
    player.press("↓").wait(1200).sees("Coasting: press ↑ to speed up");
    player.press("v").sees("Coasting: press → to speed up");
    player.press("→").wait(50).lacks("Coasting");
}

#[test]
fn on_the_tour_a_press_in_the_countdown_is_enough() {
    Player::new(stage(1), RICH, None).wait(1000).press("↑").wait(3400).sees("Speed 100");
    Player::new(stage(1), RICH, None).wait(1000).press("↑↓").wait(3400).sees("Speed 50");
}

#[test]
fn a_locked_throttle_outlasts_a_change_of_camera() {
    on_the_tour().press("↑v").wait(1300).sees("Speed 100");
}

#[test]
fn a_release_lifts_the_throttle_on_the_tour_unless_it_came_with_its_press() {
    on_the_tour().press("↑").wait(250).release("↑").wait(1300).sees("Speed 60");
    let mut behind_conpty = Player { held_keys: HeldKeys::new(true), ..on_the_tour() };
    behind_conpty.press("↑").release("↑").wait(1300).sees("Speed 100");
}

#[test]
fn a_throttle_whose_release_would_be_missed_is_lifted() {
    for keys in ["v", "pp"] {
        let mut player = Player { held_keys: HeldKeys::new(true), ..on_the_tour() };
        player.press("↑").wait(250);
        for key in keys.chars().map(String::from) {
            player.press(&key).release(&key);
        }
        player.release("↑").wait(2000).sees("Speed 60");
    }
}
