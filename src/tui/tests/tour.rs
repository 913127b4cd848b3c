//! The map, a stage, its ghost, and what a finish does to the records.

use super::*;
use crate::highway::tour::Time;

impl Player {
    /// Taps the throttle in one lane, through crash after crash.
    pub fn finish_stage(&mut self) -> &mut Self {
        let throttle = if self.screen().contains("↑↓ speed") { "↑" } else { "→" };
        for _ in 0..150 {
            if self.press(throttle).screen().contains("FINISHED!") {
                break;
            }
            self.wait(1000);
        }
        self.wait(4000).sees("FINISHED!")
    }

    fn best_time(&self, number: usize) -> Option<Time> {
        Some(self.stored.stage(&Stage::tour()[number - 1])?.time)
    }
}

#[test]
fn a_finish_opens_the_next_stage_and_only_that() {
    let mut player = Player::at_menu();
    player
        .press("{The tour}2⏎")
        .sees("Finish stage 1 first")
        .press("1⏎")
        .sees("Stage 1: Sunrise Coast");
    player
        .finish_stage()
        .sees("No medal")
        .sees("s short of bronze")
        .sees("Next: stage 2, Convoy Desert");
    let time = player.best_time(1).unwrap().to_string();
    player.sees(&time).press("⏎").sees("Stage 2: Convoy Desert").press("⎋→→⏎");
    player.sees(&time).sees("▸ 2  Convoy Desert   ").sees("3  Cone Valley    locked");
    player.lacks("Finish stage").press("⎋").sees("Classic race");
}

#[test]
fn the_first_stage_teaches_the_keys_of_the_camera_in_use() {
    let mut player = Player::new(stage(1), RICH, None);
    player
        .wait(3600)
        .sees("Hold ↑ to speed up. ←→ change lane.")
        .press("v")
        .sees("Hold → to speed up. ↑↓");
    Player::new(stage(1), SIMPLE, None).wait(3600).sees("Hold → to speed up.");
}

#[test]
fn the_best_run_comes_back_as_a_ghost_with_splits() {
    let mut player = Player::new(stage(1), SIMPLE, None);
    player.lacks("Ghost").finish_stage().sees("new best");
    let best = player.best_time(1);
    // The short countdown, and then no key: slower than the ghost.
    player.press("r").wait(1200).sees("level with").wait(3000).sees("s behind ");
    assert!(player.cars_on_the_bar().contains('G'));
    assert!(!player.press("g").cars_on_the_bar().contains('G'));
    assert_eq!(player.settings, "ghost = false\n");
    player.keep_pressing("", "Split 1: ").sees("s slower").press("r").lacks("Ghost");
    assert_eq!(player.best_time(1), best);
}

#[test]
fn space_spends_the_boost_that_coins_gave() {
    let mut player = Player::new(stage(1), RICH, None);
    player.wait(3100).press(" ").wait(100).sees("Speed 50").keep_pressing("↑", "Boost ■■");
    player.press(" ").wait(450).sees("BOOST").sees("Speed 150").wait(1000).lacks("BOOST");
}

#[test]
fn a_closed_lane_is_signed_and_a_crash_does_not_end_the_run() {
    let mut player = Player::new(stage(3), RICH, None);
    player.wait(3100).press("←").keep_pressing("↑", "YOUR LANE ENDS │X│↑│↑│↑│ in 190");
    player.keep_pressing("↑", "Speed 0 ").wait(3000).lacks("Speed 0 ").lacks("Again");
}

#[test]
fn a_stage_that_goes_nowhere_ends_with_no_record() {
    let mut player = Player::new(stage(2), RICH, None);
    player.wait(3100).hold("↓", 30, 2000).wait(140_000).sees("s left to finish").wait(10_000);
    player.sees("TIME UP!").sees("No finish, so no record").lacks("Next stage");
    assert_eq!(player.best_time(2), None);
}

#[test]
fn a_restart_after_midnight_keeps_its_day_and_adds_nothing_to_the_streak() {
    let mut player = Player::at_menu();
    player.resize(80, 30).press("{Classic highway}«Road»→⏎").sees("2027-01-13").today =
        date(2027, 1, 14);
    player.wait(200_000).press("r").sees("2027-01-13");
    assert_eq!(player.stored.daily_streak(player.today).current, 1);
}

#[test]
fn passing_a_rival_changes_the_place_and_the_finish_shows_the_order() {
    let mut player = Player::new(of_kind(RunKind::Autopilot, stage(1)), SIMPLE, None);
    player.wait(3000).keep_pressing("", "1st of 4");
    player.wait(60_000).sees("1 Autopilot").sees("2 Regina").sees("Gold medal!");
    Player::new(stage(1), SIMPLE, None).wait(20_000).sees("4th of 4");
}

#[test]
fn a_sixth_pause_or_a_list_of_the_cars_makes_a_run_practice() {
    let paused = |times| {
        let mut player = Player::new(stage(1), SIMPLE, None);
        player.wait(3100);
        for _ in 1..times {
            player.press("pp").wait(1000);
        }
        player.press("p");
        player
    };
    let mut fair = paused(5);
    fair.sees("Pause 5 of 5").press("p").finish_stage();
    assert!(fair.best_time(1).is_some());
    for (times, keys, reason) in [(6, "", "too many pauses"), (1, "ii", "you listed the cars")] {
        let mut player = paused(times);
        player.press(keys).sees(reason).press("p").finish_stage().sees(reason);
        assert_eq!(player.best_time(1), None);
    }
}

#[test]
fn the_daily_stage_is_kept_by_its_day() {
    let mut player = Player::new(Route::Title, SIMPLE, None);
    player.press("{Today}{Daily stage}").sees(&Stage::daily(TODAY).title).finish_stage();
    assert!(player.stored.stage(&Stage::daily(TODAY)).is_some());
    assert!(player.stored.stage(&Stage::daily(date(2027, 1, 14))).is_none());
}
