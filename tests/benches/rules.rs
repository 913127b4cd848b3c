//! The speed of the highway's rules alone. An item is one car updated for one tick.
//!
//! ```sh
//! cargo bench --bench rules
//! ```

use divan::Bencher;
use divan::counter::ItemsCount;
use racegame::highway::{CarGame, Keys, Settings};

/// Short enough that no car leaves the road meanwhile.
const TICKS: usize = 200;

fn main() {
    divan::main();
}

fn cars(game: &CarGame) -> usize {
    game.highway().cars().count()
}

/// A game under way, with traffic flowing past a player who has pulled up, so that it cannot end.
fn under_way(lanes: usize, traffic: f64, is_ready: impl Fn(&CarGame) -> bool) -> CarGame {
    let mut game = CarGame::new(Settings::default().with_lanes(lanes).unwrap(), 1);
    game.set_add_car_probability(traffic).unwrap();
    while game.tick_number() < 400 {
        if is_ready(&game) {
            game.set_add_car_probability(0.0).unwrap();
        }
        game.update_keystrokes(Keys::LEFT);
        game.tick();
    }
    game
}

/// Ten times the cars need more than five lanes to fit.
#[divan::bench(args = [(50, 5), (125, 5), (250, 12), (500, 12)], sample_count = 300)]
fn cars_on_lanes(bencher: Bencher, (count, lanes): (usize, usize)) {
    let traffic = if count > 50 { 0.99 } else { 0.6 };
    let game = under_way(lanes, traffic, |game| cars(game) >= count);
    assert!(cars(&game).abs_diff(count) <= count / 10, "{} cars", cars(&game));
    bencher.counter(ItemsCount::new(cars(&game) * TICKS)).with_inputs(|| game.clone()).bench_refs(
        |game| {
            for _ in 0..TICKS {
                game.tick();
            }
        },
    );
}

/// One tick on 12 lanes, with both probabilities at 0.999999, after 50 s of filling up.
#[divan::bench(sample_count = 300, sample_size = 1)]
fn worst_jam(bencher: Bencher) {
    let mut game = under_way(12, 0.999_999, |_| false);
    game.set_add_coin_probability(0.999_999).unwrap();
    while game.tick_number() < 2000 {
        game.tick();
    }
    bencher.counter(ItemsCount::new(cars(&game))).bench_local(|| game.tick());
    assert!(!game.is_game_over());
}
