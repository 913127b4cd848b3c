//! What a player sees, hears and presses in a corner.

use super::*;

/// On stage 7 at full throttle, sliding in the first corner, which turns left.
fn sliding(display: DisplayOptions, throttle: &str) -> Player {
    let mut player = Player::new(stage(7), display, None);
    player.keep_pressing(throttle, "Sliding");
    player
}

#[test]
fn the_first_stage_with_corners_is_open_from_the_start() {
    let mut player = Player::at_menu();
    player.press("{The tour}8⏎").sees("Finish stage 7 first");
    player.press("7⏎").sees("Stage 7: Rolling Hills");
}

#[test]
fn a_corner_is_called_far_ahead_from_either_camera() {
    let mut player = Player::new(stage(7), RICH, None);
    // At a speed of 150, a car takes over 2.5 s for this distance.
    player.keep_pressing("↑", "◂◂ LEFT in 160, limit 80");
    player.press("v").sees("▲▲ LEFT");
}

#[test]
fn the_first_stage_teaches_the_slide_and_then_the_catch() {
    let mut player = Player::new(stage(7), RICH, None);
    player.keep_pressing("↑", "you SLIDE outward").keep_pressing("↑", "To CATCH a slide");
}

#[test]
fn a_slide_names_the_key_that_catches_it() {
    sliding(RICH, "↑")
        .sees("← catches")
        .press("←")
        .wait(50)
        .lacks("Sliding")
        .sees("LEFT, limit 80");
    sliding(SIMPLE, "→").sees("↑ catches");
}

#[test]
fn the_exit_shows_the_boost_that_the_slides_have_won() {
    sliding(RICH, "↑").keep_pressing("↑", "BOOST +");
}

#[test]
fn the_tyres_squeal_only_while_the_car_slips() {
    let mut player = Player::with_sound(stage(7), None);
    assert!(!player.keep_pressing("↑", "LEFT in  10").hears().contains(&Sound::Squeal));
    assert!(player.keep_pressing("↑", "Sliding").wait(400).hears().contains(&Sound::Squeal));
}

#[test]
fn a_slide_is_painted_in_every_view() {
    let picture = |keys| sliding(RICH, "↑").press(keys).resize(60, 16).wait(400).picture();
    insta::assert_snapshot!("from_behind", picture(""));
    insta::assert_snapshot!("from_the_side", picture("v"));
    insta::assert_snapshot!("in_glyphs", sliding(SIMPLE, "→").wait(400).screen());
}

#[test]
fn the_finish_says_where_the_time_went() {
    let mut player = Player::new(stage(8), RICH, None);
    player.finish_stage().sees("more crashes").sees("s lost in corner");
}
