//! The daily games, and the Today screen.

use super::*;
use crate::rival::Rival;

fn daily_rally() -> Route {
    Route::DailyRally(TODAY, crate::dice::Help::None)
}

#[test]
fn the_first_attempt_at_the_daily_rally_resumes_and_is_the_only_one_that_counts() {
    let mut player = Player::new(Route::Title, STILL, None);
    player
        .press("{Today}")
        .sees("Streak: 0 days")
        .sees("within 6 h")
        .press("⏎c")
        .sees("no coach")
        .lacks_coach();
    let before = player.press("1⏎2⏎r").screen();
    let mut later = player.relaunched(daily_rally());
    assert_eq!(
        later.screen().lines().take(16).collect::<Vec<_>>(),
        before.lines().take(16).collect::<Vec<_>>()
    );
    later.keep_pressing("⏎", "Daily streak: 1 day").press("c");
    assert!(later.clipboard.starts_with("racegame daily rally, 2027-01-13"));
    let first = later.stored.rally.clone();
    later
        .press("⎋r")
        .sees("Practice")
        .play_best(rally::against(crate::rival::Rival::Champion).contest(20_270_113).unwrap())
        .sees("Did not count: practice");
    later.press("⎋").sees(", gave away ").sees("13*").press("⏎").sees("Daily streak");
    assert_eq!(later.stored.rally, first);
}

#[test]
fn the_calendar_opens_past_days_which_add_nothing_to_the_streak() {
    let mut player = Player::new(Route::Today, STILL, None);
    player
        .press("→")
        .sees("Today, 2027-01-13")
        .press("⇞")
        .sees("December 2026")
        .press("⇟←")
        .sees("2027-01-12");
    player
        .press("⏎")
        .keep_pressing("⏎", "A past day")
        .press("⎋")
        .sees("12*")
        .sees("Streak: 0 days");
    player
        .press("{Daily stage}")
        .finish_stage()
        .sees("A past day")
        .press("⎋")
        .sees("best: ")
        .sees("Streak: 0 days")
        .click(" 4 ")
        .sees("2027-01-04");
    assert_eq!(player.stored.rally.score(Rival::Champion), [0, 0]);
    assert!(player.stored.daily_stages.is_empty());
}

#[test]
fn starting_any_of_todays_games_counts_for_the_streak() {
    for game in ["{Today}1", "{Today}2", "{Today}3", "{Classic highway}«Road»→⏎"] {
        let mut player = Player::new(Route::Title, STILL, None);
        player.press(game).wait(3500).press("q");
        player.relaunched(Route::Today).sees("Streak: 1 day · longest 1");
    }
}

#[test]
fn a_past_days_road_keeps_its_result_for_that_day_alone() {
    // On the road of the 10th, no key at all takes a coin.
    let day = date(2027, 1, 10);
    let mut player = Player::new(
        Route::Drive(HighwaySetup::named("Player", Road::Daily(day)), None),
        STILL,
        None,
    );
    player.wait(90_000).relaunched(Route::Today).sees("10*").sees("Streak: 0 days");
    assert!(player.stored.daily_road(day).is_some());
    assert!(player.stored.tables().iter().all(|(_, runs)| runs.is_empty()));
}

#[test]
fn today_changes_at_midnight_and_a_key_for_yesterday_starts_nothing() {
    let mut player = Player::new(Route::Today, STILL, None);
    player.press("⏎").keep_pressing("⏎", "Daily streak").press("⎋").sees(", gave away ");
    player.today = TODAY.tomorrow().unwrap();
    player.wait(1).press("⏎").sees("Today, 2027-01-14").lacks(", gave away ");
    assert_eq!(player.stored.rally.daily.len(), 1);
}

#[test]
fn a_second_windows_attempt_does_not_count_and_is_not_shared_as_the_days() {
    let mut first = Player::new(daily_rally(), STILL, None);
    let mut second = Player::new(daily_rally(), STILL, None);
    first.press("2").keep_pressing("⏎", "Daily streak");
    second.stored = first.stored.clone();
    second.press("1").sees("this attempt does not count");
    second.keep_pressing("⏎", "Did not count: another window played first").press("c");
    assert!(!second.clipboard.contains("daily rally"), "{}", second.clipboard);
    assert_eq!(second.stored.rally, first.stored.rally);
}

#[test]
fn saved_answers_that_cannot_be_played_do_not_stop_the_result() {
    let file = r#"{"rally": {"daily": {"2027-01-13": {"answers": "999", "on_time": true}}}}"#;
    let mut player = Player::new(Route::Today, STILL, None);
    player.stored = serde_json::from_str(file).unwrap();
    player.sync().press("⏎").keep_pressing("⏎", "Daily streak");
    assert!(player.stored.rally.daily[&TODAY].result.is_some());
}

#[test]
fn a_daily_rally_says_at_once_that_it_cannot_be_saved() {
    let mut player = Player::new(daily_rally(), STILL, None);
    assert!(player.app.session.records.rally.daily.contains_key(&TODAY));
    let failures = vec!["No disk".to_owned()];
    player.app.session.saved(SaveResult { done: 1, failures, ..SaveResult::default() });
    player.sees("Round 1").sees("No disk");
}

#[test]
fn today_says_what_each_game_is_and_gives_the_stages_medal_times() {
    let stage = Stage::daily(TODAY);
    let gold = format!("gold {:.1}", stage.time_for(crate::highway::tour::Medal::Gold).seconds());
    Player::new(Route::Today, STILL, None)
        .sees("Five dice decisions")
        .sees(&stage.title)
        .sees(&gold);
}
