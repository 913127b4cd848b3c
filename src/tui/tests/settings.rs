//! The settings screen, and what it saves.

use super::*;

const KEYS: &str = "7↓↓↓↓↓↓↓↓⏎";
const TO_PAUSE: &str = "↓↓↓↓↓↓";

#[test]
fn a_name_is_typed_with_any_letters_and_goes_on_the_runs() {
    let mut player = Player::at_menu();
    player.press("7⏎⌫⌫⌫⌫⌫⌫⏎").sees("must have 1 to 24").press("Zoë q?1 ⏎");
    assert_eq!(player.settings, "name = \"Zoë q?1\"\n");
    player.press("⏎xx⎋").lacks("xx").resize(80, 30).press("⎋2⏎").sees("Zoë q?1 takes the wheel");
}

#[test]
fn switches_take_effect_at_once() {
    let mut player = Player::at_menu();
    assert!(player.press("7↓↓↓↓→↓→").screen().is_ascii());
    player.click("Mouse").click("Mouse").press("⎋⏎5⏎2").sees("Computer 5/20");
    assert_eq!(player.settings, "animation = false\nascii = true\nmouse = false\n");
}

#[test]
fn a_new_key_works_and_the_hints_and_the_help_name_it() {
    let mut player = Player::at_menu();
    player.press(KEYS).press(TO_PAUSE).press("⏎").sees("press a key").press("X");
    assert_eq!(player.settings, "[keys]\npause = [\"x\"]\n");
    player
        .press("↓↓↓↓↓⏎u⎋⎋2⏎")
        .sees("x pause")
        .press("p")
        .lacks("PAUSED")
        .press("x")
        .sees("u step");
    player.press("?").sees("While paused, u runs");
}

#[test]
fn a_clash_is_shown_and_settled() {
    let mut player = Player::at_menu();
    player
        .press(KEYS)
        .press(TO_PAUSE)
        .press("⏎r")
        .sees("r is \"restart\", which would get p")
        .press("⎋");
    assert_eq!(player.settings, "");
    player.press("⏎r⏎⎋⎋⏎⏎").sees("r pause").sees("p restart");
}

#[test]
fn the_keys_that_reach_every_screen_cannot_be_given_away() {
    let mut player = Player::at_menu();
    player
        .press(KEYS)
        .press("⏎⏎")
        .sees("Enter is always")
        .press("↓")
        .sees("↓ is always")
        .press("3")
        .sees("digits");
    player.press("e").sees("e, ↑").press("⎋⎋↓↓↑").sees("▸ 2");
}

#[test]
fn a_preset_moves_the_letters_and_the_defaults_bring_them_back() {
    let mut player = Player::at_menu();
    player
        .press("7↓↓↓↓↓↓↓→")
        .sees("AZERTY")
        .sees("a quit")
        .press("↓↓⏎")
        .sees("Do it again")
        .sees("AZERTY");
    player.press("⏎").sees("QWERTY").sees("q quit");
}

#[test]
fn the_highway_form_is_clicked_and_saved() {
    let mut player = Player::at_menu();
    player.click("Highway").click("◂").sees("◂   4    ▸").press("↓→");
    assert_eq!(player.settings, "[highway]\nlanes = 4\ndifficulty = \"hard\"\n");
}

#[test]
fn the_preview_follows_the_theme_the_graphics_and_the_camera() {
    let mut player = Player::at_menu();
    let mut pictures = Vec::new();
    for keys in ["7", "↓→", "↓↓→", "↑→"] {
        let buffer = player.press(keys).buffer();
        let picture: Vec<_> =
            Rect::new(40, 1, 40, 22).positions().map(|at| buffer[at].clone()).collect();
        assert!(!pictures.contains(&picture), "{keys}");
        pictures.push(picture);
    }
    assert_eq!(
        player.settings,
        "theme = \"daylight\"\ncamera = \"chase\"\ngraphics = \"simple\"\n"
    );
}
