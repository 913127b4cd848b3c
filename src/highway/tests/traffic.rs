//! Whether the computer drivers are safe, and fair to the player.

use std::collections::HashMap;

use super::*;
use crate::highway::autopilot::Autopilot;

const LANES: [usize; 4] = [1, 2, 5, 12];
const TRAFFIC: [f64; 5] = [0.1, 0.33, 0.5, 0.75, 0.999_999];

fn road(lanes: usize, traffic: f64, tick_length: f64) -> Settings {
    Settings { lanes, tick_length, traffic: Some(traffic), coins: Some(0.0), ..Settings::default() }
}

/// The highest velocity from which the player could still stop, whatever the car ahead does.
fn stopping_velocity(game: &CarGame) -> f64 {
    let player = game.player();
    let (_, ahead) = game.highway.around(player.lane, player.distance + 0.01);
    ahead.map_or(f64::INFINITY, |ahead| {
        (2.0 * (player.gap_to(ahead) - 1.0).max(0.0) / game.settings.tick_length).sqrt() - 2.0
    })
}

/// Stays in lane, speeds up, and every few seconds brakes flat out to a stop.
fn stop_and_go(game: &CarGame) -> Keys {
    let is_stopping = game.ticks_played() % 400 >= 220;
    if is_stopping || game.player().velocity + 1.0 > stopping_velocity(game) {
        Keys::LEFT
    } else {
        Keys::RIGHT
    }
}

/// Runs one-minute games over every kind of road.
fn check_no_crashes(runs: usize) {
    let mut ticks = 0;
    let mut crashes = 0;
    let mut players_hit = 0;
    for (run, seed) in (0..runs).zip(0..) {
        let mut game = started(road(LANES[run % 4], TRAFFIC[run / 4 % 5], 0.01), seed);
        let mut pilot = Autopilot::new();
        while !game.is_game_over() {
            // Half of the players weave and cut in. The others stay in lane and brake hard.
            let weaves = (run + run / 4 + run / 20) % 2 == 0;
            let keys = if weaves { pilot.keys(&game) } else { stop_and_go(&game) };
            for event in press(&mut game, keys) {
                if let Event::Crash(pile) = event {
                    crashes += usize::from(!pile.iter().any(Car::is_player));
                    players_hit += usize::from(!weaves && !pile[0].is_player());
                }
            }
            assert!(game.highway.cars().all(|car| (0.0..=TOP_VELOCITY).contains(&car.velocity)));
        }
        ticks += game.ticks_played();
    }
    let minutes = f64::from(ticks) / f64::from(MINUTE);
    println!(
        "{runs} runs, {minutes:.0} minutes: {crashes} crashes between drivers, {players_hit} players run into"
    );
    assert_eq!((crashes, players_hit), (0, 0));
    assert!(
        minutes > 0.9 * crate::util::num::to_f64(runs),
        "too many runs ended early to prove anything"
    );
}

#[test]
fn drivers_hit_neither_each_other_nor_the_player() {
    check_no_crashes(20);
}

#[test]
#[ignore = "the full measure behind balance/classic.rs"]
fn drivers_hit_neither_each_other_nor_the_player_in_full() {
    check_no_crashes(1000);
}

#[test]
fn nobody_hits_a_stopped_player_at_any_tick_length() {
    for (lanes, tick_length) in [(1, 0.1), (2, 0.001), (5, 0.1), (5, 0.03)] {
        let mut game = started(road(lanes, 0.9, tick_length), 5);
        while !game.is_game_over() {
            assert!(
                !matches!(press(&mut game, Keys::LEFT)[..], [Event::Crash(_), ..]),
                "{lanes} {tick_length}"
            );
        }
    }
}

