//! How long a seek takes. It is a measure, since the reel is out of a benchmark's reach.

use std::time::Instant;

use super::*;
use crate::highway::Settings;
use crate::highway::tour::Stage;
use crate::setup::HighwaySetup;

#[test]
#[ignore = "the measure behind docs/performance.md"]
fn a_seek_is_quick_in_full() {
    let densest =
        Settings { lanes: 12, traffic: Some(0.999), coins: Some(0.999), ..Settings::default() };
    let stage = HighwaySetup::tour("Test".to_owned(), &Stage::all()[5]);
    for (name, setup) in [
        ("highway", HighwaySetup::new(Settings::default())),
        ("city", stage),
        ("densest", HighwaySetup::new(densest)),
    ] {
        let mut run = Run::new(HighwaySetup { autopilot: true, ..setup }, 1);
        while !run.game.is_game_over() {
            run.tick();
        }
        let start = Instant::now();
        let reel = Reel::new(Rc::new(run.recording));
        let opening = start.elapsed();
        let seek = |position| {
            let start = Instant::now();
            std::hint::black_box(reel.at(position));
            start.elapsed()
        };
        let slowest = (0..=reel.length).map(seek).max().unwrap();
        println!(
            "{name}: {} ticks open in {opening:.1?}, and the slowest seek takes {slowest:.1?}",
            reel.length
        );
        assert!(slowest < Duration::from_millis(20));
    }
}
