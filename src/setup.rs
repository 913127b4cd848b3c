//! The checked settings that the command line and the menus hand to a game.

use jiff::civil::Date;

use crate::dice::Die;
use crate::highway::Settings;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Players {
    /// Against the computer.
    #[default]
    One,
    Two,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct DiceSetup {
    /// `None` leaves the choice to the first prompt, or means random on the full screen.
    pub die: Option<Die>,
    pub players: Players,
    pub coach: bool,
}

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

/// How the plain dice race prints.
#[derive(Debug, Clone, Copy)]
pub struct Transcript {
    /// Print each answer, as a terminal would have.
    pub echo: bool,
    pub align_roof: bool,
}

/// Where the full screen opens.
#[derive(Debug, Clone)]
pub enum Start {
    Menu,
    Dice(DiceSetup),
    Highway(HighwaySetup),
}

/// All that the full screen is told at launch.
#[derive(Debug, Clone)]
pub struct Launch {
    pub start: Start,
    pub look: Look,
    /// The seed from the command line, which every game then uses.
    pub seed: Option<u64>,
    /// The settings that a run from the menu begins with.
    pub highway: Settings,
}

/// How many colours to send.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Colors {
    None,
    Ansi16,
    Ansi256,
    Rgb,
}

/// What the full screen may use.
#[derive(Debug, Clone, Copy)]
pub struct Look {
    pub colors: Colors,
    pub ascii: bool,
    pub animated: bool,
}

impl Look {
    /// Whether pictures made of shaded backgrounds and block glyphs will show.
    pub fn is_rich(self) -> bool {
        self.colors >= Colors::Ansi256 && !self.ascii
    }
}
