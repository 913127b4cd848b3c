//! The choices for a run on the highway or on a stage of the tour.

use std::rc::Rc;

use jiff::civil::Date;

use crate::highway::recording::Recording;
use crate::highway::{CarGame, Road, Settings};
use crate::util::calendar;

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
    /// A run that does not count, because this option has changed the road.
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
        let settings = Settings { name: name.to_owned(), ..rival.settings.clone() };
        let seed = rival.road.seed();
        let day = calendar::day_of(seed).filter(|&day| day <= today);
        let daily = day.map(|day| Self::named(name, Road::Daily(day)));
        let setup = match (&rival.road, daily) {
            (Road::Stage(_), _) => Self::named(name, rival.road.clone()),
            (Road::Classic { .. } | Road::Daily(_), Some(daily)) if daily.settings == settings => {
                daily
            }
            (Road::Classic { .. } | Road::Daily(_), _) => {
                Self::solo(settings, Road::Classic { seed })
            }
        };
        Self { kind: RunKind::Challenge(rival), ..setup }
    }

    /// The setup for another try. Only a classic road that is nobody else's gets the new `seed`.
    pub fn renewed(&self, seed: u64) -> Self {
        let road = match (&self.kind, &self.road) {
            (RunKind::Challenge(_) | RunKind::Practice(..), road)
            | (_, road @ (Road::Daily(_) | Road::Stage(_))) => road.clone(),
            (_, Road::Classic { .. }) => Road::Classic { seed },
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
