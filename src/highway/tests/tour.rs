//! What a stage adds to the rules.

use super::*;
use crate::highway::autopilot::Autopilot;
use crate::highway::rules::Rules;
use crate::highway::tour::{Boost, Medal, Time};

/// The first stage, at full speed in lane 1, with nothing near.
fn clear_road() -> CarGame {
    let mut game = on_stage(&Stage::tour()[0], 0);
    game.highway.coins.clear();
    for _ in 0..50 {
        press(&mut game, Keys::RIGHT);
    }
    game.highway.lanes.iter_mut().for_each(|lane| lane.retain(Car::is_player));
    game
}

/// Adds a car 4 long at velocity 50, with its rear this far ahead of the player.
fn add_car(game: &mut CarGame, id: u64, lane: usize, gap: f64) {
    let car = Car::new(id, lane, game.player().distance + gap + 4.0, 4.0, Driver::player("Bob"));
    game.highway.add(Car { next_lane_check: i64::MAX, ..car });
}

fn boost(game: &CarGame) -> u32 {
    game.tour().unwrap().boost.ticks
}

#[test]
fn pulling_out_is_a_near_miss_only_if_it_is_late_and_each_car_counts_once() {
    // At a closing speed of 50, 24 ticks are a gap of 12.
    for (gap, events, reward) in [(12.1, vec![], 0), (11.9, vec![Event::NearMiss(1)], 24)] {
        let mut game = clear_road();
        add_car(&mut game, 900, 1, gap);
        assert_eq!((press(&mut game, Keys::UP), boost(&game)), (events, reward));
        press(&mut game, Keys::DOWN);
        press(&mut game, Keys::UP);
        assert_eq!(boost(&game), 24);
    }
}

#[test]
fn passing_between_two_cars_is_a_near_miss_and_a_chain_gives_more_boost() {
    let mut game = clear_road();
    add_car(&mut game, 900, 0, -1.0);
    assert_eq!(press(&mut game, Keys::NONE), []);
    add_car(&mut game, 901, 2, -1.0);
    assert_eq!(press(&mut game, Keys::NONE), [Event::NearMiss(1)]);
    assert_eq!(press(&mut game, Keys::NONE), []);
    for _ in 0..25 {
        press(&mut game, Keys::NONE);
    }
    add_car(&mut game, 902, 1, 5.0);
    assert_eq!((press(&mut game, Keys::UP), boost(&game)), (vec![Event::NearMiss(2)], 24 + 30));
}

#[test]
fn one_press_burns_the_boost_until_the_brake_or_its_end() {
    let mut boost = Boost { ticks: 40, is_burning: false };
    let mut velocity = 100.0;
    let mut drive = |keys, ticks| {
        for tick in 0..ticks {
            velocity = boost.drive(velocity, if tick == 0 { keys } else { Keys::NONE });
        }
        (velocity, boost.ticks)
    };
    assert_eq!(drive(Keys::BOOST, 20), (150.0, 20));
    assert_eq!(drive(Keys::LEFT, 10), (140.0, 10));
    assert_eq!(drive(Keys::BOOST, 100), (100.0, 0));
}

#[test]
fn a_crash_costs_the_boost_and_about_three_seconds() {
    let mut game = clear_road();
    if let Rules::Tour(tour) = &mut game.rules {
        tour.boost.ticks = 100;
    }
    add_car(&mut game, 900, 1, 0.2);
    let tick = game.tick_number();
    let distance = game.player().distance;
    assert!(matches!(press(&mut game, Keys::NONE)[..], [Event::Crash(_)]));
    assert!(!game.is_game_over() && boost(&game) == 0 && game.player().distance <= distance + 1.0);
    while game.player().velocity < 100.0 {
        assert_eq!(press(&mut game, Keys::RIGHT), []);
    }
    // Full speed is one unit of road a tick.
    let ticks = f64::from(u32::try_from(game.tick_number() - tick).unwrap());
    let lost = (ticks - (game.player().distance - distance)) / f64::from(TICKS_PER_SECOND);
    assert!((2.8..3.2).contains(&lost), "{lost} s");
}

