//! Watching a run, practising from it, racing it and sharing it.

use super::*;
use crate::profile::records::{DriveUpdate, TableId, Update};

fn watching(name: &str) -> Player {
    Player::new(Route::Replay(fixture(name), None), RICH, None)
}

#[test]
fn a_replay_pauses_steps_skips_and_changes_speed() {
    let mut player = watching("coast");
    player.wait(1000).sees(" 1.0 / 45.4").press("↑↑↑↑").sees("8x").wait(1000).sees(" 9.0 /");
    player
        .press("↓↓↓↓↓↓")
        .sees("1/4x")
        .wait(2000)
        .sees(" 9.5 /")
        .press(" ")
        .wait(900)
        .sees(" 9.5 /");
    assert_eq!(player.app.next_wake(), None);
    player.press("tttt").sees(" 9.6 /").press("→→←").sees("11.6 /").press("5").sees("22.7 /");
    player.press("9→→→").sees("FINISHED! Time: 45.400, medal: gold").press("⏎").sees(" 0.0 /");
}

#[test]
fn a_seek_shows_what_playing_on_would_have() {
    let (mut played, mut sought) = (watching("works"), watching("works"));
    played.wait(14_000).press("p");
    sought.press("p9←0").press(&"→".repeat(7));
    assert_eq!(played.buffer(), sought.buffer());
}

#[test]
fn a_click_on_a_mark_goes_to_its_moment() {
    let mut player = watching("rain");
    player.press("p").sees("$").sees("!").click("X").press("p").wait(1200).sees("Speed 0 ");
}

#[test]
fn practice_starts_at_that_moment_and_leaves_nothing() {
    let mut player = watching("coast");
    player.press("p5x").sees(" 22.7 ").sees("Practice").wait(5000).press("r").sees(" 22.7 ");
    player.finish_stage().sees("Did not count: practice").press("⎋").sees("22.7 / 45.4");
    assert_eq!(player.stored, Records::default());
}

#[test]
fn a_challenge_names_its_rival_and_the_winner_and_a_stage_counts() {
    let mut player = watching("coast");
    player.press("g").sees("To beat: Ada, 45.400 s").finish_stage().sees("Ada wins by ");
    assert_eq!(player.stored.stage(&Stage::tour()[0]).unwrap().name, "Player");
}

#[test]
fn a_challenge_on_a_daily_road_is_that_days_game() {
    for (today, streak) in [(TODAY, 1), (date(2027, 1, 14), 0)] {
        let mut player = watching("daily");
        player.today = today;
        player
            .wait(1)
            .press("g")
            .sees("To beat: Ada")
            .wait(200_000)
            .sees("Ada wins by ")
            .sees("pts behind Ada");
        assert_eq!(player.lacks("Did not count").stored.daily_streak(today).current, streak);
    }
}

#[test]
fn the_shared_message_holds_the_very_run() {
    let mut player = Player::new(stage(1), RICH, None);
    player.finish_stage().press("c").sees("Send this to a friend");
    let message = player.clipboard.clone();
    let best = player.stored.stage(&Stage::tour()[0]).unwrap();
    assert!(message.starts_with(&format!("Player drove Sunrise Coast in {} s.", best.time)));
    assert_eq!(
        Recording::from_text(&message).ok(),
        player.stored.recording(best.replay.as_ref().unwrap())
    );
}

#[test]
fn a_row_of_the_records_is_watched_or_raced_if_it_has_a_recording() {
    let mut player = Player::at_menu();
    player.press("{Classic highway}⏎").find_a_coin().wait(90_000);
    let board = TableId::of(&Settings::default());
    let mut older = player.stored.entries(&board)[0].clone();
    let points = format!("{} points", older.score);
    (older.score, older.replay) = (1, None);
    let Settings { lanes, difficulty, .. } = Settings::default();
    player.stored.add(&Update::Drive(DriveUpdate::Run { lanes, difficulty, entry: older }));
    player
        .click("Watch")
        .sees(&points)
        .press("⎋")
        .sees("Final score")
        .press("⎋{Records}{Classic highway}⏎⏎")
        .sees(&points);
    player.press("⎋⏎→⏎").sees(&format!("To beat: Player, {points}")).wait(90_000).sees("You tie");
    player.press("⎋↓⏎").sees("This run has no recording").press("⏎").lacks("no recording");
}

#[test]
fn a_run_is_in_the_records_from_its_first_coin() {
    let mut player = Player::at_menu();
    player.press("{Classic highway}⏎").find_a_coin().lacks("Best");
    assert_eq!(player.stored.entries(&TableId::of(&Settings::default())).len(), 1);
}
