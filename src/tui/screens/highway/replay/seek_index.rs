//! A recording played through once, so that any moment of it is quick to reach.

use std::rc::Rc;

use crate::highway::recording::Recording;
use crate::highway::{Car, Event, Keys, RunResult};
use crate::setup::HighwaySetup;
use crate::tui::screens::highway::run::{Run, Targets};

/// A seek plays at most this many ticks.
const SNAPSHOT_TICKS: usize = 80;

/// Where two marks share a column of the timeline, the later variant is shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Coin,
    NearMiss,
    Crash,
}

/// The run and its rivals at one position.
#[derive(Clone)]
pub struct Moment {
    pub run: Run,
    pub targets: Targets,
}

impl Moment {
    /// The end of the countdown. A stage has its rivals only if they are ready.
    fn start(recording: &Recording) -> Self {
        let mut run =
            Run::new(&HighwaySetup::solo(recording.settings.clone(), recording.road.clone()));
        run.driver = Some(recording.settings.name.clone());
        for &keys in recording.keys().iter().take(recording.settings.countdown as usize) {
            run.tick(keys);
        }
        let mut targets = Targets::default();
        if let Some(stage) = recording.road.stage().filter(|stage| stage.are_rivals_ready()) {
            targets.add_rivals(stage);
        }
        Self { run, targets }
    }

    fn tick(&mut self, keys: Keys) -> Vec<Event> {
        let events = self.run.tick(keys);
        self.targets.follow(&mut self.run);
        events
    }
}

/// Snapshots of a run. A position is a number of ticks after the countdown.
pub struct SeekIndex {
    pub recording: Rc<Recording>,
    pub result: RunResult,
    /// The last position.
    pub length: usize,
    /// Each mark, after its position.
    pub marks: Vec<(usize, Mark)>,
    snapshots: Vec<Moment>,
}

impl SeekIndex {
    pub fn new(recording: Rc<Recording>) -> Self {
        let mut moment = Moment::start(&recording);
        let mut keys = recording.keys().iter().copied().skip(recording.settings.countdown as usize);
        let mut snapshots = vec![moment.clone()];
        let mut marks = Vec::new();
        let mut length = 0;
        while let Some(keys) = keys.next().filter(|_| !moment.run.game.is_game_over()) {
            length += 1;
            marks.extend(moment.tick(keys).iter().filter_map(Mark::of).map(|mark| (length, mark)));
            if length % SNAPSHOT_TICKS == 0 {
                snapshots.push(moment.clone());
            }
        }
        Self { result: moment.run.game.result(), recording, length, marks, snapshots }
    }

    pub fn at(&self, position: usize) -> Moment {
        let mut moment = self.snapshots[position / SNAPSHOT_TICKS].clone();
        for _ in 0..position % SNAPSHOT_TICKS {
            self.step(&mut moment);
        }
        moment
    }

    /// Plays the next tick. `moment` must come from this index, and must not be at the end.
    pub fn step(&self, moment: &mut Moment) {
        let played = moment.run.recording.keys().len();
        moment.tick(self.recording.keys()[played]);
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
