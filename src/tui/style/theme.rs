//! The colours, each named for its role.
//!
//! The game paints its own background, so it reads the same on light and dark
//! terminals. Colour never carries a meaning alone: a word or a shape does too.

use std::sync::OnceLock;

use ratatui::style::Style;
use serde::Deserialize;

use super::Rgb;
use crate::highway::tour::Medal;
use crate::util::named::Named;
use crate::util::num::{floor, to_i32, to_usize};
use crate::util::toml;

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    pub about: String,

    pub text: Rgb,
    pub muted: Rgb,
    pub border: Rgb,
    pub background: Rgb,
    /// Behind the top and bottom rows.
    pub bar: Rgb,
    /// Selections and headings.
    pub accent: Rgb,
    pub good: Rgb,
    pub warning: Rgb,
    pub danger: Rgb,

    pub player: Rgb,
    pub rival: Rgb,
    /// A friend's car, which must not be taken for any other car.
    pub friend: Rgb,
    pub coin: Rgb,
    pub traffic: Vec<Rgb>,
    /// For each colour of `traffic`, one that is too dark to flash against the road.
    pub traffic_deep: Vec<Rgb>,
    /// Crowds and confetti.
    pub festive: Vec<Rgb>,
    /// The game's name, from top to bottom.
    pub title: Vec<Rgb>,

    pub road: Rgb,
    pub marking: Rgb,
    pub kerb: Rgb,
    pub grass: Rgb,
    pub plant: Rgb,
    pub lightings: Vec<Lighting>,
}

/// The light at one time of day.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lighting {
    /// From the top down to the horizon.
    pub sky: [Rgb; 4],
    pub sun: Rgb,
    pub sun_height: f64,
    pub far: Rgb,
    pub near: Rgb,
    pub darkness: f64,
}

impl Lighting {
    /// The sky at the horizon.
    pub fn haze(&self) -> Rgb {
        self.sky[3]
    }

    /// What the ground fades into with distance.
    pub fn air(&self) -> Rgb {
        self.far.mix(self.haze(), 0.3)
    }

    /// A colour of the scenery in this light. The road and its traffic keep theirs.
    pub fn lit(&self, color: Rgb) -> Rgb {
        color.mix(self.near, 0.6 * self.darkness * self.darkness)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum ThemeName {
    #[default]
    Sunset,
    Daylight,
    Contrast,
    Colorblind,
}

impl Named for ThemeName {
    fn all() -> Vec<Self> {
        vec![Self::Sunset, Self::Daylight, Self::Contrast, Self::Colorblind]
    }

    fn name(self) -> &'static str {
        match self {
            Self::Sunset => "sunset",
            Self::Daylight => "daylight",
            Self::Contrast => "contrast",
            Self::Colorblind => "colorblind",
        }
    }
}

impl ThemeName {
    /// Parses the theme when it is first needed.
    pub fn load(self) -> &'static Theme {
        const FILES: [&str; 4] = [
            include_str!("../../../assets/themes/sunset.toml"),
            include_str!("../../../assets/themes/daylight.toml"),
            include_str!("../../../assets/themes/contrast.toml"),
            include_str!("../../../assets/themes/colorblind.toml"),
        ];
        static THEMES: [OnceLock<Theme>; 4] = [const { OnceLock::new() }; 4];
        THEMES[self as usize].get_or_init(|| toml::asset(FILES[self as usize]))
    }
}

impl Theme {
    /// The light at a time of day. `time` is an index into `lightings` that wraps around, and its
    /// fraction blends one entry with the next.
    pub fn lighting(&self, time: f64) -> Lighting {
        let entry = |index: i32| &self.lightings[to_usize(index % to_i32(self.lightings.len()))];
        let from = entry(floor(time));
        let to = entry(floor(time) + 1);
        let share = time.fract();
        let between = |from: f64, to: f64| from + (to - from) * share;
        Lighting {
            sky: [0, 1, 2, 3].map(|stop| from.sky[stop].mix(to.sky[stop], share)),
            sun: from.sun.mix(to.sun, share),
            sun_height: between(from.sun_height, to.sun_height),
            far: from.far.mix(to.far, share),
            near: from.near.mix(to.near, share),
            darkness: between(from.darkness, to.darkness),
        }
    }

    /// The colour of a car in the dice race.
    pub fn racer(&self, seat: usize) -> Rgb {
        [self.player, self.rival][seat]
    }

    pub fn medal(&self, medal: Option<Medal>) -> Rgb {
        match medal {
            Some(Medal::Gold) => self.coin,
            Some(Medal::Silver) => Rgb([208, 216, 232]),
            Some(Medal::Bronze) => Rgb([224, 148, 96]),
            None => self.muted,
        }
    }

    /// Ordinary text on a background.
    pub fn on(&self, background: Rgb) -> Style {
        Style::from(self.text).bg(background.into())
    }
}