#[test]
fn the_road_ahead_is_the_same_for_a_reckless_driver_and_nothing_in_view_jumps() {
    for stage in Stage::tour() {
        let mut games = [0; 2].map(|_| on_stage(stage, 0));
        let mut pilot = Autopilot::new();
        let mut rng = Generator::new(1);
        while games.iter().all(|game| !game.is_game_over()) {
            let swerve =
                if rng.index(30) == 0 { rng.pick(&[Keys::UP, Keys::DOWN]) } else { Keys::NONE };
            let keys = [pilot.keys(&games[0]), Keys::RIGHT | swerve];
            for (game, keys) in games.iter_mut().zip(keys) {
                let before = game.highway.clone();
                let view = game.player().viewpoint().view();
                for event in press(game, keys) {
                    assert!(
                        !matches!(event, Event::Crash(cars) if !cars.iter().any(Car::is_player))
                    );
                }
                let has = |road: &Highway, car: &Car| {
                    road.cars().any(|own| {
                        own.model() == car.model() && (own.distance - car.distance).abs() < 1.0
                    })
                };
                for (one, other) in [(&before, &game.highway), (&game.highway, &before)] {
                    assert!(
                        one.cars()
                            .filter(|car| car.is_within(&view) && !car.is_player())
                            .all(|car| has(other, car))
                    );
                }
            }
            let line = games[0].player().distance.max(games[1].player().distance) + 75.0;
            let [one, other] = games
                .each_ref()
                .map(|game| game.highway.cars().filter(move |car| car.rear() > line));
            assert!(one.eq(other), "{} at tick {}", stage.title, games[0].tick_number());
        }
        assert!(games[1].tour().unwrap().crashes >= 2, "{}", stage.title);
    }
}

#[test]
fn every_stage_starts_with_no_crash_and_its_medals_go_by_their_times() {
    for stage in Stage::tour() {
        let mut road = stage.lay_out();
        assert!((road.cars().count() as u64) < Car::ID_STEP - 1);
        assert_eq!(road.remove_crashes(), Vec::<Vec<Car>>::new());
        for medal in Medal::ALL {
            assert_eq!(stage.medal(stage.time_for(medal)), Some(medal));
            assert!(stage.medal(Time(stage.time_for(medal).0 + 25)) < Some(medal));
        }
    }
}

/// Cone Valley, which has four lanes and road works in the right two.
fn valid_stage() -> &'static Stage {
    &Stage::tour()[2]
}

#[test]
fn a_stage_with_no_lanes_or_too_many_is_refused() {
    for lanes in [0, 13] {
        let mut data = (**valid_stage()).clone();
        data.lanes = lanes;
        assert_eq!(Stage::new(data), Err("a stage has 1 to 12 lanes"));
    }
    let mut widest = (**valid_stage()).clone();
    widest.lanes = 12;
    assert_eq!(Stage::new(widest).map(|stage| stage.lanes), Ok(12));
}

#[test]
fn a_stage_with_its_start_or_road_works_or_traffic_off_the_road_is_refused() {
    let mut start = (**valid_stage()).clone();
    start.start_lane = start.lanes;
    let mut works = (**valid_stage()).clone();
    works.works[0].lane = works.lanes;
    // Without the road works, only the traffic needs a third lane.
    let mut traffic = (**valid_stage()).clone();
    traffic.works.clear();
    traffic.lanes = 2;
    for data in [start, works, traffic] {
        assert_eq!(Stage::new(data), Err("a lane is off the road"));
    }
}

#[test]
fn a_stage_with_only_one_lane_that_never_closes_is_refused() {
    let mut data = (**valid_stage()).clone();
    data.works[1].lane = 1;
    assert_eq!(Stage::new(data), Err("two lanes must never close"));
}

#[test]
fn a_stage_with_road_works_out_of_order_is_refused() {
    let mut data = (**valid_stage()).clone();
    data.works.reverse();
    assert_eq!(Stage::new(data), Err("the road works must be in order"));
}

#[test]
fn a_stage_with_two_medals_for_one_time_is_refused() {
    let mut data = (**valid_stage()).clone();
    let times = &mut data.medals.as_mut().unwrap().times;
    times[Medal::Gold as usize] = times[Medal::Silver as usize];
    assert_eq!(Stage::new(data), Err("each medal must need a quicker time"));
}
