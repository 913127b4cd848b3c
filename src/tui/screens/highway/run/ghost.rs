//! An earlier run, shown as a ghost car. Only its positions are kept, so it collides with nothing.

use super::Run;
use super::slides::slide;
use crate::highway::recording::Recording;
use crate::highway::tour::Time;
use crate::highway::{CarGame, RunResult, TICKS_PER_SECOND};
use crate::profile::ranking;
use crate::profile::records::Records;
use crate::setup::{HighwaySetup, RunKind};
use crate::util::num::to_f64;

/// Where the ghost is after a tick.
#[derive(Debug, Clone, Copy)]
pub struct Step {
    /// Fractional during a lane change.
    pub lane: f64,
    pub distance: f64,
    /// The greatest distance so far. A crash may have moved the ghost back since.
    furthest: f64,
    score: u64,
}

/// How the player stands against the ghost.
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
    /// Indexed by the number of ticks played.
    steps: Vec<Step>,
}

impl Ghost {
    pub fn new(recording: &Recording) -> Self {
        let lane = to_f64(recording.start().player().lane());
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

    /// `None` once the ghost's run is over.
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
        let seconds = (f64::from(ticks) - to_f64(then)) / f64::from(TICKS_PER_SECOND);
        (then < self.steps.len()).then_some(Gap::Seconds(seconds))
    }
}

/// What the driver is measured against. A replay has none.
#[derive(Debug, Default)]
pub struct Targets {
    pub ghost: Option<Ghost>,
    pub hides_ghost: bool,
    /// The times at a stage's checkpoints, of the ghost or else of the player's best run.
    pub splits: Vec<Time>,
    pub best: Option<RunResult>,
    /// Tips are shown until the player has finished the stage once.
    pub shows_tips: bool,
}

impl Targets {
    /// Finds the ghost and the splits to race.
    pub fn load(&mut self, setup: &HighwaySetup, game: &CarGame, records: &Records) {
        if setup.is_autopilot() || setup.is_practice() {
            return;
        }
        if self.ghost.is_none() {
            let best =
                || Some(Ghost::new(&records.recording(ranking::best_replay(game, records)?)?));
            self.ghost = setup.rival().map(|rival| Ghost::new(rival)).or_else(best);
        }
        let stage = game.tour().and_then(|tour| records.stage(&tour.stage));
        let splits =
            self.ghost.as_ref().map(|ghost| &ghost.splits).or(stage.map(|best| &best.splits));
        self.splits = splits.cloned().unwrap_or_default();
        self.shows_tips = stage.is_none();
    }

    pub fn shown_ghost(&self) -> Option<&Ghost> {
        self.ghost.as_ref().filter(|_| !self.hides_ghost)
    }

    /// The ghost of a challenge, whether it is shown or not.
    pub fn rival(&self, run: &Run) -> Option<&Ghost> {
        self.ghost.as_ref().filter(|_| matches!(run.kind, RunKind::Challenge(_)))
    }
}
