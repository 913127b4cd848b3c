//! An earlier run that drives along. It is only a trace, so it can touch nothing.

use super::slides::slide;
use crate::highway::recording::Recording;
use crate::highway::{CarGame, RunResult, TICKS_PER_SECOND};
use crate::util::num::real;

/// Where the ghost is after a tick.
#[derive(Debug, Clone, Copy)]
pub struct Step {
    /// Between two lanes while it slides.
    pub lane: f64,
    pub distance: f64,
    /// A crash may have put it back since.
    furthest: f64,
    score: u64,
}

/// How the player stands against it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Gap {
    /// Seconds behind. Negative is ahead.
    Seconds(f64),
    /// Points ahead. Negative is behind.
    Points(i128),
}

#[derive(Debug)]
pub struct Ghost {
    pub name: String,
    pub result: RunResult,
    /// By the number of ticks played.
    steps: Vec<Step>,
}

impl Ghost {
    pub fn new(recording: &Recording) -> Self {
        let lane = real(recording.start().player().lane());
        let mut steps = vec![Step { lane, distance: 0.0, furthest: 0.0, score: 0 }];
        let mut last = steps[0];
        let end = recording.play(|game| {
            if game.tick_number() > 0 {
                let (lane, distance) =
                    (slide(last.lane, game.player().lane()), game.player().distance());
                last = Step {
                    lane,
                    distance,
                    furthest: last.furthest.max(distance),
                    score: game.score(),
                };
                steps.push(last);
            }
        });
        Self { name: recording.settings.name.clone(), result: end.result(), steps }
    }

    /// `None` once its run is over.
    pub fn at(&self, ticks: u32) -> Option<Step> {
        self.steps.get(ticks as usize).copied()
    }

    /// `None` if the ghost never got as far as the player is.
    pub fn gap(&self, game: &CarGame) -> Option<Gap> {
        let ticks = game.ticks_played();
        let Some(tour) = game.tour() else {
            let step = self.at(ticks).or(self.steps.last().copied())?;
            return Some(Gap::Points(i128::from(game.score()) - i128::from(step.score)));
        };
        let distance = game.player().distance().min(tour.stage.length);
        let then = self.steps.partition_point(|step| step.furthest < distance);
        let seconds = (f64::from(ticks) - real(then)) / f64::from(TICKS_PER_SECOND);
        (then < self.steps.len()).then_some(Gap::Seconds(seconds))
    }
}
