//! Whether the classic road rewards driving, and each difficulty is harder than the last.
//!
//! The figures come from the model of a person, in its cautious style, for seeds 0 to 199 on 5 lanes.
//! They do not depend on the machine.
//!
//! ```sh
//! cargo test --release --lib -- --ignored --nocapture the_game_is_balanced drivers_hit
//! ```
//!
//! | | easy | normal | hard |
//! |---|---|---|---|
//! | chance to add a car | 0.22 | 0.33 | 0.45 |
//! | chance to add a coin | 0.022 | 0.020 | 0.018 |
//! | mean score | 19,379 | 12,300 | 5,746 |
//! | mean velocity | 81 | 77 | 70 |
//! | mean run | 150 s | 124 s | 93 s |
//! | longest run | 190 s | 169 s | 134 s |
//! | ticks with a reachable coin on the radar | 99% | 98% | 98% |
//!
//! A coin is reachable if full speed on an empty road would catch it. The model never looks away,
//! and crashed in none of these runs, so expect to do worse.
//!
//! | other driving, on normal | result |
//! |---|---|
//! | the model held to velocity 50 | mean score 577 |
//! | no key pressed | mean score 100 |
//! | full speed in one lane | crashes within 30 s in every run, in each lane |
//!
//! The same command runs 1,000 one-minute games, over 1, 2, 5 and 12 lanes and traffic from 0.1
//! to 0.999999. In half the autopilot weaves, and in half the player keeps to the lane and
//! brakes to a stop every ten seconds. No two drivers crash, and none runs into that player.

use super::*;

struct Outcome {
    score: f64,
    seconds: f64,
    speed: f64,
    crashed: bool,
    /// The share of ticks with a reachable coin on the radar.
    coin_in_reach: f64,
}

fn has_coin_in_reach(game: &CarGame) -> bool {
    let player = game.player();
    game.highway().coins().any(|coin: &Coin| {
        let gain = (TOP_VELOCITY - coin.velocity())
            * Settings::TICK_LENGTH
            * f64::from(coin.lifetime() - coin.age());
        coin.is_within(&(player.rear()..player.viewpoint().radar().end))
            && coin.rear() - player.distance() <= gain
    })
}

fn run(game: CarGame, mut driver: impl FnMut(&CarGame) -> Keys) -> Outcome {
    let mut in_reach = 0;
    let game = drive(game, |game| {
        in_reach += u32::from(has_coin_in_reach(game));
        driver(game)
    });
    let ticks = f64::from(game.ticks_played().max(1));
    Outcome {
        score: u32::try_from(game.score()).unwrap().into(),
        seconds: ticks / f64::from(TICKS_PER_SECOND),
        speed: game.player().distance() / ticks / Settings::TICK_LENGTH,
        crashed: game.game_over() == Some(GameOver::Crashed),
        coin_in_reach: f64::from(in_reach) / ticks,
    }
}

fn persons_runs(seeds: u64, difficulty: Difficulty, top_velocity: f64) -> Vec<Outcome> {
    let one = |seed| {
        let mut person = Person::new(CAUTIOUS, seed);
        person.pilot.top_velocity = top_velocity;
        run(CarGame::new(Settings::default().with_difficulty(difficulty), seed), |game| {
            person.keys(game)
        })
    };
    (0..seeds).map(one).collect()
}

/// The player starts in the lane, so that a crash on the way there does not count.
fn flat_out(lane: usize, seed: u64) -> Outcome {
    let mut game = CarGame::new(Settings::default(), seed);
    for _ in 0..lane {
        game.process_keys_pressed(Keys::DOWN);
    }
    run(game, |_| Keys::RIGHT)
}

fn check_balance(seeds: u64) {
    let score = |runs: &[Outcome]| mean(runs, |run| run.score);
    let survival = |runs: &[Outcome]| mean(runs, |run| (run.seconds >= 60.0).into());
    let levels = Difficulty::ALL.map(|difficulty| persons_runs(seeds, difficulty, TOP_VELOCITY));
    for (difficulty, runs) in Difficulty::ALL.iter().zip(&levels) {
        let longest = runs.iter().map(|run| run.seconds).fold(0.0, f64::max);
        println!(
            "{difficulty}: score {:.0}, speed {:.0}, survives a minute {:.3}, crashes {:.3}, mean {:.0} s, longest {longest:.0} s, \
             coin in reach {:.3}",
            score(runs),
            mean(runs, |run| run.speed),
            survival(runs),
            mean(runs, |run| run.crashed.into()),
            mean(runs, |run| run.seconds),
            mean(runs, |run| run.coin_in_reach),
        );
        assert!(longest < 300.0);
    }
    let [easy, normal, hard] = &levels;
    let idle: Vec<_> = (0..seeds)
        .map(|seed| run(CarGame::new(Settings::default(), seed), |_| Keys::NONE))
        .collect();
    let slow = persons_runs(seeds, Difficulty::Normal, 50.0);
    println!("no keys: score {:.0}; held to 50: score {:.0}", score(&idle), score(&slow));
    let crash_rates = [0, 1, 2, 3, 4].map(|lane| {
        let runs: Vec<_> = (0..seeds).map(|seed| flat_out(lane, seed)).collect();
        mean(&runs, |run| (run.crashed && run.seconds <= 30.0).into())
    });
    println!("full speed in each lane, crashes within 30 s: {crash_rates:.3?}");

    assert!(survival(normal) >= 0.8);
    assert!(score(normal) >= 5.0 * score(&idle));
    assert!(score(&slow) < score(normal) / 2.0);
    assert!(mean(normal, |run| run.coin_in_reach) > 0.5);
    assert!(crash_rates.iter().all(|&rate| rate >= 0.9));
    assert!(score(easy) > 1.25 * score(normal) && score(normal) > 1.25 * score(hard));
}

#[test]
fn the_game_is_balanced() {
    check_balance(12);
}

#[test]
#[ignore = "the full measure behind the figures above"]
fn the_game_is_balanced_in_full() {
    check_balance(200);
}
