//! Which games go into the records, and how the screens show it.

use super::*;
use crate::dice::Outcome;
use crate::store::records::{Board, GameResult, StoreError};

impl Player {
    fn dice_record(&self, field: &str) -> u64 {
        serde_json::to_value(&self.stored).unwrap()["dice"][field].as_u64().unwrap()
    }

    fn runs(&self) -> usize {
        self.stored.boards().iter().map(|board| self.stored.entries(board).len()).sum()
    }
}

#[test]
fn a_race_counts_once_and_only_its_moves_without_the_coach() {
    let mut player = Player::at_menu();
    player.press("⏎⏎11cc1c").keep_pressing("1", "Play again").sees("Streak").press("q");
    assert_eq!(
        ["won", "tied", "lost"].map(|field| player.dice_record(field)).iter().sum::<u64>(),
        1
    );
    assert_eq!(player.dice_record("moves"), 2);
}

#[test]
fn leaving_a_race_ends_the_streak_only_after_its_first_move() {
    for (keys, streak) in [("q", 1), ("r", 1), ("1⎋⎋", 1), ("1q", 0), ("1r", 0), ("1⎋→→⏎", 0)]
    {
        let mut player = Player::at_menu();
        player.stored.add(&GameResult::Race {
            outcome: Some(Outcome::Win),
            moves: 0,
            best_moves: 0,
        });
        player.press("⏎⏎").press(keys);
        assert_eq!(
            (player.dice_record("streak"), player.dice_record("lost")),
            (streak, 0),
            "{keys}"
        );
    }
}

#[test]
fn chosen_chance_does_not_count_and_the_end_says_so() {
    let custom =
        HighwaySetup { custom_option: Some("--coins"), ..HighwaySetup::new(Settings::default()) };
    for (start, seed, keys, reason) in [
        (fixed_race(5), None, "222", "fixed die"),
        (Start::Menu, Some(1), "⏎⏎111111111111", "--seed"),
        (Start::Menu, Some(1), "2⏎", "--seed"),
        (Start::Menu, None, "5", "autopilot"),
        (Start::Menu, None, "2⏎ptp", "stepped"),
        (Start::Highway(custom), None, "", "--coins"),
    ] {
        let mut player = Player::new(start, FULL_LOOK, seed);
        player.press(keys).wait(300_000).sees(&format!("Did not count: {reason}")).press("q");
        assert_eq!(player.stored, Records::default());
    }
}

#[test]
fn a_run_shows_its_rank_and_the_next_the_score_to_beat() {
    let mut player = Player::at_menu();
    player.press("2⏎").lacks("Best").wait(90_000).sees("New entry: #1");
    let entry = player.stored.entries(&Board::of(&Settings::default()))[0].clone();
    player
        .sees(&format!("Final score: {}", entry.score))
        .sees(&format!("racegame highway --seed {} ", entry.seed));
    assert_eq!((player.runs(), entry.date), (1, TODAY));
    player.press("r").sees(&format!("Best {}", entry.score));
    assert_eq!(player.press("r").runs(), 1, "a run that never started");
    assert_eq!(player.wait(4000).press("r").runs(), 2, "a run left early");
}

#[test]
fn the_end_gives_every_option_of_the_road() {
    let settings =
        Settings { lanes: 2, tick_length: 0.02, traffic: Some(0.5), ..Settings::default() };
    let mut player = Player::new(highway(settings), FULL_LOOK, Some(7));
    player
        .resize(200, 50)
        .wait(200_000)
        .sees("racegame highway --seed 7 --lanes 2 --tick-length 0.02 --traffic 0.5");
}

#[test]
fn the_daily_road_stays_the_same_and_has_its_own_table() {
    let mut player = Player::new(Start::Menu, FULL_LOOK, Some(5));
    let road = player.press("4").wait(4000).screen().split_once('\n').unwrap().1.to_owned();
    player.wait(90_000).sees("--seed 20270131").sees("#1 for the day");
    player.press("r").wait(4000).sees(&road).wait(90_000).sees("Not the best of the day");
    assert_eq!((player.stored.entries(&Board::Daily).len(), player.runs()), (1, 1));
    player
        .press("⎋6")
        .sees("Daily road")
        .sees("2027-01-31")
        .press("→")
        .sees("5 lanes")
        .lacks("2027-01-31");
}

#[test]
fn a_result_that_could_not_be_saved_is_tried_again() {
    let mut player = Player::at_menu();
    player.press("2⏎").wait(4000).app.act(Action::Restart);
    player.app.ledger().sync(|_| Err(StoreError::NoHome));
    assert_eq!(player.lacks("Could not").runs(), 0);
    player.wait(90_000).sees("Could not save the records").wait(1000).press("←").lacks("Could not");
    assert_eq!(player.runs(), 2);
}

#[test]
fn a_command_is_shown_whole_or_not_at_all() {
    let chance = Some(0.123_456_789_012);
    let settings = Settings {
        lanes: 1,
        tick_length: 0.05,
        traffic: chance,
        coins: chance,
        ..Settings::default()
    };
    let mut player = Player::new(highway(settings), FULL_LOOK, Some(u64::MAX));
    player
        .wait(900_000)
        .resize(60, 8)
        .sees("racegame highway")
        .sees("--coins")
        .resize(60, 7)
        .lacks("racegame")
        .sees("taller");
}
