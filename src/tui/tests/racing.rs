//! What makes a stage feel like a race: the line-up, the progress bar, passes and the finish.

use super::*;
use std::ops::Range;

fn autopilot_on(number: usize) -> Player {
    Player::new(of_kind(RunKind::Autopilot, stage(number)), RICH, None)
}

impl Player {
    /// The letters of the progress bar, from last place to first.
    pub fn cars_on_the_bar(&mut self) -> String {
        self.screen().lines().nth(1).unwrap().chars().filter(char::is_ascii_alphabetic).collect()
    }

    /// Whether the cells left and right of the large letters in the sky are plain and dark.
    fn has_plate(&mut self, rows: Range<u16>) -> bool {
        let dark = ThemeName::Sunset.load().background.into();
        let buffer = self.buffer();
        let is_dark = |x, y| buffer[(x, y)].bg == dark && buffer[(x, y)].symbol() == " ";
        (0..70).filter(|&x| rows.clone().all(|y| is_dark(x, y))).count() >= 4
    }
}

#[test]
fn the_countdown_introduces_the_rivals_and_then_clears_the_road() {
    let mut player = Player::new(stage(1), SIMPLE, None);
    player.sees("Mabel").sees("bronze").sees("75.0 s").sees("Regina").sees("(o)-(o)");
    player.wait(2500).lacks("Mabel").wait(1000).press("r").lacks("Mabel");
}

#[test]
fn the_progress_bar_has_every_car_in_the_order_of_the_race() {
    let mut player = Player::new(stage(1), RICH, None);
    assert_eq!(player.wait(3100).cars_on_the_bar().len(), "YouMDR".len());
    assert_eq!(player.wait(50_000).cars_on_the_bar(), "YouMDR");
    assert!(player.find("You").0 + 10 < player.find("R").0);
    assert_eq!(autopilot_on(1).wait(45_000).cars_on_the_bar(), "MDRAutopilot");
}

#[test]
fn the_gap_is_in_words() {
    Player::new(stage(1), RICH, None).wait(50_000).sees(" s behind Mabel  4th of 4");
    autopilot_on(1).wait(45_000).sees(" s ahead of Regina  1st of 4");
}

#[test]
fn a_quick_start_is_not_announced_as_a_pass_but_losing_the_lead_is() {
    let mut player = Player::new(stage(1), RICH, None);
    player.press("↑").wait(3000);
    for _ in 0..16 {
        player.wait(250).lacks("passed");
    }
    player.keep_pressing("", "Regina passed you");
}

#[test]
fn a_pass_is_shown_and_heard_only_after_it_has_held() {
    let mut player = Player::with_sound(stage(1), None);
    player.wait(3625).press("↑").keep_pressing("", "3rd of 4").wait(1000).lacks("passed");
    assert!(!player.hears().contains(&Sound::Pass));
    player.keep_pressing("", "You passed Mabel!");
    assert!(player.hears().contains(&Sound::Pass));
}

#[test]
fn large_letters_stand_on_a_plate() {
    let mut player = Player::new(stage(1), RICH, None);
    assert!(player.has_plate(3..8));
    assert!(!player.wait(5000).has_plate(3..8));
    assert!(player.keep_pressing("↑", "Speed 0 ").has_plate(3..8));
    assert!(player.finish_stage().has_plate(1..5));
}

#[test]
fn the_finish_has_one_list_and_no_confetti_for_last_place() {
    let mut player = Player::new(stage(1), RICH, None);
    player.wait(3000).press("↑").wait(60_000);
    while !player.shows("FINISHED!") {
        player.wait(500);
    }
    assert_eq!(player.app.next_wake(), None);
    let (x, y) = player.find("1  Regina");
    let rest = ["2  Dash", "3  Mabel", "4  You"].map(|row| player.find(row));
    assert_eq!(rest, [(x, y + 1), (x, y + 2), (x, y + 3)]);
    player.sees("▸ Next stage");
}

#[test]
fn the_last_stage_offers_another_race() {
    let mut player = Player::new(of_kind(RunKind::Autopilot, stage(12)), RICH, None);
    while !player.shows("FINISHED!") {
        player.wait(5000);
    }
    player.wait(4000).sees("▸ Again").lacks("Next stage");
}

#[test]
fn the_pause_card_leaves_the_keys_for_experts_to_the_help() {
    let mut player = Player::new(stage(1), RICH, None);
    player.wait(4000).press("p").sees("PAUSED").lacks("count").lacks("step").lacks("state");
    player.resize(200, 50).press("?").sees("t moves it on by 1/40 s");
}

#[test]
fn a_replay_has_the_rivals_and_the_place() {
    let mut player = Player::new(Route::Replay(fixture("coast"), None), RICH, None);
    assert_eq!(player.press("9").sees("ahead of Regina  1st of 4").cars_on_the_bar(), "MDRAda");
}
