//! How long a replay takes to open and to seek, on one core of an AMD EPYC. This is a
//! test, since a benchmark cannot reach the private `SeekIndex`.
//!
//! ```sh
//! cargo test --release --lib a_seek_is_quick_in_full -- --ignored --nocapture
//! ```
//!
//! This opens a run of the autopilot, and seeks to each of its ticks. A replay keeps a snapshot every
//! 80 ticks.
//!
//! | run | ticks | opening it | the slowest seek |
//! |---|---|---|---|
//! | the default highway | 5,953 | 17 ms | 0.3 ms |
//! | stage 6 | 1,814 | 9 ms | 0.7 ms |
//! | 12 lanes, with both probabilities at 0.999 | 2,519 | 49 ms | 2.5 ms |

use std::time::Instant;

use super::*;
use crate::highway::autopilot::Autopilot;
use crate::highway::tour::Stage;
use crate::highway::{Road, Settings};
use crate::tui::screens::highway::run::Run;

#[test]
#[ignore = "the measure behind the figures above"]
fn a_seek_is_quick_in_full() {
    let densest =
        Settings { lanes: 12, traffic: Some(0.999), coins: Some(0.999), ..Settings::default() };
    let classic = Road::Classic { seed: 1 };
    for (name, settings, road) in [
        ("highway", Settings::default(), classic.clone()),
        ("city", Settings::default(), Road::Stage(Stage::tour()[5].clone())),
        ("densest", densest, classic),
    ] {
        let mut run = Run::new(&HighwaySetup::solo(settings, road));
        let mut autopilot = Autopilot::new();
        while !run.game.is_game_over() {
            run.tick(autopilot.keys(&run.game));
        }
        let start = Instant::now();
        let seek_index = SeekIndex::new(Rc::new(run.recording));
        let opening = start.elapsed();
        let seek = |position| {
            let start = Instant::now();
            std::hint::black_box(seek_index.at(position));
            start.elapsed()
        };
        let slowest = (0..=seek_index.length).map(seek).max().unwrap();
        println!(
            "{name}: {} ticks open in {opening:.1?}, and the slowest seek takes {slowest:.1?}",
            seek_index.length
        );
        assert!(slowest < Duration::from_millis(20));
    }
}
