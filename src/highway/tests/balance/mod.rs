//! Whether the games are balanced, as measured with a simulated human driver.

mod classic;
mod tour;

use super::*;
use crate::highway::autopilot::person::{CAUTIOUS, DARING, Person};
use crate::highway::recording::Recording;
use crate::util::num::to_f64;

/// Plays a game to its end.
fn drive(mut game: CarGame, mut driver: impl FnMut(&CarGame) -> Keys) -> CarGame {
    while !game.is_game_over() {
        game.update_keystrokes(driver(&game));
        game.tick();
    }
    game
}

fn mean<T>(runs: &[T], figure: impl Fn(&T) -> f64) -> f64 {
    runs.iter().map(figure).sum::<f64>() / to_f64(runs.len())
}

/// The longest replay code per minute of simulated driving, on any stage or the classic road.
fn longest_minute(seeds: u64) -> f64 {
    let games = |seed| {
        Stage::tour()
            .iter()
            .map(|stage| on_stage(stage, 120))
            .chain([CarGame::new(Settings::default(), seed)])
    };
    let rate = |(seed, mut game, style)| {
        let mut person = Person::new(style, seed);
        let mut recording = Recording::of(&game);
        while !game.is_game_over() {
            let keys = person.keys(&game);
            recording.tick(&mut game, keys);
        }
        to_f64(recording.to_code().len()) / (game.time().seconds() / 60.0).max(1.0)
    };
    let runs = (0..seeds).flat_map(|seed| {
        games(seed)
            .flat_map(move |game| [CAUTIOUS, DARING].map(|style| (seed, game.clone(), style)))
    });
    runs.map(rate).fold(0.0, f64::max)
}

#[test]
fn a_minute_takes_600_characters_at_most() {
    assert!(longest_minute(1) <= 600.0);
}

#[test]
#[ignore = "takes minutes"]
fn a_minute_takes_600_characters_at_most_in_full() {
    let longest = longest_minute(50);
    println!("a minute takes {longest:.0} characters at most");
    assert!(longest <= 600.0);
}
