//! An earlier run that drives along. It is only a trace, so it can touch nothing.

use std::rc::Rc;

use super::run::Run;
use super::slides::slide;
use crate::highway::recording::Recording;
use crate::highway::tour::Time;
use crate::highway::{CarGame, RunResult, TICKS_PER_SECOND};
use crate::store::records::Board;
use crate::tui::session::Session;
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
    splits: Vec<Time>,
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
        let splits = end.tour().map(|tour| tour.splits.clone()).unwrap_or_default();
        Self { name: recording.settings.name.clone(), result: end.result(), splits, steps }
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

impl Run {
    /// Finds the ghost and the splits to race. At launch, the records may come a moment late.
    pub fn meet_rivals(&mut self, session: &Session) {
        self.earlier_best = self.best(session);
        let records = &session.ledger.records;
        let stage = self.setup.stage.and_then(|stage| records.stage(stage));
        let best = || {
            let of_day =
                || records.rivals(&Board::Daily, self.setup.daily?).next()?.replay.as_ref();
            records.recording(stage.map_or_else(of_day, |best| best.replay.as_ref())?).map(Rc::new)
        };
        if self.ghost.is_none() && !self.setup.autopilot {
            self.ghost = self
                .setup
                .rival
                .clone()
                .or_else(best)
                .map(|recording| Rc::new(Ghost::new(&recording)));
        }
        let splits =
            self.ghost.as_ref().map(|ghost| &ghost.splits).or(stage.map(|best| &best.splits));
        self.best_splits = splits.cloned().unwrap_or_default();
        self.shows_tips = stage.is_none() && !self.setup.autopilot;
    }
}
