//! Which games go into the records, and how the screens show it.

use super::*;
use crate::dice::Outcome;
use crate::profile::records::{ClassicRace, TableId, Update};

impl Player {
    fn dice_record(&self, field: &str) -> u64 {
        serde_json::to_value(&self.stored).unwrap()["dice"][field].as_u64().unwrap()
    }

    fn runs(&self) -> usize {
        self.stored.tables().iter().map(|(_, entries)| entries.len()).sum()
    }
}

#[test]
fn a_race_counts_once_and_only_its_moves_without_the_coach() {
    let mut player = Player::at_menu();
    player.press("⏎⏎11cc1c").keep_pressing("1", "Play again").sees("won ").press("q");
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
        player.stored.add(&Update::Classic(ClassicRace {
            outcome: Some(Outcome::Win),
            moves: 0,
            best_moves: 0,
        }));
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
    for (start, seed, keys, reason) in [
        (fixed_race(5), None, "222", "fixed die"),
        (Route::Title, Some(1), "⏎⏎111111111111", "--seed"),
        (Route::Title, Some(1), "{Classic highway}⏎", "--seed"),
        (autopilot(), None, "", "autopilot"),
        (Route::Title, None, "{Classic highway}⏎ptp", "stepped"),
        (of_kind(RunKind::Custom("--coins"), highway(Settings::default())), None, "", "--coins"),
    ] {
        let mut player = Player::new(start, RICH, seed);
        player.press(keys).wait(300_000).sees(&format!("Did not count: {reason}")).press("q");
        player.stored.last_picked.clear();
        assert_eq!(player.stored.to_json(), Records::default().to_json());
    }
}

#[test]
fn a_run_shows_its_rank_and_the_next_the_score_to_beat() {
    let mut player = Player::at_menu();
    player
        .press("{Classic highway}⏎")
        .lacks("Best")
        .find_a_coin()
        .wait(90_000)
        .sees("New entry: #1");
    let entry = player.stored.entries(&TableId::of(&Settings::default()))[0].clone();
    player
        .sees(&format!("Final score: {}", entry.score))
        .sees(&format!("racegame highway --seed {} ", entry.seed));
    assert_eq!((player.runs(), entry.date), (1, TODAY));
    player.press("r").sees(&format!("Best {}", entry.score));
    assert_eq!(player.press("r").runs(), 1, "a run that never started");
}

#[test]
fn a_run_that_is_left_early_counts_only_if_it_has_points() {
    let mut player = Player::at_menu();
    assert_eq!(player.press("{Classic highway}⏎").wait(3500).sees("Score 0").press("r").runs(), 0);
    assert_eq!(player.find_a_coin().press("q").runs(), 1);
    let mut player =
        Player::new(highway(Settings { coins: Some(0.0), ..Settings::default() }), RICH, None);
    assert_eq!(player.wait(90_000).sees("No points, so no record").runs(), 0);
}

#[test]
fn the_end_gives_every_option_of_the_road() {
    let settings =
        Settings { lanes: 2, tick_length: 0.02, traffic: Some(0.5), ..Settings::default() };
    let mut player = Player::new(highway(settings), RICH, Some(7));
    player
        .resize(200, 50)
        .wait(200_000)
        .sees("racegame highway --seed 7 --lanes 2 --tick-length 0.02 --traffic 0.5");
}

#[test]
fn the_daily_road_stays_the_same_and_has_its_own_table() {
    let mut player = Player::new(Route::Title, RICH, Some(5));
    // On this day, no key at all takes a coin.
    player.today = date(2027, 1, 10);
    let road = player
        .wait(1)
        .press("{Classic highway}«Road»→⏎")
        .wait(4000)
        .screen()
        .split_once('\n')
        .unwrap()
        .1
        .to_owned();
    let road = road.rsplit_once('\n').unwrap().0.to_owned();
    player.wait(90_000).lacks("racegame highway").sees("#1 for the day");
    player
        .press("r")
        .wait(3100)
        .press("g")
        .wait(900)
        .sees(&road)
        .wait(90_000)
        .sees("Not the best of the day");
    assert_eq!((player.stored.entries(&TableId::Daily).len(), player.runs()), (1, 1));
    player
        .press("⎋{Records}{Classic highway: today's road}")
        .sees("2027-01-10")
        .press("←")
        .sees("longest streak")
        .lacks("2027-01-10");
}

/// Plays a race to its end, and saves nothing.
fn finish_a_race(player: &mut Player) {
    player.app.act(Action::Restart);
    player.do_work();
    for _ in 0..21 {
        player.app.act(Action::Digit(1));
    }
}

#[test]
fn a_failure_to_save_is_shown_until_a_later_try_mends_it() {
    let mut player = Player::at_menu();
    finish_a_race(player.press("⏎⏎"));
    player.sees("Saving…").app.take_effects();
    player.app.session.saved(SaveResult {
        done: 1,
        failures: vec!["No disk".to_owned()],
        ..SaveResult::default()
    });
    player
        .sees("No disk")
        .sees("Could not save the result")
        .sync()
        .sees("Streak 0")
        .lacks("No disk");
}

#[test]
fn a_result_that_comes_during_a_slow_save_stays_on_the_screen() {
    let mut player = Player::at_menu();
    finish_a_race(player.press("⏎⏎"));
    finish_a_race(&mut player);
    let both = player.app.session.records.clone();
    player.app.session.saved(SaveResult {
        done: 1,
        records: Some(Records::default().into()),
        ..SaveResult::default()
    });
    assert_eq!(player.app.session.records, both);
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
    let mut player = Player::new(highway(settings), RICH, Some(u64::MAX));
    player
        .wait(900_000)
        .resize(60, 8)
        .sees("racegame highway")
        .sees("--coins")
        .resize(60, 7)
        .lacks("racegame")
        .sees("taller");
}

#[test]
fn only_the_games_that_have_been_played_are_listed() {
    let mut player = Player::at_menu();
    player.press("{Records}").sees("Nothing yet").press("→↓⎋{Classic race}⏎");
    player.keep_pressing("1", "Play again").press("⎋{Records}").sees("Classic race");
    player.lacks("cup").lacks("highway").lacks("Season").lacks("rallies");
}
