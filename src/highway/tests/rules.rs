//! The rules, one by one, on a road that is set up by hand.

use super::*;
use crate::highway::world::driver::{Leader, Temperament};

fn empty_road(tick_length: f64) -> CarGame {
    let settings = Settings {
        lanes: 3,
        tick_length,
        traffic: Some(0.0),
        coins: Some(0.0),
        ..Settings::default()
    };
    started(settings, 0)
}

/// Adds a car 4 long that keeps its lane.
fn add_car(game: &mut CarGame, lane: usize, distance: f64, velocity: f64) {
    let driver = Driver { preferred_velocity: velocity, ..Driver::player("Bob") };
    let id = game.highway.cars().count() as u64 + 40;
    game.highway
        .add(Car { next_lane_check: i64::MAX, ..Car::new(id, lane, distance, 4.0, driver) });
}

fn sample_coin(distance: f64, velocity: f64) -> Coin {
    Coin {
        id: 3,
        lane: 0,
        distance,
        velocity,
        score_bonus: 1000,
        score_decrease: 12,
        time_bonus: 8.0,
        time_decrease: 0.1,
        decrease_period: 5,
        age: 0,
        lifetime: 400,
    }
}

fn run(game: &mut CarGame, ticks: u32, keys: Keys) -> Vec<Event> {
    (0..ticks).flat_map(|_| press(game, keys)).collect()
}

#[track_caller]
fn assert_near(value: f64, expected: f64) {
    assert!((value - expected).abs() < 1e-3, "{value} is not {expected}");
}

#[test]
fn without_coins_a_game_lasts_2400_ticks_and_then_stands_still() {
    let mut game = empty_road(0.01);
    assert_eq!(run(&mut game, 2399, Keys::NONE), []);
    assert_eq!(game.tick(), [Event::TimeUp]);
    let ended = game.clone();
    assert_eq!(
        (game.tick(), game.tick_number(), game.game_over()),
        (vec![], 2400, Some(GameOver::TimeUp))
    );
    assert_eq!(game, ended);
    assert_near(game.player().distance, 1200.0);
}

#[test]
fn the_countdown_adds_cars_and_drops_keys() {
    let mut game = CarGame::new(Settings::default(), 1);
    assert_eq!(game.tick_number(), -120);
    run(&mut game, 120, Keys::RIGHT | Keys::DOWN);
    assert!(game.highway.cars().count() > 20 && game.highway.coins().count() == 0);
    assert_near(game.player().distance, 0.0);
    assert_near(game.time_left(), 60.0);
    game.tick();
    assert_eq!((game.player().lane, game.player().velocity), (0, 50.0));
}

#[test]
fn keys_act_once_and_stop_at_the_limits() {
    let mut game = empty_road(0.01);
    press(&mut game, Keys::DOWN | Keys::RIGHT);
    game.tick();
    assert_eq!((game.player().lane, game.player().velocity), (1, 51.0));
    run(&mut game, 60, Keys::DOWN | Keys::RIGHT);
    assert_eq!((game.player().lane, game.player().velocity), (2, 100.0));
    run(&mut game, 110, Keys::UP | Keys::LEFT);
    assert_eq!((game.player().lane, game.player().velocity), (0, 0.0));
}

#[test]
fn steering_into_a_car_crashes_before_anything_moves_and_touching_counts() {
    for (distance, crashes) in [(4.0, true), (4.01, false), (-5.0, true), (-5.01, false)] {
        let mut game = empty_road(0.01);
        add_car(&mut game, 1, distance, 50.0);
        press(&mut game, Keys::DOWN);
        assert_eq!(game.is_game_over(), crashes, "{distance}");
        if crashes {
            assert_eq!(
                (game.tick_number(), game.player().distance, game.highway.cars().count()),
                (0, 0.0, 0)
            );
        }
    }
}

#[test]
fn computer_cars_that_overlap_crash_and_the_game_goes_on() {
    let mut game = empty_road(0.01);
    for distance in [100.0, 103.0, 106.0, 120.0] {
        add_car(&mut game, 2, distance, 30.0);
    }
    assert!(matches!(&game.tick()[..], [Event::Crash(pile)] if pile.len() == 3));
    assert_eq!((game.highway.cars().count(), game.is_game_over()), (2, false));
}

#[test]
fn in_a_long_tick_nothing_is_jumped_over() {
    let mut game = empty_road(0.1);
    run(&mut game, 50, Keys::RIGHT);
    let front = game.player().distance;
    let mut with_coin = game.clone();
    // The player gains over 9 in the tick, which is both lengths together.
    add_car(&mut game, 0, front + 4.1, 1.0);
    game.tick();
    assert_eq!(game.game_over(), Some(GameOver::Crashed));

    with_coin.highway.coins.push(sample_coin(front + 5.1, -20.0));
    with_coin.tick();
    assert_eq!(with_coin.score(), 1000);
}

#[test]
fn a_coin_gives_its_current_value_to_the_player_alone() {
    let mut game = empty_road(0.01);
    game.highway.coins.extend([sample_coin(10.0, 0.0), Coin { lane: 1, ..sample_coin(10.0, 0.0) }]);
    add_car(&mut game, 1, 8.0, 20.0);
    assert!(matches!(run(&mut game, 10, Keys::NONE)[..], [Event::CoinTaken(_)]));
    assert_eq!((game.score(), game.highway.coins().count()), (976, 1));
    assert_near(game.time_left(), 60.0 + 7.8 - 0.25);
}

