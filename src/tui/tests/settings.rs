//! The settings screen, and what it saves.

use super::*;

const KEYS: &str = "{Settings}{Keys}";
const TO_PAUSE: &str = "«Pause»";

#[test]
fn a_name_is_typed_with_any_letters_and_goes_on_the_runs() {
    let mut player = Player::at_menu();
    player.press("{Settings}⏎⌫⌫⌫⌫⌫⌫⏎").sees("must have 1 to 24").press("Zoë q?1 ⏎");
    assert_eq!(player.settings, "name = \"Zoë q?1\"\n");
    player
        .press("⏎xx⎋")
        .lacks("xx")
        .resize(80, 30)
        .press("⎋{Classic highway}⏎")
        .sees("Zoë q?1 takes the wheel");
}

#[test]
fn switches_take_effect_at_once() {
    let mut player = Player::at_menu();
    assert!(player.press("{Settings}«Animation»→↓→").screen().is_ascii());
    player.click("Mouse").click("Mouse").press("⎋⏎5⏎2").sees("Computer 5/20");
    assert_eq!(player.settings, "animation = false\nascii = true\nmouse = false\n");
}

#[test]
fn a_new_key_works_and_the_hints_and_the_help_name_it() {
    let mut player = Player::at_menu();
    player.press(KEYS).press(TO_PAUSE).press("⏎").sees("press a key").press("B");
    assert_eq!(player.settings, "[keys]\npause = [\"b\"]\n");
    player
        .press("↓↓↓↓↓⏎u⎋⎋{Classic highway}⏎")
        .sees("b pause")
        .press("p")
        .lacks("PAUSED")
        .press("bu")
        .sees("u step");
    player.press("?").sees("paused, u moves");
}

#[test]
fn a_clash_is_shown_and_settled() {
    let mut player = Player::at_menu();
    player
        .press(KEYS)
        .press(TO_PAUSE)
        .press("⏎r")
        .sees("r is \"Restart\", which would get p")
        .press("⎋");
    assert_eq!(player.settings, "");
    player.press("⏎r⏎⎋⎋⏎⏎").sees("r pause").sees("p restart");
}

#[test]
fn a_key_that_two_actions_share_is_settled_with_both() {
    let mut player = Player::at_menu();
    player.press(KEYS).press(TO_PAUSE).press("⏎v").sees("\"Review\"").sees("\"Camera\"").press("⏎");
    assert_eq!(player.settings, "[keys]\npause = [\"v\"]\nreview = [\"p\"]\ncamera = [\"p\"]\n");
    player.press(&"↓".repeat(24)).sees("↑ more").lacks("↓ more").sees("Take over").lacks("_");
}

#[test]
fn a_name_can_be_pasted_and_a_stray_click_does_not_lose_it() {
    let mut player = Player::at_menu();
    player.resize(40, 14).press("{Settings}⏎").app.paste(&"漢字".repeat(8));
    player.sees("字 _").click("Theme").click("Enter keep");
    assert_eq!(player.settings, format!("name = \"Player{}\"\n", "漢字".repeat(8)));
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
        .press("{Settings}«Keyboard»→")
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
    player.click("Classic highway").click("◂").sees("◂    4    ▸").press("↓→");
    assert_eq!(player.settings, "[highway]\nlanes = 4\ndifficulty = \"hard\"\n");
}

#[test]
fn the_preview_follows_the_theme_the_graphics_and_the_camera() {
    let mut player = Player::at_menu();
    let mut pictures = Vec::new();
    for keys in ["9", "↓→", "↓↓←", "↑→"] {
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