#[test]
fn lane_changes_are_signalled_and_spaced_and_drivers_overtake() {
    let mut lefts = 0;
    let mut rights = 0;
    let mut overtakes = 0;
    let mut cancelled = 0;
    for seed in 0..3 {
        let mut game = started(road(3, 0.5, 0.01), seed);
        let mut signalled_for = HashMap::new();
        let mut changed_at = HashMap::new();
        // For a driver who pulled out: the car that it was stuck behind.
        let mut passing = HashMap::new();
        while !game.is_game_over() {
            let before = game.highway.clone();
            let keys = stop_and_go(&game);
            press(&mut game, keys);
            let now: HashMap<_, _> = game.highway.cars().map(|car| (car.id, car)).collect();
            for (old, car) in before.cars().filter_map(|old| Some((old, *now.get(&old.id)?))) {
                let signalled = signalled_for.entry(car.id).or_insert(0);
                *signalled = if old.indicator.is_some() { *signalled + 1 } else { 0 };
                if car.lane == old.lane {
                    cancelled += u32::from(old.indicator.is_some() && car.indicator.is_none());
                    continue;
                }
                assert_eq!(old.indicator.and_then(|side| side.of(old.lane, 3)), Some(car.lane));
                assert!(*signalled >= TICKS_PER_SECOND / 2);
                let last = changed_at.insert(car.id, game.ticks_played());
                assert!(last.is_none_or(|last| game.ticks_played() - last >= 4 * TICKS_PER_SECOND));
                *if car.lane < old.lane { &mut lefts } else { &mut rights } += 1;
                passing.extend(
                    before.around(old.lane, old.distance + 0.01).1.map(|slow| (car.id, slow.id)),
                );
            }
            let is_past = |fast: &u64, slow: &mut u64| {
                now.get(fast)
                    .zip(now.get(slow))
                    .is_some_and(|(fast, slow)| fast.rear() > slow.distance)
            };
            overtakes += passing.extract_if(is_past).count();
        }
    }
    assert!(
        lefts > 20 && rights > 20 && overtakes > 20 && cancelled > 0,
        "{lefts} {rights} {overtakes} {cancelled}"
    );
}

#[test]
fn no_car_appears_or_vanishes_in_view() {
    for (countdown, tick_length) in [(0, 0.01), (120, 0.01), (0, 0.1)] {
        let mut game = started(Settings { countdown, ..road(5, 0.9, tick_length) }, 2);
        for _ in 0..MINUTE / 3 {
            let before = game.clone();
            let keys = stop_and_go(&game);
            press(&mut game, keys);
            if game.is_game_over() {
                break;
            }
            for (one, other) in [(&before, &game), (&game, &before)] {
                for car in
                    one.highway.cars().filter(|car| car.is_within(&one.player().viewpoint().view()))
                {
                    assert!(other.highway.cars().any(|same| same.id == car.id), "{car}");
                }
            }
        }
        assert!(game.ticks_played() > 100);
    }
}

#[test]
fn the_start_is_safe_for_three_seconds() {
    for seed in 0..60_usize {
        let settings = road(LANES[seed % 4], TRAFFIC[seed % 5], [0.001, 0.01, 0.1][seed % 3]);
        let mut game =
            started(Settings { countdown: [120, 0, 600][seed / 20], ..settings }, seed as u64);
        for _ in 0..3 * TICKS_PER_SECOND {
            game.tick();
        }
        assert!(!game.is_game_over(), "seed {seed}");
    }
}

#[test]
fn at_every_speed_there_is_traffic_ahead_and_a_bound_on_it() {
    for (lanes, velocity) in
        [1, 5].into_iter().flat_map(|lanes| [0.0, 25.0, 50.0, 75.0, 100.0].map(|v| (lanes, v)))
    {
        let mut game = started(road(lanes, 0.33, 0.01), 1);
        game.seconds_won = 600.0;
        for _ in 0..5 * MINUTE {
            // Cars in the player's way are removed, so that the player can hold the speed.
            let bumper = game.player().distance;
            game.highway.lanes[0]
                .retain(|car| car.is_player() || !car.is_within(&(bumper..bumper + 3.0)));
            let keys = match velocity - game.player().velocity {
                1.0.. => Keys::RIGHT,
                ..0.0 => Keys::LEFT,
                _ => Keys::NONE,
            };
            press(&mut game, keys);
            // Behind a player who is parked on the only lane, the queue may use up the road's quota.
            let is_all_queue = lanes == 1 && velocity == 0.0 && game.highway.cars().count() > 25;
            assert!(
                is_all_queue || game.highway.count_cars(&(bumper + 3.0..bumper + 300.0)) >= lanes,
                "{lanes} lanes at {velocity}"
            );
            assert!(game.highway.cars().count() <= 30 * lanes);
        }
        assert!(!game.is_game_over());
    }
}
