//! What a road runs through: a stage's own place, or the theme's for the classic road.

use std::borrow::Cow;
use std::sync::LazyLock;

use serde::Deserialize;

use super::{Lighting, Rgb, Theme};
use crate::highway::tour::Stage;
pub use crate::highway::tour::Weather;
use crate::util::num::{hash2d, to_i32, to_usize};
use crate::util::toml;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    name: String,
    #[serde(default)]
    pub about: String,
    pub lighting: Lighting,
    pub ground: Rgb,
    pub plant: Rgb,
    /// The colours of a dice track. `None` means those of the theme's road.
    pub track: Option<TrackColors>,
    /// The colour of the sea, if there is one to the left of the road.
    pub sea: Option<Rgb>,
    /// The sprites by the road. The last one is scattered among the others.
    props: Vec<String>,
    /// The height of the mountains, where 1 is their height on the classic road.
    pub peaks: f64,
    #[serde(default)]
    pub has_city: bool,
    #[serde(default)]
    pub weather: Weather,
    #[serde(default)]
    pub signs: Vec<Sign>,
}

/// A warning or a tip, shown for a stretch from some distance on.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sign {
    pub at: f64,
    pub text: String,
    #[serde(default)]
    pub is_hazard: bool,
}

#[derive(Deserialize)]
struct PlaceFile {
    place: Vec<Place>,
    variant: Vec<Variant>,
}

/// One place's land under another's sky.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Variant {
    name: String,
    like: String,
    sky: String,
    #[serde(default)]
    weather: Weather,
    about: String,
    signs: Vec<Sign>,
}

impl PlaceFile {
    fn places(self) -> Vec<Place> {
        let named = |name: &str| {
            self.place.iter().find(|place| place.name == name).expect("a place's name")
        };
        let varied = |Variant { name, like, sky, weather, about, signs }| {
            let lighting = named(&sky).lighting.clone();
            Place { name, about, lighting, weather, signs, ..named(&like).clone() }
        };
        let variants: Vec<_> = self.variant.into_iter().map(varied).collect();
        self.place.into_iter().chain(variants).collect()
    }
}

impl Place {
    pub fn of(stage: &Stage) -> Cow<'static, Self> {
        let place = Self::named(&stage.place);
        let Some(variation) = &stage.variation else { return Cow::Borrowed(place) };
        let sign = |at, text: &str| Sign { at, text: text.to_owned(), is_hazard: true };
        // A sign comes before its section.
        let mut signs: Vec<_> = variation
            .sections
            .iter()
            .map(|section| sign(section.start - 60.0, section.kind.sign()))
            .collect();
        if variation.weather == Weather::Rain {
            signs.insert(0, sign(0.0, "WET ROAD: braking takes twice as far"));
        }
        let light = Self::named(variation.light);
        Cow::Owned(Self {
            ground: if variation.weather == Weather::Snow { light.ground } else { place.ground },
            lighting: light.lighting.clone(),
            weather: variation.weather,
            signs,
            ..place.clone()
        })
    }

    pub fn named(name: &str) -> &'static Self {
        static PLACES: LazyLock<Vec<Place>> = LazyLock::new(|| {
            toml::asset::<PlaceFile>(include_str!("../../../assets/places.toml")).places()
        });
        PLACES.iter().find(|place| place.name.eq_ignore_ascii_case(name)).expect("a place's name")
    }

    pub fn track_colors(&self, theme: &Theme) -> TrackColors {
        self.track.unwrap_or(TrackColors { surface: theme.road, kerb: theme.kerb })
    }

    pub fn classic(theme: &Theme, lighting: Lighting) -> Self {
        Self {
            name: String::new(),
            about: String::new(),
            lighting,
            ground: theme.grass,
            plant: theme.plant,
            sea: None,
            track: None,
            props: ["palm", "palm", "pine", "bush"].map(str::to_owned).into(),
            peaks: 1.0,
            has_city: true,
            weather: Weather::Clear,
            signs: Vec::new(),
        }
    }

    /// The sprite that stands for the place on the map.
    pub fn landmark(&self) -> &str {
        &self.props[0]
    }

    /// The sprite's name for the roadside object with this index.
    ///
    /// Objects of one kind come in groups of `group_size`.
    pub fn prop(&self, index: i32, group_size: i32) -> &str {
        let others = to_i32(self.props.len() - 1);
        let kind = if hash2d(index, 2) % 4 == 0 {
            others
        } else {
            index.div_euclid(group_size).rem_euclid(others)
        };
        &self.props[to_usize(kind)]
    }
}

#[derive(Debug, Clone, Copy, Deserialize)]
pub struct TrackColors {
    pub surface: Rgb,
    pub kerb: Rgb,
}
