//! What keys and clicks do, and what the screens say of them.

use crossterm::event::KeyModifiers;

use super::highway::{driving, empty_road};
use super::*;

#[test]
fn a_click_does_what_is_under_it() {
    let mut player = Player::at_menu();
    player.click("Classic race").click("Enter starts").click("2 Double").wait(2000).sees("Round 2");
    player.click("p pause").sees("PAUSED").click("You roll").sees("PAUSED");
    player.click("Menu").sees("Quick rally").click("Start here").sees("Quick rally");
}

#[test]
fn the_wheel_scrolls_lists_and_never_steers() {
    let mut player = Player::at_menu();
    player.app.wheel(1);
    player.sees("▸ 2 Season");
    let mut player = driving(empty_road());
    player.wait(1000).app.wheel(1);
    assert_eq!(player.wait(100).lane(), 0);
}

#[test]
fn a_held_enter_never_passes_an_ending_and_a_fresh_one_does() {
    for (key, delay, animated) in [("⏎", 250, true), ("⏎", 660, false), (" ", 500, true)] {
        let mut player = Player::new(fixed_race(20), DisplayOptions { animated, ..RICH }, None);
        player.hold(key, delay, 5000).sees("It's a tie").sees("tied 1");
        player.wait(300).press(key).sees("You 0/20");
    }
    let mut player = Player::new(fixed_race(20), DisplayOptions { animated: false, ..RICH }, None);
    player.press("⏎").wait(400).hold("⏎", 660, 3000).sees("It's a tie");
}

#[test]
fn someone_who_keeps_tapping_enter_gets_past_an_ending() {
    let mut player = Player::new(fixed_race(20), DisplayOptions { animated: false, ..RICH }, None);
    for _ in 0..5 {
        player.press("⏎").wait(300);
    }
    player.sees("You 0/20");
}

#[test]
fn russian_letters_act_as_the_latin_keys_in_their_places() {
    assert!(
        Player::racing(4).press("Ы").sees("▸2").press("з").sees("PAUSED").press("й").app.has_quit()
    );
}

#[test]
fn after_steering_with_letters_q_and_r_ask_first() {
    let mut player = driving(empty_road());
    player.wait(1000).press("sqqr").sees("Quit the game?").press("⏎").wait(1500).sees("Time 59");
    player.press("rrq").sees("Start again?").press("→⏎").sees("Time 60");
    assert!(!player.app.has_quit() && player.press("↓q").app.has_quit());
    assert!(driving(empty_road()).press("dq→⏎").app.has_quit());

    let mut player = driving(empty_road());
    player.press("d").app.key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL));
    assert!(player.app.has_quit());
}

/// An empty road, on a terminal that has reported the real release of an arrow.
fn with_releases() -> Player {
    let mut player = driving(empty_road());
    player.press("↑").wait(50).release("↑");
    player
}

#[test]
fn with_releases_a_pedal_is_down_from_press_to_release() {
    let mut player = with_releases();
    player.press("←").wait(500).press("↓").wait(50).release("↓").wait(200).sees("Speed 20");
    player.press("→").wait(100).release("→").wait(25).release("←").wait(1000).sees("Speed 23");
}

#[test]
fn a_release_that_comes_with_its_press_is_no_evidence() {
    for mut player in [driving(empty_road()), with_releases()] {
        player.press("←").release("←").wait(1000).sees("Speed 40");
    }
    driving(empty_road()).press("↓").release("↓").press("←").wait(2000).sees("Speed 40");
}

#[test]
fn the_release_of_an_arrow_says_nothing_of_the_letters() {
    with_releases().press("a").wait(2000).sees("Speed 40");
}

#[test]
fn a_pedal_is_lifted_by_a_release_that_names_another_character() {
    for (press, release) in [("D", "d"), ("d", "в"), ("d", ".")] {
        let mut player = driving(empty_road());
        player.press("w").wait(50).release("w").press(press).wait(500).release(release);
        player.wait(1000).sees("Speed 70");
    }
}

#[test]
fn on_windows_the_first_key_is_held_until_its_release() {
    let mut player = Player { held_keys: HeldKeys::new(true), ..driving(empty_road()) };
    player.press("←").wait(750).release("←").wait(1000).sees("Speed 20");
}

#[test]
fn a_pause_or_a_look_away_lifts_the_pedal() {
    let lifts: [fn(&mut Player); 2] = [
        |player| _ = player.press("p").release("←"),
        |player| {
            player.held_keys.reset();
            player.app.hide();
        },
    ];
    for lift in lifts {
        let mut player = with_releases();
        lift(player.press("←").wait(250));
        player.press("p").wait(3000).sees("Speed 40");
    }
}

#[test]
fn ctrl_c_quits_on_every_layout() {
    for (letter, quits) in "cсψבؤแъ".chars().map(|c| (c, true)).chain([('x', false), ('ö', false)])
    {
        let mut player = Player::at_menu();
        player.app.key(KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL));
        assert_eq!(player.app.has_quit(), quits, "{letter}");
    }
}
