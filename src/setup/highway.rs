//! The choices for a run on the highway or on a stage of the tour.

use std::rc::Rc;

use jiff::civil::Date;

use crate::highway::recording::Recording;
use crate::highway::{CarGame, Road, Settings};

#[derive(Debug, Clone)]
pub struct HighwaySetup {
    pub settings: Settings,
    pub road: Road,
    pub kind: RunKind,
}

/// Who drives, and against whom.
#[derive(Debug, Clone, PartialEq)]
pub enum RunKind {
    Solo,
    /// A run that does not count, for this reason: an option has changed the road, or its day is past.
    Custom(&'static str),
    Autopilot,
    /// A race against this run, on the same road.
    Challenge(Rc<Recording>),
    /// Goes on from so many ticks after the countdown of this run.
    Practice(Rc<Recording>, usize),
}

impl HighwaySetup {
    /// A run on a road that has settings of its own: a stage, or the daily road.
    pub fn named(name: &str, road: Road) -> Self {
        Self::solo(Settings { name: name.to_owned(), ..Settings::default() }, road)
    }

    pub fn solo(settings: Settings, road: Road) -> Self {
        Self { settings, road, kind: RunKind::Solo }
    }

    /// A race against a recording, on its road.
    pub fn challenge(rival: Rc<Recording>, name: &str, today: Date) -> Self {
        let own = Self::solo(
            Settings { name: name.to_owned(), ..rival.settings.clone() },
            Road::Classic { seed: rival.road.seed() },
        );
        let daily = Self::named(name, Road::Daily(today));
        let setup = match &rival.road {
            Road::Stage(_) => Self::named(name, rival.road.clone()),
            road if own.settings == daily.settings && road.seed() == daily.road.seed() => daily,
            _ => own,
        };
        Self { kind: RunKind::Challenge(rival), ..setup }
    }

    /// The setup for another try, which may be on another day. A classic road gets `seed`.
    pub fn renewed(&self, seed: u64, today: Date) -> Self {
        let road = match (&self.kind, &self.road) {
            (RunKind::Challenge(rival), _) => {
                return Self::challenge(Rc::clone(rival), &self.settings.name, today);
            }
            (RunKind::Practice(..), road)
            | (RunKind::Custom(_), road @ Road::Daily(_))
            | (_, road @ Road::Stage(_)) => road.clone(),
            (_, Road::Classic { .. }) => Road::Classic { seed },
            (_, Road::Daily(_)) => Road::Daily(today),
        };
        Self { road, ..self.clone() }
    }

    pub fn rival(&self) -> Option<&Rc<Recording>> {
        if let RunKind::Challenge(rival) = &self.kind { Some(rival) } else { None }
    }

    pub fn is_autopilot(&self) -> bool {
        self.kind == RunKind::Autopilot
    }

    pub fn is_practice(&self) -> bool {
        matches!(self.kind, RunKind::Practice(..))
    }

    pub fn game(&self) -> CarGame {
        CarGame::on_road(self.settings.clone(), self.road.clone())
    }

    /// An empty recording of the run.
    pub fn recording(&self, game: &CarGame) -> Recording {
        let mut recording = Recording::of(game);
        if self.is_autopilot() {
            "Autopilot".clone_into(&mut recording.settings.name);
        }
        recording
    }
}
