//! Whether the game is worth playing, as measured with the autopilot.

use super::*;
use crate::highway::autopilot::Autopilot;
use crate::util::num::real;

struct Run {
    score: f64,
    seconds: f64,
    speed: f64,
    crashed: bool,
    /// The share of ticks with a reachable coin on the radar.
    coin_in_reach: f64,
}

fn drive(mut game: CarGame, mut driver: impl FnMut(&CarGame) -> Keys) -> Run {
    let mut in_reach = 0;
    while !game.is_game_over() {
        let keys = driver(&game);
        press(&mut game, keys);
        let player = game.player();
        let is_reachable = |coin: &Coin| {
            let gain = (TOP_VELOCITY - coin.velocity)
                * game.settings.tick_length
                * f64::from(coin.lifetime - coin.age);
            coin.is_within(&(player.rear()..player.viewpoint().radar().end))
                && coin.rear() - player.distance <= gain
        };
        in_reach += u32::from(game.highway.coins().any(is_reachable));
    }
    let ticks = f64::from(game.ticks_played());
    Run {
        score: u32::try_from(game.score()).unwrap().into(),
        seconds: ticks / f64::from(TICKS_PER_SECOND),
        speed: game.player().distance / ticks / game.settings.tick_length,
        crashed: game.game_over() == Some(GameOver::Crashed),
        coin_in_reach: f64::from(in_reach) / ticks,
    }
}

fn autopilot_runs(seeds: u64, difficulty: Difficulty, top_velocity: f64) -> Vec<Run> {
    let run = |seed| {
        let mut pilot = Autopilot::held_to(top_velocity);
        drive(CarGame::new(Settings::default().with_difficulty(difficulty), seed), |game| {
            pilot.keys(game)
        })
    };
    (0..seeds).map(run).collect()
}

/// The player is set down in the lane, so that a crash on the way there does not count.
fn flat_out(lane: usize, seed: u64) -> Run {
    let mut game = CarGame::new(Settings::default(), seed);
    for _ in 0..lane {
        game.process_keys_pressed(Keys::DOWN);
    }
    drive(game, |_| Keys::RIGHT)
}

fn mean(runs: &[Run], figure: impl Fn(&Run) -> f64) -> f64 {
    runs.iter().map(figure).sum::<f64>() / real(runs.len())
}

fn check_balance(seeds: u64) {
    let score = |runs: &[Run]| mean(runs, |run| run.score);
    let survival = |runs: &[Run]| mean(runs, |run| (run.seconds >= 60.0).into());
    let levels = Difficulty::ALL.map(|difficulty| autopilot_runs(seeds, difficulty, TOP_VELOCITY));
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
    let idle: Vec<_> =
        (0..seeds).map(|seed| drive(started(Settings::default(), seed), |_| Keys::NONE)).collect();
    let slow = autopilot_runs(seeds, Difficulty::Normal, 50.0);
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
#[ignore = "the full measure behind docs/highway.md"]
fn the_game_is_balanced_in_full() {
    check_balance(200);
}
