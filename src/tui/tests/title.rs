//! The title menu, and the overview of the records.

use super::*;

#[test]
fn each_item_shows_its_state_and_the_cursor_starts_on_the_last_game() {
    let mut player = Player::at_menu();
    player.sees("▸ 1 Classic race").sees("3 to play").lacks("medal");
    player.press("{Today}{Puzzles}").keep_pressing("⏎", "You got").press("⎋⎋").sees("2 to play");
    player.press("{The tour}⏎").finish_stage().press("⎋⎋{Settings}⎋");
    player.relaunched(Route::Title).sees("▸ 4 The tour");

    player.stored =
        serde_json::from_str(include_str!("../../../tests/fixtures/records-v1-tour.json")).unwrap();
    player.sync().sees(" medal");
}

#[test]
fn the_records_open_on_an_overview_with_the_streak_and_a_page_behind_each_line() {
    let mut player = Player::new(Route::Puzzles(TODAY), STILL, None);
    let mut later = player.sync().relaunched(Route::Records);
    later.sees("Overview").sees("streak 1, longest 1").lacks("longest streak");
    later.press("{Today}").sees("longest streak").press("⎋").sees("▸ Today");
}

#[test]
fn only_the_first_classic_race_ends_by_offering_the_season() {
    let mut player = Player::new(Route::Title, STILL, None);
    player.press("⏎⏎").keep_pressing("1", "▸ Season").wait(1000).press("⏎").sees("Club");
    player.press("⏎").sees("Pick a part").relaunched(Route::Title).sees("▸ 2 Season");
    let mut later = player.relaunched(race(DiceSetup::default()));
    later.keep_pressing("1", "▸ Play again").sees("Streak");
}
