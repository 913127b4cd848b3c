//! The rules of a corner, on four empty lanes.

use super::*;
use crate::highway::controls::{Controls, Pedal};
use crate::highway::tour::StageData;
use crate::util::toml;

/// The car is on the inside, at the start of a left corner that is 100 long.
fn entering(limit: u32, velocity: f64) -> CarGame {
    let data: StageData = toml::asset(&format!(
        r#"
        id = 99
        name = "test"
        title = "Test"
        place = "coast"
        seed = 1
        lanes = 4
        start_lane = 0
        length = 1000
        limit = 150
        braking = 1
        coins = {{ every = 2000, row = 1 }}
        corners = [{{ from = 0, to = 100, side = "left", limit = {limit} }}]
        traffic = []
        "#
    ));
    let mut game = on_stage(&Arc::new(Stage::new(data).unwrap()), 0);
    game.highway.lanes[0][0].velocity = velocity;
    game
}

fn hold(game: &mut CarGame, keys: Keys, ticks: u32) {
    for _ in 0..ticks {
        press(game, keys);
    }
}

/// The ticks in the corner and the lanes slid, or `None` after a crash.
fn through(game: &mut CarGame) -> Option<(u32, usize)> {
    while game.corner().is_some() {
        press(game, Keys::RIGHT | Keys::BOOST);
    }
    (game.tour()?.crashes == 0).then(|| (game.ticks_played(), game.player().lane()))
}

#[test]
fn a_corner_takes_the_known_ticks_and_lanes_at_each_speed() {
    for (limit, expected) in [
        (60, [Some((167, 0)), Some((126, 2)), Some((112, 3)), None]),
        (70, [Some((143, 0)), Some((126, 1)), Some((112, 2)), Some((100, 3))]),
        (80, [Some((126, 0)), Some((126, 0)), Some((112, 1)), Some((100, 2))]),
    ] {
        let velocities = [limit.into(), 80.0, 90.0, 100.0];
        assert_eq!(velocities.map(|velocity| through(&mut entering(limit, velocity))), expected);
    }
}

#[test]
fn the_exit_pays_for_each_lane_unless_the_car_has_crashed() {
    let boost = |limit| {
        let mut game = entering(limit, 100.0);
        through(&mut game);
        (game.tour().unwrap().boost.ticks, game.tour().unwrap().slip.amount)
    };
    assert_eq!([80, 70, 60].map(boost), [(60, 0.0), (90, 0.0), (0, 0.0)]);
}

#[test]
fn a_catch_takes_20_off_and_clears_the_slip_with_or_without_a_lane() {
    let state = |game: &CarGame| {
        (game.player().lane(), game.player().velocity(), game.tour().unwrap().slip.amount)
    };
    let mut game = entering(70, 100.0);
    hold(&mut game, Keys::NONE, 35);
    assert_eq!(state(&game), (1, 100.0, 150.0));
    press(&mut game, Keys::UP);
    assert_eq!(state(&game), (0, 80.0, 10.0));
    press(&mut game, Keys::UP);
    assert_eq!(state(&game), (0, 70.0, 0.0));
}

#[test]
fn sliding_into_a_car_is_a_crash() {
    let mut game = entering(70, 100.0);
    hold(&mut game, Keys::NONE, 29);
    let beside = Car { id: 7, lane: 1, ..game.player().clone() };
    game.highway.add(beside);
    assert!(matches!(&press(&mut game, Keys::NONE)[..], [Event::Crash(cars)] if cars.len() == 2));
}

#[test]
fn in_a_corner_the_boost_is_out_and_keeps_what_it_holds() {
    let mut game = entering(80, 120.0);
    let crate::highway::rules::Rules::Tour(tour) = &mut game.rules else { unreachable!() };
    tour.boost = crate::highway::tour::Boost { ticks: 50, is_burning: true };
    hold(&mut game, Keys::BOOST, 10);
    assert_eq!((game.player().velocity(), game.tour().unwrap().boost.ticks), (110.0, 50));
}

#[test]
fn a_players_keys_catch_on_the_inside_and_the_throttle_goes_down_at_the_exit() {
    let mut game = entering(60, 100.0);
    let mut controls = Controls::default();
    controls.turn(Side::Left, &game);
    controls.pedals.press(Pedal::Brake, &game);
    let mut slowest = f64::INFINITY;
    while game.player().distance() < 160.0 {
        let keys = controls.next_tick(&game);
        press(&mut game, keys);
        slowest = slowest.min(game.player().velocity());
    }
    assert_eq!((slowest, game.player().velocity()), (70.0, 100.0));
}

#[test]
fn a_random_stage_with_corners_is_never_the_daily_one() {
    for seed in (0..50).chain([20_261_226]) {
        let stage = Stage::generate_with_corners(seed);
        assert!(!stage.corners.is_empty() && stage.is_random(), "seed {seed}");
    }
}
