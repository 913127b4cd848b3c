//! The choices for a run on the highway.

use jiff::civil::Date;

use crate::highway::Settings;

#[derive(Debug, Clone)]
pub struct HighwaySetup {
    pub settings: Settings,
    pub autopilot: bool,
    /// The day whose road this is.
    pub daily: Option<Date>,
    /// An option that changed the road beyond its lanes and difficulty.
    pub custom_option: Option<&'static str>,
}

impl HighwaySetup {
    /// An ordinary run, with the player at the wheel.
    pub fn new(settings: Settings) -> Self {
        Self { settings, autopilot: false, daily: None, custom_option: None }
    }

    /// The run that everyone gets on this day.
    pub fn daily(name: String, day: Date) -> Self {
        Self { daily: Some(day), ..Self::new(Settings { name, ..Settings::default() }) }
    }

    /// The seed of a daily road: its date as a number, as in 20270131.
    pub fn daily_seed(&self) -> Option<u64> {
        let day = self.daily?;
        let [month, day_of_month] =
            [day.month(), day.day()].map(|part| u64::from(part.unsigned_abs()));
        Some(u64::from(day.year().unsigned_abs()) * 10_000 + month * 100 + day_of_month)
    }

    /// The command that gives this setup with a seed.
    pub fn command(&self, seed: u64) -> String {
        fn changed<T: PartialEq + ToString>(value: &T, default: &T) -> Option<String> {
            (value != default).then(|| value.to_string())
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
