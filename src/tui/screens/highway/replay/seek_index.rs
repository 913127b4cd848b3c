//! A recording played through once, so that any moment of it is quick to reach.

use std::rc::Rc;

use crate::highway::recording::Recording;
use crate::highway::{Car, Event, RunResult};
use crate::setup::HighwaySetup;
use crate::tui::screens::highway::run::Run;

/// A seek plays at most this many ticks.
const SNAPSHOT_TICKS: usize = 80;

/// Where two marks share a column of the timeline, the later variant is shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Coin,
    NearMiss,
    Crash,
}

/// Snapshots of a run. A position is a number of ticks after the countdown.
pub struct SeekIndex {
    pub recording: Rc<Recording>,
    pub result: RunResult,
    /// The last position.
    pub length: usize,
    /// Each mark, after its position.
    pub marks: Vec<(usize, Mark)>,
    snapshots: Vec<Run>,
}

impl SeekIndex {
    pub fn new(recording: Rc<Recording>) -> Self {
        let mut run =
            Run::new(&HighwaySetup::solo(recording.settings.clone(), recording.road.clone()));
        let mut keys = recording.keys().iter().copied();
        for keys in keys.by_ref().take(recording.settings.countdown as usize) {
            run.tick(keys);
        }
        let mut snapshots = vec![run.clone()];
        let mut marks = Vec::new();
        let mut length = 0;
        while let Some(keys) = keys.next().filter(|_| !run.game.is_game_over()) {
            length += 1;
            marks.extend(run.tick(keys).iter().filter_map(Mark::of).map(|mark| (length, mark)));
            if length % SNAPSHOT_TICKS == 0 {
                snapshots.push(run.clone());
            }
        }
        Self { result: run.game.result(), recording, length, marks, snapshots }
    }

    pub fn at(&self, position: usize) -> Run {
        let mut run = self.snapshots[position / SNAPSHOT_TICKS].clone();
        for _ in 0..position % SNAPSHOT_TICKS {
            self.step(&mut run);
        }
        run
    }

    /// Plays the next tick. `run` must come from this index, and must not be at the end.
    pub fn step(&self, run: &mut Run) {
        let played = run.recording.keys().len();
        run.tick(self.recording.keys()[played]);
    }
}

impl Mark {
    fn of(event: &Event) -> Option<Self> {
        match event {
            Event::CoinTaken(_) => Some(Self::Coin),
            Event::NearMiss(_) => Some(Self::NearMiss),
            Event::Crash(cars) if cars.iter().any(Car::is_player) => Some(Self::Crash),
            _ => None,
        }
    }
}
