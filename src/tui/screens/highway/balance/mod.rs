//! Whether the games are worth playing, as measured with a driver who is like a person.
//!
//! Each measure runs twice: on a few seeds as a test, and in full on request:
//!
//! ```sh
//! cargo test --release --lib in_full -- --ignored --nocapture
//! ```

mod classic;
mod person;
mod tour;

use crate::highway::recording::Recording;
use crate::highway::tour::Stage;
use crate::highway::{CarGame, Keys, Settings};
use crate::util::num::real;
use person::{CAUTIOUS, DARING, Person};

/// Plays a game to its end.
fn drive(mut game: CarGame, mut driver: impl FnMut(&CarGame) -> Keys) -> CarGame {
    while !game.is_game_over() {
        game.update_keystrokes(driver(&game));
        game.tick();
    }
    game
}

fn mean<T>(runs: &[T], figure: impl Fn(&T) -> f64) -> f64 {
    runs.iter().map(figure).sum::<f64>() / real(runs.len())
}

/// The most characters that a minute of a person's driving takes, on any stage or the classic road.
fn longest_minute(seeds: u64) -> f64 {
    let games = |seed| {
        Stage::all()
            .iter()
            .map(|stage| CarGame::on_stage(stage, "Player", 120))
            .chain([CarGame::new(Settings::default(), seed)])
    };
    let rate = |(seed, mut game, style)| {
        let (mut person, mut recording) = (Person::new(style, seed), Recording::of(&game));
        while !game.is_game_over() {
            let keys = person.keys(&game);
            recording.tick(&mut game, keys);
        }
        real(recording.to_word().len()) / (game.time().seconds() / 60.0).max(1.0)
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
#[ignore = "the full measure behind docs/replays.md"]
fn a_minute_takes_600_characters_at_most_in_full() {
    let longest = longest_minute(50);
    println!("a minute takes {longest:.0} characters at most");
    assert!(longest <= 600.0);
}
