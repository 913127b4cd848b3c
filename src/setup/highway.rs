//! The choices for a run on the highway or on a stage of the tour.

use std::rc::Rc;

use jiff::civil::Date;

use crate::highway::recording::Recording;
use crate::highway::tour::Stage;
use crate::highway::{CarGame, Settings};

#[derive(Debug, Clone)]
pub struct HighwaySetup {
    /// A stage takes only the name and the countdown from them.
    pub settings: Settings,
    pub stage: Option<&'static Stage>,
    pub autopilot: bool,
    /// The day whose road this is.
    pub daily: Option<Date>,
    /// An option that changed the road beyond its lanes and difficulty.
    pub custom_option: Option<&'static str>,
    /// A run on this same road that is to be beaten.
    pub rival: Option<Rc<Recording>>,
}

impl HighwaySetup {
    /// An ordinary run, with the player at the wheel.
    pub fn new(settings: Settings) -> Self {
        Self {
            settings,
            stage: None,
            autopilot: false,
            daily: None,
            custom_option: None,
            rival: None,
        }
    }

    /// The run that everyone gets on this day.
    pub fn daily(name: String, day: Date) -> Self {
        Self { daily: Some(day), ..Self::new(Settings { name, ..Settings::default() }) }
    }

    pub fn tour(name: String, stage: &'static Stage) -> Self {
        Self {
            stage: Some(stage),
            ..Self::new(Settings { name, lanes: stage.lanes, ..Settings::default() })
        }
    }

    /// The setup that a recording was made with.
    pub fn of(recording: &Recording) -> Self {
        Self { stage: recording.stage, ..Self::new(recording.settings.clone()) }
    }

    /// A race against a recording, on its road.
    pub fn against(rival: Rc<Recording>, name: String, today: Date) -> Self {
        let own = Self::new(Settings { name: name.clone(), ..rival.settings.clone() });
        let daily = Self::daily(name.clone(), today);
        let setup = match rival.stage {
            Some(stage) => Self::tour(name, stage),
            None if own.settings == daily.settings && daily.seed() == Some(rival.seed) => daily,
            None => Self { custom_option: Some("a known road"), ..own },
        };
        Self { rival: Some(rival), ..setup }
    }

    /// The setup for another try, which may be on another day.
    pub fn renewed(&self, today: Date) -> Self {
        match &self.rival {
            Some(rival) => Self::against(Rc::clone(rival), self.settings.name.clone(), today),
            None => Self { daily: self.daily.and(Some(today)), ..self.clone() },
        }
    }

    /// The seed, if the road is a given one. That of a daily road is its date, as in 20270131.
    pub fn seed(&self) -> Option<u64> {
        let of_day = |day: Date| {
            let [month, day_of_month] =
                [day.month(), day.day()].map(|part| u64::from(part.unsigned_abs()));
            u64::from(day.year().unsigned_abs()) * 10_000 + month * 100 + day_of_month
        };
        let of_rival = self.rival.as_ref().map(|rival| rival.seed);
        self.stage.map(|stage| stage.seed).or(of_rival).or(self.daily.map(of_day))
    }

    pub fn game(&self, seed: u64) -> CarGame {
        CarGame::on_road(self.settings.clone(), seed, self.stage)
    }

    /// The command that gives this road.
    pub fn command(&self, seed: u64, today: Date) -> String {
        fn changed<T: PartialEq + ToString>(value: &T, default: &T) -> Option<String> {
            (value != default).then(|| value.to_string())
        }
        if self.daily == Some(today) {
            return "racegame highway --daily".to_owned();
        }
        let (own, default) = (&self.settings, Settings::default());
        let options = [
            ("lanes", changed(&own.lanes, &default.lanes)),
            ("difficulty", changed(&own.difficulty, &default.difficulty)),
            ("tick-length", changed(&own.tick_length, &default.tick_length)),
            ("countdown", changed(&own.countdown, &default.countdown)),
            ("traffic", own.traffic.map(|chance| chance.to_string())),
            ("coins", own.coins.map(|chance| chance.to_string())),
        ];
        let options: String = options
            .into_iter()
            .filter_map(|(name, value)| Some(format!(" --{name} {}", value?)))
            .collect();
        format!("racegame highway --seed {seed}{options}")
    }
}