#[test]
fn a_coin_never_falls_below_zero_and_expires_at_its_lifetime() {
    let mut game = empty_road(0.01);
    game.highway.coins.push(Coin { score_bonus: 100, time_bonus: 1.0, ..sample_coin(50.0, 60.0) });
    run(&mut game, 399, Keys::NONE);
    assert_eq!((game.highway.coins[0].score_bonus, game.highway.coins[0].time_bonus), (0, 0.0));
    game.tick();
    assert_eq!(game.highway.coins, []);
}

#[test]
fn a_car_more_than_1000_away_is_dropped() {
    let mut game = empty_road(0.01);
    for (lane, distance) in [(1, -999.9), (1, 1000.0), (2, -1000.5), (2, 1000.5)] {
        add_car(&mut game, lane, distance, 50.0);
    }
    game.tick();
    assert_eq!(game.highway.lanes.iter().map(Vec::len).collect::<Vec<_>>(), [1, 2, 0]);
}

#[test]
fn the_state_as_text_has_the_classic_layout() {
    let mut game = empty_road(0.01);
    game.highway.coins.push(sample_coin(955.850_000_000_004, 0.0));
    run(&mut game, 88, Keys::NONE);
    add_car(&mut game, 0, 1_098.529_999_999_984_7, 33.0);
    add_car(&mut game, 2, 0.000_000_1, 20.0);
    let expected = "\
Tick 88, score: 0, time left: 58
Lane 0: 2 car(s), 1 coin(s)
CAR 0: ID: 41, distance: 1098.5299999999847, velocity: 33.0, length: 4.0; driven by Bob who prefers 33.0
CAR 1: ID: 1, distance: 44.0, velocity: 50.0, length: 5.0; driven by Player who prefers 50.0
COIN 0: ID: 3, at distance: 955.850000000004 with score bonus 796(-12 decrease), \
time bonus 6.300000000000006(-0.1 decrease) and decrease period 5. It has lived 88 out of 400 ticks
Lane 1: 0 car(s), 0 coin(s)
Lane 2: 1 car(s), 0 coin(s)
CAR 0: ID: 42, distance: 0.0000001, velocity: 20.0, length: 4.0; driven by Bob who prefers 20.0";
    assert_eq!(game.to_string(), expected);
}

#[test]
fn reset_replays_the_game_and_keeps_the_probabilities() {
    let mut game = CarGame::new(Settings::default(), 8);
    game.set_add_car_probability(0.2).unwrap();
    game.set_add_coin_probability(0.5).unwrap();
    let fresh = game.clone();
    let events = run(&mut game, 500, Keys::RIGHT);
    let played = game.clone();
    assert_ne!(played, fresh);
    game.reset();
    assert_eq!(game, fresh);
    assert_eq!(run(&mut game, 500, Keys::RIGHT), events);
    assert_eq!(game, played);
}

#[test]
fn bad_settings_are_error_values() {
    let default = Settings::default;
    assert!(
        default().with_lanes(0).is_err()
            && default().with_lanes(13).is_err()
            && default().with_lanes(12).is_ok()
    );
    assert!(default().with_countdown(2401).is_err() && default().with_countdown(2400).is_ok());
    for tick_length in [0.0009, 0.11, f64::NAN] {
        assert_eq!(default().with_tick_length(tick_length), Err(SettingError::TickLength));
    }
    for name in ["", "a\nb", "\u{1b}[2J", "\u{202e}a", &"x".repeat(25)] {
        assert_eq!(default().with_name(name), Err(SettingError::Name));
    }
    assert!(default().with_name(&"e\u{301}".repeat(24)).is_ok());
    let mut game = CarGame::new(default(), 0);
    for probability in [-0.1, 1.0, f64::NAN] {
        assert_eq!(game.set_add_car_probability(probability), Err(SettingError::Probability));
        assert_eq!(game.set_add_coin_probability(probability), Err(SettingError::Probability));
    }
    assert_eq!(game, CarGame::new(default(), 0));
}

#[test]
fn following_matches_the_closed_forms() {
    let temperament = &Temperament {
        acceleration: 1.0,
        braking: 1.5,
        headway: 1.5,
        min_gap: 2.0,
        politeness: 0.0,
    };
    let driver = Driver { name: "Bob".into(), preferred_velocity: 30.0, temperament };
    for (velocity, gap) in [(10.0, 17.1059), (20.0, 35.7220), (25.0, 54.8957)] {
        assert!(driver.acceleration(velocity, Some(Leader { gap, velocity })).abs() < 1e-5);
    }
    let mut velocity = 0.0;
    let mut seconds = 0.0;
    let step = 0.0001;
    while velocity < 27.0 {
        velocity += driver.acceleration(velocity, None) * step;
        seconds += step;
    }
    assert_near(seconds, 33.0755);
}

#[test]
fn a_seed_gives_the_same_coins_however_it_is_driven() {
    for (seed, coins) in [(1, 0.02), (2, 0.02), (3, 0.9)] {
        let new_coins = |top_velocity: f64| {
            let mut game = started(Settings { coins: Some(coins), ..Settings::default() }, seed);
            let mut pilot = crate::highway::autopilot::Autopilot::new();
            pilot.top_velocity = top_velocity;
            let mut new_coins = Vec::new();
            for tick in 0..MINUTE {
                let keys = pilot.keys(&game);
                press(&mut game, keys);
                let new = game.highway.coins().filter(|coin| coin.age == 1);
                new_coins.extend(
                    new.map(|coin| (tick, coin.id, coin.lane, coin.score_bonus, coin.time_bonus)),
                );
            }
            new_coins
        };
        assert!(new_coins(100.0).len() > 30);
        assert_eq!(new_coins(100.0), new_coins(35.0));
    }
}
